{# Reads the rules in the page. One output row is two items that are on opposite sides of a rule,
   with the highest count of such a rule. Items and links with the best rules are kept. #}
WITH ends AS (
    SELECT place, count, cause, unnest(consequent) AS effect
    FROM (SELECT place, count, unnest(antecedent) AS cause, consequent FROM {{ shown | ident }})
),
leading_items AS (
    SELECT item
    FROM (SELECT place, cause, effect, unnest([cause, effect]) AS item FROM ends)
    GROUP BY item
    -- By link, so that the limit cannot keep one side of a rule without the other.
    ORDER BY min((place, cause, effect)), item
    LIMIT {{ items }}
),
links AS (
    SELECT
        least(cause, effect) AS one,
        greatest(cause, effect) AS other,
        max(count) AS count,
        min(place) AS place
    FROM ends
    WHERE cause IN (FROM leading_items) AND effect IN (FROM leading_items)
    GROUP BY ALL
)
SELECT one, other, count FROM links ORDER BY place, one, other LIMIT {{ links }}
