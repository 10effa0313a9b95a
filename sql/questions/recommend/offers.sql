{# Reads rules. One output row is an item that a rule offers. Lower `offer` numbers are better. #}
SELECT
    row_number() OVER (
        ORDER BY {% for name, direction in order %}{{ name | ident }} {{ direction }} NULLS LAST, {% endfor %}item, segment
    ) AS offer,
    *
FROM (SELECT unnest(consequent) AS item, * FROM {{ rules | ident }})
