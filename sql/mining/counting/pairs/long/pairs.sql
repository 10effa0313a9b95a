{# Reads candidate pairs, with their counts in the short baskets. One output row is a frequent one. #}
WITH in_long AS (
    {{ fragment(plan.template("count")) | indent(4) }}
)
SELECT prefix, sibling AS item, candidates.count + coalesce(in_long.count, 0) AS count
FROM {{ candidates | ident }} AS candidates
LEFT JOIN in_long ON in_long.id = candidates.{{ rowid }}
WHERE candidates.count + coalesce(in_long.count, 0) >= {{ min_count }}
