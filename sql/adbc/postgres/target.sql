{# The one output row, if the schema $1 exists: its name, and what it has under the name $2. An empty $1 is the current
   schema. A name means what is spelled just so, or else what it would mean without quotes. #}
SELECT
    nspname::text, 'postgresql/' || current_database(), class.oid::text, relname::text,
    relkind IN ('v', 'm'),
    relkind = 'r' AND NOT relispartition AND NOT EXISTS (SELECT FROM pg_inherits WHERE inhparent = class.oid)
FROM pg_namespace AS namespace
LEFT JOIN pg_class AS class ON relnamespace = namespace.oid AND relname::text IN ($2::text, lower($2::text))
WHERE nspname::text IN (coalesce(nullif($1::text, ''), current_schema()), lower($1::text))
ORDER BY nspname::text = $1::text DESC, relname::text = $2::text DESC
LIMIT 1
