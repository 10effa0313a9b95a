{# Reads columns of JSON arrays. The one output row is the first type that holds all their elements. #}
WITH lists AS (
    {% for column in lists %}
    SELECT {{ column.name | ident }} AS list FROM {{ table | ident }}
    {{ "UNION ALL" if not loop.last }}
    {% endfor %}
),
elements AS (
    -- One element of a list of text is enough to tell.
    SELECT DISTINCT unnest(if(contains(list, '"'), ['"'], string_split(trim(replace(list, ' ', ''), '[]'), ',')))
        AS written
    FROM lists
),
measured AS (
    SELECT
        written,
        regexp_full_match(written, '-?\d+') AS is_whole,
        length(split_part(written, '.', 2)) AS scale,
        -- A double is written with the fewest digits that give it back.
        TRY_CAST(written AS DOUBLE)::VARCHAR = written OR contains(written, 'e') OR length(written) < 17 AS fits_double
    FROM elements
)
SELECT CASE
    {% for type in ("BIGINT", "HUGEINT", "UHUGEINT") %}
    WHEN bool_and(is_whole AND TRY_CAST(written AS {{ type }}) IS NOT NULL) THEN '{{ type }}'
    {% endfor %}
    WHEN bool_and(written IN ('true', 'false')) THEN 'BOOLEAN'
    WHEN NOT bool_and(TRY_CAST(written AS DOUBLE) IS NOT NULL) OR count(*) = 0 THEN 'VARCHAR'
    -- A FLOAT is written with all the digits of the double that it equals.
    WHEN bool_and(TRY_CAST(written AS FLOAT)::DOUBLE::VARCHAR = written) AND max(scale) > 10 THEN 'FLOAT'
    WHEN bool_and(fits_double) THEN 'DOUBLE'
    ELSE 'DECIMAL(38, ' || least(max(scale), 38) || ')'
END
FROM measured
