{# One output row is a head whose partners all have a bit, with those bits. #}
SELECT prefix{% for w in range(words) %}, bit_or(word_{{ w }}) AS word_{{ w }}{% endfor +%}
FROM {{ partners | ident }} AS partners
LEFT JOIN {{ item_words | ident }} AS item_words ON item_words.item = partners.item
GROUP BY prefix
HAVING count(*) = count(item_words.item)
