{# Reads the distinct items. The output row is the commonest group of them that look alike: they
   differ only by case, by what is at their ends, or by how Unicode writes a letter. #}
{% set narrow = "0123456789abcdefghijklmnopqrstuvwxyz" %}
{% set full_width = "\uff10\uff11\uff12\uff13\uff14\uff15\uff16\uff17\uff18\uff19"
    ~ "\uff41\uff42\uff43\uff44\uff45\uff46\uff47\uff48"
    ~ "\uff49\uff4a\uff4b\uff4c\uff4d\uff4e\uff4f\uff50\uff51\uff52\uff53\uff54\uff55\uff56\uff57\uff58\uff59\uff5a" %}
{% set bare = replace_all("lower(item)", "^[\\p{Z}\\p{C}]+|[\\p{Z}\\p{C}.]+$", "") %}
WITH twins AS (
    SELECT min(item) AS one, max(item) AS another, sum(row_count) AS row_count
    FROM {{ item_rows | ident }}
    GROUP BY CASE
        -- Plain ASCII does without the slow steps.
        WHEN item >= '!' AND right(item, 1) > '.' AND length(item) = {{ byte_length }}(item) THEN lower(item)
        ELSE translate({{ composed(bare) }}, {{ full_width | literal }}, {{ narrow | literal }})
    END
    HAVING min(item) <> max(item)
)
SELECT one, another, count(*) OVER () AS groups
FROM twins
ORDER BY row_count DESC, one
LIMIT 1
