{# A subquery with the number of each file and its path, as `normal_path` writes it. #}
{% macro numbered(files) -%}
(VALUES
    {% for file in files %}
    ({{ loop.index0 }}, regexp_replace({{ file.location | literal }}, '^file:/+', '/')){{ "," if not loop.last }}
    {% endfor %}
) AS files (fimsql_file, fimsql_location)
{%- endmacro %}

{% macro normal_path(url) %}regexp_replace(url_decode(replace({{ url }}, '+', '%2B')), '^file:/+', '/'){% endmacro %}

{# A file that is not among the listed ones would lose its rows in the join, so it is an error. #}
{% macro file_number(files) -%}
{{ "coalesce(fimsql_file, raise_error('Spark read a file under another path than it listed.'))" if files[1:] else "0" }}
{%- endmacro %}
