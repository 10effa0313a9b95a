SELECT count(DISTINCT item) FROM {{ item_rows | ident }}
