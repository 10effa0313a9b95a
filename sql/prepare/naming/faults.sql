{# The one output row: an item that is its own ancestor, an id with two names, and how many of the
   source's items the taxonomy and the labels each know. #}
{% if labels %}
WITH known AS (
    SELECT * FROM {{ labels | ident }} WHERE item IN (SELECT ancestor FROM {{ lineage | ident }})
)
{% endif %}
SELECT
    {% if closure %}
    (SELECT min(item) FROM {{ closure | ident }} WHERE item = other) AS in_a_cycle,
    (SELECT count(*) FROM {{ closure | ident }}) AS with_parent,
    {% else %}
    NULL, NULL,
    {% endif %}
    {% if labels %}
    (SELECT min(item) FROM (SELECT item FROM known GROUP BY item HAVING count(*) > 1)) AS named_twice,
    (SELECT count(*) FROM known) AS with_label
    {% else %}
    NULL, NULL
    {% endif %}
