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
    SELECT count(basket) AS baskets, count(basket) AS fewest_baskets, count(basket) < count(*) AS some_lack_basket
    FROM (SELECT basket FROM basket_rows GROUP BY basket)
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
    WITH ranked AS (
        SELECT
            *,
            CAST(row_number() OVER ( ORDER BY row_count DESC, item DESC) - 1 AS INTEGER) AS rank,
            count(*) OVER () > 4294967296 AS has_rare_items
        FROM item_rows
        WHERE row_count >= (SELECT min_count FROM threshold)
    )
    SELECT
        CAST(row_number() OVER (
            ORDER BY is_rare DESC, has_rare_items DESC, rank DESC
        ) - 1 AS INTEGER) AS id,
        0 AS group_id,
        item,
        row_count,
        rank,
        is_rare
    FROM (SELECT *, has_rare_items AND rank >= 2147483647 AS is_rare FROM ranked)
),

-- Each basket as a list of item ids, without repeats.
basket_lists AS (
    WITH with_repeats AS (
        SELECT source.basket, array_agg(items.id::UINTEGER) AS ids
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
    WITH counts AS (
        -- The remainder changes no id. It proves their range, so that they can index an array.
        SELECT item % 2147483647 AS slot, count(*) AS count
        FROM (SELECT unnest(items) AS item FROM basket_lists)
        GROUP BY slot
        HAVING count(*) >= (SELECT min_count FROM threshold)
    )
    SELECT
        slot::INTEGER AS id,
        0 AS prefix,
        slot::INTEGER AS item,
        count,
        FALSE AND count = 0 AS perfect
    FROM counts
),

-- The frequent sets of 2, as item ids.
frequent_2 AS (
    WITH pairs AS (
        SELECT head, unnest(items) AS item
        FROM (SELECT unnest(items) AS head, items FROM basket_lists)
    ),
    counts AS (
        SELECT head, item, count(*) AS count
        FROM pairs
        WHERE head < item
        GROUP BY ALL
        HAVING count(*) >= (SELECT min_count FROM threshold)
    )
    SELECT head::INTEGER AS prefix, item::INTEGER AS item, count FROM counts
),

-- For each item (`prefix`), tests for the commoner items that it pairs with.
partner_filters AS (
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
    )
    SELECT
        prefix,
        bitset,
        signature,
        -- Partners that share a bit of the signature show in it as one.
        CASE WHEN bit_count(signature) = partners THEN 2 ELSE 1 END AS least_bits
    FROM signatures
    JOIN bitsets ON owner = prefix
),

-- Each item's baskets, cut down to those items.
projection AS (
    SELECT prefix, items, count(*) AS weight
    FROM (
        SELECT prefix, unnest([list_filter(items, lambda item: get_bit(bitset, (item & 4095)::INTEGER) = 1)]) AS items
        FROM (
            SELECT heads.prefix, bitset, items
            FROM (
                SELECT unnest(items) AS head, items, signature
                FROM (SELECT items, unnest([list_bit_or(list_transform(items, lambda item: (1::UBIGINT << (item & 63)::UBIGINT)))]) AS signature FROM basket_lists)
            ) AS baskets
            JOIN (
                SELECT * FROM partner_filters
            ) AS heads ON heads.prefix = baskets.head
            WHERE bit_count(baskets.signature & heads.signature) >= least_bits
        )
    )
    WHERE len(items) >= 2
    GROUP BY prefix, items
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
rule_seeds_16 AS (
    SELECT
        key AS antecedent_key,
        CAST([] AS INTEGER[]) AS consequent_key,
        count,
        item_keys AS movable
    FROM itemsets
    WHERE size >= 2
),

-- One row is an itemset split into a confident rule.
splits_17 AS NOT MATERIALIZED (
    WITH moved AS (
        SELECT *, unnest(movable) AS item_key
        FROM rule_seeds_16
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
counts_18 AS (
    SELECT
        antecedent_key,
        consequent_key,
        consequents.baskets,
        splits.count,
        antecedent_count,
        consequents.count AS consequent_count
    FROM splits_17 AS splits
    JOIN itemsets AS consequents ON consequents.key = consequent_key
    WHERE consequents.size = 1
),

-- One row is a rule with its items and measures.
rules_19 AS (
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
        FROM counts_18
    )
    SELECT
        consequents.group_id,
        antecedents.itemset AS antecedent,
        consequents.itemset AS consequent,
        a AS count,
        a::DOUBLE / N AS support,
        a::DOUBLE / nX AS confidence,
        N::DOUBLE * a / nullif(nX::DOUBLE * nY, 0) AS lift,
        excess / (N::DOUBLE * N) AS leverage,
        CASE WHEN nY = N THEN NULL WHEN b = 0 THEN 'inf'::DOUBLE ELSE nX::DOUBLE * (N - nY) / (N::DOUBLE * b) END AS conviction,
        nX AS antecedent_count,
        nY AS consequent_count
    FROM cells
    JOIN itemsets AS antecedents ON antecedents.key = antecedent_key
    JOIN itemsets AS consequents
        ON consequents.key = consequent_key AND consequents.size <= 1
    WHERE (TRUE)
)

SELECT results.* EXCLUDE (group_id)
FROM rules_19 AS results
ORDER BY "lift" DESC NULLS LAST, "confidence" DESC NULLS LAST, "count" DESC NULLS LAST, "antecedent" ASC NULLS LAST, "consequent" ASC NULLS LAST
