{# Reads the projected baskets and the first candidates to count in them.
   One output row is a head, and whether masks would cost it less than bitmaps. #}
{% set length = "bit_count(mask)" if as_masks else len ~ "(items)" %}
WITH work AS (
    SELECT
        prefix,
        sum(weight) AS baskets,
        sum({{ length }}) AS merged_members,
        sum({{ length }} * weight) AS members
    FROM {{ projection | ident }}
    GROUP BY prefix
),
asked AS (
    SELECT
        parent AS prefix,
        count(*) AS candidates,
        bit_count(bit_or(bit | prefix_bit)) AS partners,
        bool_and((bit | prefix_bit) IS NOT NULL) AS fits_mask
    FROM {{ candidates | ident }}
    GROUP BY parent
)
SELECT
    prefix,
    fits_mask AND merged_members * ({{ costs.mask_row }} + {{ costs.mask_test }} * candidates / partners)
        <= members * {{ costs.bitmap_bit }} + candidates * (1 + baskets {{ div }} 512) * {{ costs.bitmap_row }}
        AS use_masks
FROM work
JOIN asked USING (prefix)
