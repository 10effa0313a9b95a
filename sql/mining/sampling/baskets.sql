{# One output row is a whole basket of the sample, as a list of ids. #}
SELECT items FROM {{ baskets | ident }} SEMI JOIN {{ drawn | ident }} USING (basket)
