{# The parse tree of a statement, or its syntax error, as JSON. Runs nothing. #}
SELECT json_serialize_sql({{ statement | literal }})
