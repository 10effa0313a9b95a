{# The one output row: how many of the rules' items no basket has, and one of them. #}
SELECT count(*), min(item) FROM {{ items | ident }} ANTI JOIN {{ item_rows | ident }} USING (item)
