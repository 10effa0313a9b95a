{# C_2. Reads items and H_2. One output row is a pair of those items whose bucket is full enough. #}
SELECT heads.item AS prefix, partners.item
FROM {{ singles | ident }} AS heads
JOIN {{ singles | ident }} AS partners ON partners.prefix = heads.prefix AND heads.item < partners.item
SEMI JOIN {{ buckets.full | ident }}
    ON bucket = (partners.item::BIGINT * (partners.item - 1) {{ div }} 2 + heads.item) % {{ buckets.total }}
