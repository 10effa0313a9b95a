{# Reads saved itemsets. One output row is one of them as a rule with no antecedent. #}
SELECT
    *,
    {{ list_filter }}(itemset, {{ lambda("item") }} FALSE) AS antecedent, itemset AS consequent,
    support AS confidence, 1::DOUBLE AS lift, baskets AS antecedent_count, count AS consequent_count
FROM {{ itemsets | ident }}
