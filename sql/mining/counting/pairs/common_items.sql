{# Reads baskets as lists of ids. One output row is a basket of `shortest` to `longest` items, without
   those that are rare. #}
{% set common %}{{ list_filter }}(items, {{ lambda("item") }} item >= {{ rare }}){% endset %}
SELECT {{ once(common) if rare else "items" }} AS items
FROM {{ baskets | ident }}
WHERE {{ len }}(items) BETWEEN {{ shortest }} AND {{ longest }}
