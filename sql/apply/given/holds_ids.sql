{# Reads the rules' items. The one output row: whether more of them are ids than names. #}
{% from "prepare/macros.sql" import written %}
SELECT
    count(*) FILTER (item IN (SELECT id FROM {{ names | ident }}))
    > count(*) FILTER (item IN (SELECT name FROM {{ names | ident }}))
FROM (SELECT {{ written("item", item_type) }} AS item FROM {{ items | ident }})
