{# The whole query: its header, each step under its name, and the last SELECT. #}
{% for line in header %}
-- {{ line }}
{% endfor %}
WITH
{% for step in steps %}

-- {{ step.comment | wordwrap(97, wrapstring="\n-- ") }}
{{ step.name }} AS {{ not_materialized if step.streamed }}(
{{ step.body }}
){{ "," if not loop.last }}
{% endfor %}

{{ result }}
