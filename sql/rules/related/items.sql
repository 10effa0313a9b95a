{# One output row is an item with its count, and whether it may have companions and may be one. Those that
   may be one have a `place` in their group, from 1 for the commonest. A `family` is the items that by their nature
   cannot meet: the values of one column, or else an item by itself. #}
WITH counted AS (
    SELECT
        ids.id, group_id, ids.item, singles.count,
        {{ "split_part(ids.item, '=', 1)" if are_attributes else "ids.id" }} AS family,
        CAST({{ "baskets" if counts.grouped else counts.baskets }} AS BIGINT) AS baskets,
        {{ is_named("ids.item", request.antecedent, item_type) if request.antecedent else "TRUE" }} AS may_have,
        {{ is_named("ids.item", request.consequent, item_type) if request.consequent else "TRUE" }} AS may_be
    FROM {{ singles | ident }} AS singles
    JOIN {{ ids | ident }} AS ids ON ids.id = singles.id
)
SELECT
    *,
    count(*) OVER (PARTITION BY group_id, family) AS family_size,
    CASE WHEN may_be THEN row_number() OVER (PARTITION BY group_id, may_be ORDER BY count DESC, item) END AS place
FROM counted
