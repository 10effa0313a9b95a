{# Reads a column of JSON arrays. The one output row is the type of their elements. #}
SELECT CASE
    WHEN bool_and(kind IN ('BIGINT', 'UBIGINT')) THEN 'BIGINT'
    WHEN bool_and(kind IN ('BIGINT', 'UBIGINT', 'DOUBLE')) THEN 'DOUBLE'
    WHEN bool_and(kind = 'BOOLEAN') THEN 'BOOLEAN'
    ELSE 'VARCHAR'
END
FROM (SELECT json_type(TRY_CAST({{ column | ident }} AS JSON), '$[0]') AS kind FROM {{ table | ident }})
