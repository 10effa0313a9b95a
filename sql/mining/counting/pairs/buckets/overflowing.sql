{# Reads full cells. One output row is a head that has a full shared cell, with a bit for each. #}
{% from "mining/counting/pairs/buckets/macros.sql" import shared, shared_bit %}
SELECT prefix::{{ key_type(items.rows) }} AS head, bit_or({{ shared_bit("cell") }}) AS full_cells
FROM {{ cells | ident }}
WHERE cell < {{ shared }}
GROUP BY prefix
