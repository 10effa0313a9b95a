{# Reads (child, parent). One output row is an item that occurs, with any one of its ancestors. #}
WITH RECURSIVE closure AS (
    SELECT item, other FROM {{ parents | ident }} WHERE item IN (SELECT ancestor FROM {{ lineage | ident }})
    UNION
    SELECT closure.item, parents.other
    FROM closure
    JOIN {{ parents | ident }} AS parents ON parents.item = closure.other
)
SELECT * FROM closure
