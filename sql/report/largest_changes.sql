{# Reads scored rules. One output row is one of the `most` first clear changes, of each group or of all. A set of
   items is told once. #}
{% set group = "group_id, " if in_groups else "" %}
WITH once AS (
    SELECT *
    FROM {{ scored | ident }}
    WHERE change <> 'no clear change'
    QUALIFY row_number() OVER (PARTITION BY {{ group }}list_sort(antecedent || consequent) ORDER BY rank) = 1
)
SELECT * FROM once QUALIFY row_number() OVER ({{ "PARTITION BY group_id " if in_groups }}ORDER BY rank) <= {{ most }}
