{# Reads the itemsets of one size and their frequent extensions. An itemset stays frequent with any
   `added` extensions that each lose at most that share of the baskets it can spare.
   One output row is `added`, a number of such extensions, and how many itemsets have as many. #}
WITH extensions AS (
    SELECT
        shorter.id,
        {{ len }}(shorter.perfect_items) AS extension_count,
        least((shorter.count - {{ min_count }}) {{ div }} nullif(shorter.count - longer.count, 0), {{ most_added }})
            AS most_added
    FROM {{ longer | ident }} AS longer
    JOIN {{ shorter | ident }} AS shorter ON shorter.id = longer.prefix
    WHERE longer.count < shorter.count AND 2 * longer.count >= shorter.count + {{ min_count }}
),
families AS (
    SELECT added, extension_count + count(*) AS choices
    FROM (SELECT id, extension_count, {{ unnest }}({{ series("2", "most_added") }}) AS added FROM extensions)
    GROUP BY id, extension_count, added
)
SELECT added, choices, count(*) AS itemsets
FROM families
WHERE choices >= added
GROUP BY added, choices
