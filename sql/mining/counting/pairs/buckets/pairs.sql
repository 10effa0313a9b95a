{# Reads full cells. One output row is a frequent pair with a rare head. A private cell is its pair's
   count. Only the pairs that fall in a full shared cell are counted again, one by one. #}
{% from "mining/counting/pairs/buckets/macros.sql" import cell_of, shared, shared_bit %}
SELECT cells.prefix, partners.id AS item, cells.count
FROM {{ cells | ident }} AS cells
JOIN {{ items | ident }} AS heads ON heads.id = cells.prefix
JOIN {{ items | ident }} AS partners ON partners.group_id = heads.group_id AND partners.rank = cells.cell - {{ shared }}
{% if overflowing.rows %}
UNION ALL
SELECT head::INTEGER, item::INTEGER, count(*)
FROM (
    SELECT head, full_cells, {{ unnest }}(items) AS item
    FROM (SELECT {{ unnest }}(items) AS head, items FROM {{ baskets | ident }})
    JOIN {{ overflowing | ident }} USING (head)
)
WHERE full_cells & {{ shared_bit("item") }} <> 0 AND head < item
GROUP BY head, item
HAVING count(*) >= {{ min_count }} AND {{ cell_of("item", buckets) }} < {{ shared }}
{% endif %}
