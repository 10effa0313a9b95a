{# Spark seeds TABLESAMPLE afresh in each partition, so one seed would give another sample on another
   cluster. The top 53 bits of a hash give each basket a uniform number of its own. #}
{% set basket_hash %}xxhash64(basket, {{ seed }}){% endset %}
SELECT basket
FROM {{ basket_ids | ident }}
WHERE {{ top_53_bits_below(basket_hash, (share * 2 ** 53) | int) }} AND basket IS NOT NULL
