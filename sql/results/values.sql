{# Rows that were worked out in Python, such as the theory's. #}
SELECT *
FROM (
    VALUES
    {% for row in rows %}
    ({{ row.values() | map("literal") | join(", ") }}){{ "," if not loop.last }}
    {% endfor %}
) AS computed ({{ rows[0] | map("ident") | join(", ") }})
