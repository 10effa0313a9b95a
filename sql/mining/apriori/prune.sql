{# Apriori's prune step. Reads joined candidates, one item longer than the frequent `sets`.
   One output row is a candidate all of whose subsets are frequent. The two that were joined to
   make it need no test. #}
SELECT candidates.*
FROM {{ candidates | ident }} AS candidates
JOIN {{ sets | ident }} AS prefixes ON prefixes.id = candidates.prefix
{% for dropped in range(1, size) %}
SEMI JOIN {{ sets | ident }} AS without_{{ dropped }}
    ON without_{{ dropped }}.item_{{ size }} = candidates.item
    {% for i in range(1, size) %}
    AND without_{{ dropped }}.item_{{ i }} = prefixes.item_{{ i if i < dropped else i + 1 }}
    {% endfor %}
{% endfor %}
