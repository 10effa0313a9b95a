{# One output row is a row of the source, with the columns that have one value for each file. #}
WITH files AS (
    SELECT * FROM (VALUES
        {% for _ in columns.values() | first %}
        {% set number = loop.index0 %}
        ({{ number }}{% for values in columns.values() %}, CAST({{ values[number] | literal }} AS {{ TEXT }}){% endfor %}){{ "," if not loop.last }}
        {% endfor %}
    ) AS listed (fimsql_file, {{ columns | map(attribute="name") | map("ident") | join(", ") }})
)
SELECT * FROM {{ table | ident }} JOIN files USING (fimsql_file)
