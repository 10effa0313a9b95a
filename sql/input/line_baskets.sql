{# One output row is one basket of a basket file. Its id is its line number, which in each
   further file starts 10^12 higher. #}
SELECT file * 1000000000000 + line AS basket, items
FROM {{ lines | ident }}
-- A blank line is not a basket.
WHERE len(items) > 0
