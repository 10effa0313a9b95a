{# Reads lines. One output row is a line that lies `within` some (file, first, last) spans, or else in none. #}
SELECT fimsql_file, place, content{{ ", block" if not within }}
FROM {{ lines | ident }}
{{ "SEMI" if within else "ANTI" }} JOIN (VALUES
    {% for file, first, last in spans %}
    ({{ file }}, {{ first }}L, {{ last }}L){{ "," if not loop.last }}
    {% endfor %}
) AS spans (file, first_place, last_place) ON file = fimsql_file AND place BETWEEN first_place AND last_place
