{# Reads the missed itemsets. One output row is among the commonest that its setting missed. #}
SELECT *
FROM {{ missed | ident }}
QUALIFY row_number() OVER (
    PARTITION BY algorithm, sample, relaxation ORDER BY count DESC, itemset
) <= {{ most }}
