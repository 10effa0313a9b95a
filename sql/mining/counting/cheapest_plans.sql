{# Reads the projected baskets and the first candidates to count in them.
   One output row is a head, with the name of the plan that would cost it least. #}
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
SELECT prefix, CASE least({% for plan in plans %}cost_{{ plan.name }}{{ ", " if not loop.last }}{% endfor %})
    {% for plan in plans %}
    WHEN cost_{{ plan.name }} THEN '{{ plan.name }}'
    {% endfor %}
END AS plan
FROM (
    SELECT prefix{% for plan in plans %}, {{ fragment(plan.template("cost")) }} AS cost_{{ plan.name }}{% endfor +%}
    FROM work
    JOIN asked USING (prefix)
)
