{# A list without one of its items. #}
{% macro without(list, item) %}{{ list_filter }}({{ list }}, {{ lambda("other") }} other <> {{ item }}){% endmacro %}

{# Joins the counted `sets` to rules: as `wholes`, `antecedents` and `consequents`. An empty side has no row. #}
{% macro join_parts(sets) -%}
JOIN {{ sets | ident }} AS wholes
    ON wholes.group_id = rules.group_id AND wholes.itemset = {{ items_on(["antecedent", "consequent"]) }}
JOIN {{ sets | ident }} AS consequents ON consequents.group_id = rules.group_id AND consequents.itemset = consequent
LEFT JOIN {{ sets | ident }} AS antecedents
    ON antecedents.group_id = rules.group_id AND antecedents.itemset = antecedent
{%- endmacro %}
