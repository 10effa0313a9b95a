{# Expressions that several stages share. #}

{# An item's 64 random bits. An itemset's key is the XOR of its items' keys. #}
{% macro item_key(salt, segment, item) %}hash(hash({{ salt }}, CAST({{ segment }} AS INTEGER), {{ item }})){% endmacro %}

{# A list of items that the user named, in the type of the item column. #}
{% macro named(items, type) %}CAST({{ items | literal }} AS {{ type }}[]){% endmacro %}

{# A value that is computed here. The planner would otherwise move it past a later unnest, and
   compute it again for every element. #}
{% macro once(value) %}unnest([{{ value }}]){% endmacro %}
