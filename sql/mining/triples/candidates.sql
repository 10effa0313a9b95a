{# Reads triples, each as two of the `pairs`. One output row is a triple as a candidate. #}
{% include "mining/candidate_columns.sql" +%}
FROM {{ occurring | ident }} AS occurring
JOIN {{ pairs | ident }} AS earlier ON earlier.id = occurring.prefix
JOIN {{ pairs | ident }} AS later ON later.id = occurring.sibling
