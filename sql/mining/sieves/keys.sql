{# Reads counted sets. One output row is one of them with the key that rules/keyed.sql would give it. #}
{% from "macros.sql" import item_key %}
SELECT
    sets.*,
    {{ xor("prefixes.key" if prefixes else "0::" ~ WORD, item_key(salt, "items.segment" if segmented else 0, "items.item")) }} AS key
FROM {{ sets | ident }} AS sets
JOIN {{ items | ident }} AS items ON items.id = sets.item
{% if prefixes %}
JOIN {{ prefixes | ident }} AS prefixes ON prefixes.id = sets.prefix
{% endif %}
