{# One output row is a rule's cells with their p-value, and the `direction` of a clear change: 1, -1 or else 0. #}
SELECT
    cells.* {{ exclude }} (a, nX, a0, nX0), a, nX, a0, nX0, p AS change_p,
    CASE WHEN p <= {{ limit | literal }} THEN sign(a::DOUBLE * nX0 - a0::DOUBLE * nX) ELSE 0 END AS direction
FROM {{ cells | ident }} AS cells
LEFT JOIN {{ tests | ident }} AS tests USING (a, nX, a0, nX0)
