{# Reads well_founded rules. The one output row, if any, is the best that is unlike those `told` so far:
   it shares at most `overlap` items with each, and has no stale item on either side. #}
SELECT rule_id, group_id, items, count
FROM {{ well_founded | ident }}
WHERE TRUE
{% for side, items in stale.items() if items %}
    AND NOT {{ holds(side, items, "VARCHAR", "OR") }}
{% endfor %}
{% for items in told %}
    AND {% for item in items %}list_contains(items, {{ item | literal }})::INTEGER{{ " + " if not loop.last }}
        {%- endfor %} <= least({{ overlap }}, len(items) - 1, {{ items | length - 1 }})
{% endfor %}
ORDER BY {{ ordered_by(order) }}, group_id
LIMIT 1
