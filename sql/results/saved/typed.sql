{# Reads a saved result. One output row is one of its rows, in the types that it was written from. #}
{% from "results/saved/macros.sql" import restored %}
{# JSON has no infinity, but the counts tell which of its nulls stand for one. #}
{% set baskets = "round(count::BIGINT / nullif(support::DOUBLE, 0))" %}
{% set infinite_when = {
    "conviction": "count::BIGINT = antecedent_count::BIGINT AND consequent_count::BIGINT < " ~ baskets,
    "odds_ratio": "antecedent_count::BIGINT + consequent_count::BIGINT - count::BIGINT < " ~ baskets,
} %}
SELECT
    {% for column in columns %}
    {% if column in lists or column.title in types %}
    {% set cell = restored(column, lists, types, item_type, mark) %}
    {% if nulls_hide_infinity and column.title in infinite_when %}
    coalesce({{ cell }}, CASE WHEN {{ infinite_when[column.title] }} THEN 'inf'::DOUBLE END)
    {%- else %}
    {{ cell }}
    {%- endif %}
    {%- elif column.is_text and from_text %}
    -- Without the apostrophe that made a formula inert.
    regexp_replace({{ column.name | ident }}, '^''(''*\s*[=+@-])', '\1')
    {%- else %}
    {{ column.name | ident }}
    {%- endif %} AS {{ column.title | ident }}{{ "," if not loop.last }}
    {% endfor %}
FROM {{ table | ident }}
