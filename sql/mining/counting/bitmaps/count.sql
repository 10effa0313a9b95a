{# Part of frequent.sql. One output row is a candidate with its count. #}
SELECT
    sets.{{ rowid }} AS id,
    sum(
        {% for w in range(plan.words) %}
        {{ "+ " if not loop.first }}bit_count(earlier.word_{{ w }} & later.word_{{ w }})::SMALLINT
        {% endfor %}
    )::BIGINT AS count
FROM {{ candidates | ident }} AS sets
{% include "mining/counting/bitmaps/parents.sql" +%}
GROUP BY sets.{{ rowid }}
