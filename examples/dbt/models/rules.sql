-- Association rules of up to 3 items, for DuckDB 2. Written by:
--     fimsql sql rules --dbt-ref sales --basket order_id --item product --min-support 0.01
--         --max-length 3
WITH

-- The columns to mine, in whatever types they have. NaN counts as missing.
source_rows AS NOT MATERIALIZED (
    SELECT
        CASE
            WHEN typeof("order_id") IN ('FLOAT', 'DOUBLE') AND "order_id"::VARCHAR LIKE '%nan'
            THEN from_json('null', if(typeof("order_id") = 'VARCHAR', '"VARCHAR COLLATE C"', '"NULL"'))
            ELSE if(TRUE, "order_id", '')
        END AS "order_id",
        CASE
            WHEN typeof("product") IN ('FLOAT', 'DOUBLE') AND "product"::VARCHAR LIKE '%nan'
            THEN from_json('null', if(typeof("product") = 'VARCHAR', '"VARCHAR COLLATE C"', '"NULL"'))
            ELSE if(TRUE, "product", '')
        END AS "product"
    FROM {{ ref('sales') }}
),

-- One row for each item of a basket.
basket_rows AS NOT MATERIALIZED (
    SELECT "order_id" AS basket, "product" AS item
    FROM source_rows
),

-- How many baskets there are, with those that hold no item.
totals AS (
    SELECT
        count(DISTINCT basket) AS baskets,
        baskets AS fewest_baskets,
        count(*) - count(basket) AS rows_without_basket
    FROM basket_rows
),

-- The rows that name each item. Repeats make this an upper bound on its count.
item_rows AS (
    SELECT item, count(*) AS row_count
    FROM basket_rows
    WHERE basket IS NOT NULL
    GROUP BY ALL
    HAVING item IS NOT NULL
),

-- The least count that reaches the support.
threshold AS (
    SELECT CASE WHEN below::DOUBLE / nullif(baskets, 0) >= 0.01e0 THEN below ELSE below + 1 END AS min_count
    FROM (
        -- Rounding up would be wrong: as doubles, 0.07 * 100 is more than 7.
        SELECT baskets, CAST(floor(0.01e0 * baskets) AS BIGINT) AS below
        FROM totals
    )
),

-- The items that may be frequent, numbered from the rarest.
item_ids AS (
    SELECT
        CAST(row_number() OVER (ORDER BY row_count, item) - 1 AS INTEGER) AS id,
        item
    FROM item_rows
    WHERE row_count >= (SELECT min_count FROM threshold)
),

-- Each basket as a list of item ids, without repeats.
basket_lists AS (
    WITH with_repeats AS (
        SELECT source.basket, array_agg(items.id) AS ids
        FROM basket_rows AS source
        JOIN item_ids AS items ON items.item = source.item
        GROUP BY source.basket
        HAVING source.basket IS NOT NULL
    )
    SELECT
        list_filter(ids, lambda one, position: list_position(ids, one) = position) AS items
    FROM with_repeats
),

-- The frequent sets of 1, as item ids.
frequent_1 AS (
    SELECT
        item AS id,
        0 AS prefix,
        item,
        count(*) AS count,
        FALSE AND count(*) = 0 AS perfect
    FROM (SELECT unnest(items) AS item FROM basket_lists)
    GROUP BY item
    HAVING count(*) >= (SELECT min_count FROM threshold)
),

-- The frequent sets of 2, as item ids.
frequent_2 AS (
    WITH counts AS (
        -- The remainder changes no key. It proves their range, so that they can index an array.
        SELECT place % 2305843005992468481::UBIGINT AS key, count(*) AS count
        FROM (
            SELECT row_start + head::UBIGINT AS place
            FROM (
                SELECT later, row_start, unnest(items) AS head
                FROM (
                    SELECT later, unnest([CAST(later::BIGINT * (later - 1) // 2 - 0 AS UBIGINT)]) AS row_start, items
                    FROM (SELECT unnest(items) AS later, items FROM basket_lists)
                    WHERE later >= 1 AND later < 2147483647
                )
            )
            WHERE head < later
        )
        GROUP BY key
        HAVING count(*) >= (SELECT min_count FROM threshold)
    ),
    decoded AS (
        SELECT
            key::BIGINT + 0 AS place,
            CAST(floor((1 + sqrt(1 + 8 * place)) / 2) AS BIGINT) AS later,
            count
        FROM counts
    )
    SELECT CAST(place - later * (later - 1) // 2 AS INTEGER) AS prefix, later::INTEGER AS item, count
    FROM decoded
),

-- For each item (`prefix`), its baskets cut down to the commoner items it pairs with.
projection AS (
    WITH members AS (
        SELECT prefix AS owner, item & 4095 AS position FROM frequent_2
    ),
    bitsets AS (
        SELECT owner, bitstring_agg(position, 0, 4095) AS bitset FROM members GROUP BY owner
    ),
    signatures AS (
        SELECT prefix, bit_or((1::UBIGINT << (item & 63)::UBIGINT)) AS signature, count(*) AS partners
        FROM frequent_2
        GROUP BY prefix
    ),
    heads AS (
        SELECT
            prefix,
            bitset,
            signature,
            -- Partners that share a bit of the signature show in it as one.
            CASE WHEN bit_count(signature) = partners THEN 2 ELSE 1 END AS least_bits
        FROM signatures
        JOIN bitsets ON owner = prefix
    ),
    with_signature AS (
        SELECT items, unnest([list_bit_or(list_transform(items, lambda item: (1::UBIGINT << (item & 63)::UBIGINT)))]) AS signature
        FROM basket_lists
    ),
    projected AS (
        SELECT
            heads.prefix,
            list_filter(items, lambda item: get_bit(bitset, item & 4095) = 1) AS items
        FROM (SELECT unnest(items) AS head, items, signature FROM with_signature) AS baskets
        JOIN heads ON heads.prefix = baskets.head
        WHERE bit_count(baskets.signature & heads.signature) >= least_bits
    )
    SELECT prefix, items, count(*) AS weight
    FROM projected
    GROUP BY prefix, items
    -- As a plain condition this would move into the join, and the lists would be filtered twice.
    HAVING min(len(items)) >= 2
),

-- The sets of 2 in those baskets; `weight` is how many baskets a row is for.
occurrences_2 AS NOT MATERIALIZED (
    SELECT prefix, added AS item, items, weight
    FROM (
        SELECT prefix, unnest(items) AS added, items, weight
        FROM projection
    )
    WHERE added > prefix
),

-- The sets of 3 in those baskets; `weight` is how many baskets a row is for.
occurrences_3 AS NOT MATERIALIZED (
    SELECT prefix, item_2, added AS item, items, weight
    FROM (
        SELECT prefix, item AS item_2, unnest(items) AS added, items, weight
        FROM occurrences_2
    )
    WHERE added > item_2
),

-- The frequent sets of 3, as item ids.
frequent_3 AS (
    SELECT prefix, item_2, item, count
    FROM (
        SELECT prefix, item_2, item, CAST(sum(weight) AS BIGINT) AS count
        FROM occurrences_3
        GROUP BY prefix, item_2, item
    )
    WHERE count >= (SELECT min_count FROM threshold)
),

-- The frequent sets of all sizes, with items in place of ids.
itemsets AS (
    WITH sets AS (
        SELECT [item] AS key, 1 AS size, count FROM frequent_1
        UNION ALL
        SELECT [prefix, item] AS key, 2 AS size, count FROM frequent_2
        UNION ALL
        SELECT [prefix, item_2, item] AS key, 3 AS size, count FROM frequent_3
    )
    SELECT
        key,
        list_transform(key, lambda id: [id]) AS item_keys,
        0 AS group_id,
        (SELECT baskets FROM totals) AS baskets,
        itemset,
        size,
        count
    FROM (
        SELECT key, size, count, list_sort(array_agg(item), 'ASC') AS itemset
        FROM (SELECT key, size, count, unnest(key) AS member FROM sets) AS members
        JOIN item_ids ON id = member
        GROUP BY key, size, count
    )
),

-- One row is one that may be split into rules, as a rule with an empty consequent, and the keys of
-- the items that may move there.
rule_seeds_15 AS (
    SELECT
        key AS antecedent_key,
        CAST([] AS INTEGER[]) AS consequent_key,
        count,
        item_keys AS movable
    FROM itemsets
    WHERE size >= 2
),

-- One row is an itemset split into a confident rule.
splits_16 AS NOT MATERIALIZED (
    WITH moved AS (
        SELECT *, unnest(movable) AS item_key
        FROM rule_seeds_15
    )
    SELECT
        antecedents.key AS antecedent_key,
        list_sort(list_concat(consequent_key, item_key), 'ASC') AS consequent_key,
        moved.count,
        antecedents.count AS antecedent_count
    FROM moved
    JOIN itemsets AS antecedents ON antecedents.key = list_filter(antecedent_key, lambda id: NOT array_contains(item_key, id))
    WHERE moved.count::DOUBLE / antecedents.count >= 0.5e0
),

-- One row is a rule that passes the filters, as two keys and three counts.
counts_17 AS (
    SELECT
        antecedent_key,
        consequent_key,
        consequents.baskets,
        splits.count,
        antecedent_count,
        consequents.count AS consequent_count
    FROM splits_16 AS splits
    JOIN itemsets AS consequents ON consequents.key = consequent_key
    WHERE consequents.size = 1
),

-- One row is a rule with its items and measures.
rules_18 AS (
    WITH cells AS (
        SELECT
            antecedent_key,
            consequent_key,
            baskets AS N,
            antecedent_count AS nX,
            consequent_count AS nY,
            count AS a,
            nX - a AS b,
            nY - a AS c,
            N - a - b - c AS d,
            N::HUGEINT * a - nX::HUGEINT * nY AS excess
        FROM counts_17
    )
    SELECT
        consequents.group_id,
        antecedents.itemset AS antecedent,
        consequents.itemset AS consequent,
        a AS count,
        a::DOUBLE / N AS support,
        a::DOUBLE / nX AS confidence,
        N::DOUBLE * a / (nX::DOUBLE * nY) AS lift,
        excess / (N::DOUBLE * N) AS leverage,
        CASE WHEN nY = N THEN NULL WHEN b = 0 THEN 'inf'::DOUBLE ELSE nX::DOUBLE * (N - nY) / (N::DOUBLE * b) END AS conviction,
        nX AS antecedent_count,
        nY AS consequent_count
    FROM cells
    JOIN itemsets AS antecedents ON antecedents.key = antecedent_key
    JOIN itemsets AS consequents
        ON consequents.key = consequent_key AND consequents.size <= 1
    WHERE TRUE
)

SELECT results.* EXCLUDE (group_id)
FROM rules_18 AS results
ORDER BY "lift" DESC NULLS LAST, "confidence" DESC NULLS LAST, "count" DESC NULLS LAST, "antecedent" ASC NULLS LAST, "consequent" ASC NULLS LAST
