{# One output row is a set that the search reached, with all its perfect extensions put back. Its
   `path` lists the other items. It is a leaf if the search found no way to go on from it. #}
{% from "mining/condensed/keys.sql" import id_key, words %}
WITH extensions AS (
    SELECT
        longer.prefix,
        array_agg(items.item) FILTER (WHERE perfect) AS items,
        {% for word in words %}
        bit_xor({{ id_key(word, "items.id") }}) FILTER (WHERE perfect) AS key_{{ word }},
        {% endfor %}
        bool_and(perfect) AS leaf
    FROM {{ (longer or frequent) | ident }} AS longer
    JOIN {{ items | ident }} AS items ON items.id = longer.item
    {% if not longer %}
    -- Nothing longer was counted.
    WHERE FALSE
    {% endif %}
    GROUP BY longer.prefix
),
grown AS (
    {% if frequent %}
    SELECT
        frequent.id,
        shorter.group_id,
        shorter.baskets,
        frequent.count,
        array_append(shorter.items, items.item) AS items,
        {% for word in words %}
        {{ xor("shorter.key_" ~ word, id_key(word, "items.id")) }} AS key_{{ word }},
        {% endfor %}
        array_append(shorter.path, items.id) AS path
    FROM {{ shorter | ident }} AS shorter
    JOIN {{ frequent | ident }} AS frequent ON frequent.prefix = shorter.id
    JOIN {{ items | ident }} AS items ON items.id = frequent.item
    WHERE NOT frequent.perfect
    {% else %}
    SELECT
        id, group_id, baskets, count, {{ list_of("") }} AS items, 0::{{ WORD }} AS key_1, 0::{{ WORD }} AS key_2,
        {{ list_of("") }}::{{ list_type("INTEGER") }} AS path
    FROM {{ shorter | ident }}
    {% endif %}
)
SELECT
    id,
    group_id,
    baskets,
    count,
    {{ joined("grown.items", "extensions.items") }} AS items,
    {% for word in words %}
    {% set added %}coalesce(extensions.key_{{ word }}, 0){% endset %}
    {{ xor("grown.key_" ~ word, added) }} AS key_{{ word }},
    {% endfor %}
    path,
    coalesce(leaf, TRUE) AS leaf
FROM grown
LEFT JOIN extensions ON extensions.prefix = grown.id
