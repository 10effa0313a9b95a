{# Reads the drawn candidates. One output row is one that is frequent, with its bitmap. #}
WITH intersected AS (
    SELECT candidates.*, earlier.bits & later.bits AS bits
    FROM {{ candidates | ident }} AS candidates
    JOIN {{ bitmaps | ident }} AS earlier ON earlier.id = candidates.prefix
    JOIN {{ bitmaps | ident }} AS later ON later.id = candidates.sibling
),
counted AS (
    SELECT *, bit_count(bits) AS count FROM intersected
)
SELECT min_count, needed, family, item, count, count = prefix_count AS perfect, extensions, weight, bits
FROM counted
WHERE count >= needed
