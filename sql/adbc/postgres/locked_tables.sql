{# One output row is a table that this transaction has used. A host has many names, and a replica another, so a
   table is known by its database, its number and its name. #}
SELECT 'postgresql/' || current_database(), class.oid::text, relname::text
FROM pg_locks
JOIN pg_class AS class ON class.oid = relation
WHERE pid = pg_backend_pid() AND relkind IN ('r', 'p') AND relnamespace <> 'pg_catalog'::regnamespace
