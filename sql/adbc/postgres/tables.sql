{# One output row is a table or view that the user may read, and whether its name alone finds it. #}
SELECT nspname::text, relname::text, pg_table_is_visible(class.oid)
FROM pg_class AS class
JOIN pg_namespace AS namespace ON namespace.oid = relnamespace
WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
    AND nspname NOT IN ('pg_catalog', 'information_schema')
    AND has_any_column_privilege(class.oid, 'SELECT')
ORDER BY 1, 2
