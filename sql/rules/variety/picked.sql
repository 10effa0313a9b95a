{# One output row is a rule whose row id was picked. #}
SELECT * FROM {{ rules | ident }} WHERE rowid IN (SELECT unnest({{ picked | literal }}::BIGINT[]))
