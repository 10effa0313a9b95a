{# Reads counted pairs and the frequent items. One output row is a frequent pair.
   Each head gives its first 64 partners a bit, for the masks. #}
WITH pairs AS (
    SELECT
        counted.{{ rowid }} AS id,
        counted.prefix,
        counted.item,
        counted.count,
        {{ skips_perfect | literal }} AND counted.count = heads.count AS perfect
    FROM {{ counted | ident }} AS counted
    JOIN {{ singles | ident }} AS heads ON heads.id = counted.prefix AND NOT heads.perfect
    JOIN {{ singles | ident }} AS partners ON partners.id = counted.item AND NOT partners.perfect
),
slotted AS (
    SELECT *, row_number() OVER (PARTITION BY prefix ORDER BY perfect, item) - 1 AS slot FROM pairs
)
SELECT id, prefix, item, count, perfect, {{ mask_bit("slot") }} AS bit
FROM slotted
