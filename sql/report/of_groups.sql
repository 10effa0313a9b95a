{# One output row is a scored rule of one of some `groups`. #}
SELECT * FROM {{ scored | ident }} WHERE group_id IN (SELECT unnest({{ groups | literal }}::INTEGER[]))
