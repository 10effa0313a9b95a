{# One output row if some row has no basket id. A table's statistics can often tell that none does. #}
{% from "input/macros.sql" import value %}
SELECT TRUE
FROM {{ table | ident }}
WHERE {% for part in key %}{{ value(part) }} IS NULL{{ " OR " if not loop.last }}{% endfor +%}
LIMIT 1
