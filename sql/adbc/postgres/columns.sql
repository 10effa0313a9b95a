{# One output row is a column of the table with the number $1, and its type. #}
SELECT attname::text, format_type(atttypid, atttypmod)
FROM pg_attribute
WHERE attrelid = $1::text::oid AND attnum > 0 AND NOT attisdropped
ORDER BY attnum
