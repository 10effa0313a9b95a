{# One output row is an item as an offer that needs no antecedent. The commonest has the lowest number. #}
SELECT
    row_number() OVER (ORDER BY row_count DESC, item) AS offer,
    {{ "group_id" if counts.grouped else "0 AS group_id" }}, item, [item][:0] AS antecedent
FROM {{ counts.item_rows | ident }}
