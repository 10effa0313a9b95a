{# A set's key is two words, each the XOR of a hash per item id. At 128 bits, the chance that any
   two of a billion sets collide is below 1e-20. #}
{% set words = (1, 2) %}
{% macro id_key(word, id) %}{{ hash }}({{ hash }}({{ word }}, {{ id }})){% endmacro %}
