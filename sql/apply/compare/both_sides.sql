{# Reads tables of counted sets. One output row is one that is `wanted` in a group, with its count there and in the
   baskets that the group is compared with. #}
WITH counted AS (
    {% for table in counted %}
    SELECT group_id, itemset, count FROM {{ table | ident }}{{ " UNION ALL" if not loop.last }}
    {% endfor %}
)
SELECT
    wanted.group_id, wanted.itemset, compared.baskets, own.count, baseline_baskets,
    theirs.count - CASE WHEN reference_id = 0 THEN own.count ELSE 0 END AS baseline_count
FROM {{ wanted | ident }} AS wanted
JOIN {{ references | ident }} AS compared ON compared.group_id = wanted.group_id
JOIN counted AS own ON own.group_id = wanted.group_id AND own.itemset = wanted.itemset
JOIN counted AS theirs ON theirs.group_id = reference_id AND theirs.itemset = wanted.itemset
