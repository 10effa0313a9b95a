{# Moves the rows that were sent into their table, in its types. #}
INSERT INTO {{ table | ident }}
SELECT {% for name, type in types.items() %}{{ name | ident }}::{{ type }}{{ ", " if not loop.last }}{% endfor +%}
FROM pg_temp.{{ sent | ident }}
