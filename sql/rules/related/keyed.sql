{# One output row is an item as a set of one, with the columns of rules/keyed.sql. Its id serves as its key. #}
SELECT
    CAST(id AS {{ WORD }}) AS key, {{ list_of("key") }} AS item_keys,
    group_id, baskets, {{ list_of("item") }} AS itemset, 1 AS size, count
FROM {{ items | ident }}
