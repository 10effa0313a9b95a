{# Reads counted pairs and the frequent items. One output row is a frequent pair.
   Each head gives its first 64 partners a bit, for the masks. #}
WITH pairs AS (
    SELECT
        counted.rowid AS id,
        counted.prefix,
        counted.item,
        counted.count,
        {{ absorb | literal }} AND counted.count = heads.count AS is_perfect,
        row_number() OVER (PARTITION BY counted.prefix ORDER BY is_perfect, counted.item) - 1 AS slot
    FROM {{ counted | ident }} AS counted
    JOIN {{ singles | ident }} AS heads ON heads.id = counted.prefix AND NOT heads.perfect
    JOIN {{ singles | ident }} AS partners ON partners.id = counted.item AND NOT partners.perfect
)
SELECT
    id,
    prefix,
    item,
    count,
    is_perfect AS perfect,
    CASE WHEN slot < 64 THEN 1::UBIGINT << slot::UBIGINT END AS bit
FROM pairs
