{# One output row is an item that the search can name, the commonest first. #}
SELECT item FROM {{ items | ident }} WHERE place <= {{ common }} GROUP BY item ORDER BY sum(count) DESC, item
