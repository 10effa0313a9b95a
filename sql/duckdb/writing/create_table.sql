{# Stores a result. It is one statement, so the table appears whole or not at all. #}
CREATE {{ "OR REPLACE " if replace }}TABLE {{ target | ident }} AS
{% include "results/select.sql" %}
