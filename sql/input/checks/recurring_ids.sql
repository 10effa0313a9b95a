{# The one output row counts the ids of the first rows and, for each scope, those of them that occur
   with more than one of its values. Numbering that restarts always repeats the first ids. #}
{% from "input/macros.sql" import value %}
WITH first_ids AS (
    SELECT DISTINCT id FROM (SELECT {{ value(key) }} AS id FROM {{ table | ident }} LIMIT {{ rows }})
),
scoped AS (
    SELECT
        {{ value(key) }} AS id,
        {% for column in by %}
        {{ value(column) }} AS by_{{ loop.index }},
        {% endfor %}
        {% for column in scopes %}
        {{ value(column) }} AS scope_{{ loop.index }}{{ "," if not loop.last }}
        {% endfor %}
    FROM {{ table | ident }}
),
spread AS (
    SELECT
        {% for column in scopes %}
        {% set text = "CAST(scope_" ~ loop.index ~ " AS " ~ TEXT ~ ")" %}
        -- Without any time of day.
        count(DISTINCT {{ replace_all(text, "[ T,]+[0-9]{1,2}:[0-9][0-9].*$", "") }}) > 1 AS varies_{{ loop.index }},
        {% endfor %}
        id
    FROM scoped
    SEMI JOIN first_ids USING (id)
    GROUP BY id{% for _ in by %}, by_{{ loop.index }}{% endfor +%}
)
SELECT count(*){% for _ in scopes %}, count_if(varies_{{ loop.index }}){% endfor +%}
FROM spread
