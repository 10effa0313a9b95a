{# Reads `a` hits in nX trials beside a0 in nX0. One output row is a distinct such table, with Fisher's two-sided
   p-value: the chance, if the two rates are the same, of a table that is no likelier. #}
{% from "rules/fisher/macros.sql" import log_ways %}
WITH oriented AS (
    -- Count the misses where those are what exceeds the mean.
    SELECT
        *,
        (nX + nX0)::DOUBLE AS N,
        a::DOUBLE * nX0 >= a0::DOUBLE * nX AS is_upper,
        CASE WHEN is_upper THEN a + a0 ELSE N - a - a0 END::DOUBLE AS marked,
        CASE WHEN is_upper THEN a ELSE nX - a END::DOUBLE AS seen,
        greatest(nX + marked - N, 0) AS fewest
    FROM (SELECT DISTINCT a, nX, a0, nX0 FROM {{ cells | ident }} WHERE nX > 0 AND nX0 > 0)
),
bounded AS (
    SELECT
        *,
        -- The margin lets an equally likely table count, despite rounding.
        {{ once(log_ways("seen") ~ " + 1e-9 + 2e-14 * N") }} AS most_ways,
        CAST(log2(seen - fewest + 1) AS INTEGER) AS halvings
    FROM oriented
),
mirrored AS (
    -- Bisect for the most hits, on the other side of the mean, that are no likelier than those seen.
    SELECT *, {{ list_reduce(
        list_transform ~ "(" ~ series(0, "halvings") ~ ", " ~ lambda("done") ~ " pow(2, halvings - done))",
        "fewest - 1",
        lambda("hits, step") ~ " CASE WHEN hits + step >= seen THEN hits WHEN " ~ log_ways("hits + step")
            ~ " <= most_ways THEN hits + step ELSE hits END"
    ) }} AS mirror
    FROM bounded
),
draws AS (
    SELECT
        a, nX, a0, nX0, N,
        CASE WHEN is_near THEN marked ELSE N - marked END AS marked,
        CASE WHEN is_near THEN seen ELSE nX - mirror END AS first
    FROM (SELECT *, {{ unnest }}({{ list_of("TRUE, FALSE") }}) AS is_near FROM mirrored)
),
sums AS (
    {{ fragment("rules/fisher/tails.sql") | indent(4) }}
)
SELECT a, nX, a0, nX0, least(sum(tail), 1) AS p FROM sums GROUP BY a, nX, a0, nX0
