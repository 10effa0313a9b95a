{# One output row is a result as the user gets it, in the engine's order. #}
{% include "questions/presented.sql" %}
ORDER BY {% for name, direction in order %}{{ name | ident }} {{ direction }} NULLS LAST{{ ", " if not loop.last }}{% endfor %}
