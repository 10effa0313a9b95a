{# The (basket, item) rows of a long file, a FIMI file or a list of baskets. #}
{% if kind == "lists" %}
SELECT basket, unnest(CASE WHEN len(items) = 0 THEN [NULL] ELSE items END) AS item
FROM (
    SELECT generate_subscripts(baskets, 1) AS basket, unnest(baskets) AS items
    FROM (SELECT {{ source | literal }} AS baskets)
)
{% elif kind == "dat" %}
SELECT basket, unnest(string_split(trim(line), ' ')) AS item
FROM (
    SELECT row_number() OVER () AS basket, line
    FROM read_csv({{ source | literal }}, auto_detect = false, header = false, delim = '',
        quote = '', escape = '', columns = {'line': 'VARCHAR'})
    WHERE trim(line) <> ''
)
{% elif kind == "parquet" %}
SELECT {{ basket | ident }} AS basket, {{ item | ident }} AS item
FROM read_parquet({{ source | literal }})
{% else %}
SELECT nullif(trim({{ basket | ident }}), '') AS basket, nullif(trim({{ item | ident }}), '') AS item
FROM read_csv({{ source | literal }}, all_varchar = true, header = true, quote = '"', escape = '"',
    comment = '')
{% endif %}
