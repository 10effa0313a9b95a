{# Subqueries over a group of text files of one shape. Each row has the number of its file.
   Lines that DuckDB cannot read go to the table `scanned.rejects`. #}

{# Nothing is left to the sniffer, which merges 007 with 7 and takes # for a comment. #}
{% macro strictly(scanned) -%}
auto_detect = FALSE, header = FALSE, hive_partitioning = FALSE, compression = 'none', comment = '',
        store_rejects = TRUE, rejects_table = {{ scanned.rejects | literal }}, rejects_scan = {{ scanned.scans | literal }}
{%- endmacro %}

{# One row is a record, as cell_0, cell_1 and so on. #}
{% macro records(texts, scanned) %}
    {% for text in texts %}
    SELECT {{ text.number }} AS fimsql_file, * FROM read_csv(
        {{ text.file.pattern | literal }},
        {{ strictly(scanned) }},
        delim = {{ text.sample.delimiter | literal }}, quote = '"', escape = '"', skip = {{ text.structure.skipped[0] }},
        {% if text.sample.quotes_all_text %}
        nullstr = ['', 'NA'], allow_quoted_nulls = FALSE,
        {% endif %}
        columns = { {%- for at in range(text.width) %}'cell_{{ at }}': 'VARCHAR'{{ ", " if not loop.last }}{% endfor -%} }
    )
    {{ "UNION ALL" if not loop.last }}
    {% endfor %}
{% endmacro %}

{# One row is a line. Its `basket` is its number, which in each further file starts 10^12 higher. #}
{% macro lines(texts, scanned) %}
    {% for text in texts %}
    SELECT
        {{ text.number }} AS fimsql_file,
        below_top + {{ text.structure.skipped[1] }} AS line,
        {{ text.number * 10 ** 12 }} + line AS basket,
        content
    FROM read_csv(
        {{ text.file.pattern | literal }},
        {{ strictly(scanned) }},
        delim = '', quote = '', escape = '', skip = {{ text.structure.skipped[1] }}, columns = {'content': 'VARCHAR'}
    ) WITH ORDINALITY AS file (content, below_top)
    {{ "UNION ALL" if not loop.last }}
    {% endfor %}
{% endmacro %}
