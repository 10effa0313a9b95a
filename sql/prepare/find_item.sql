{# One output row is an item as it is written: the one that was asked for, or else those most like it. #}
{% from "prepare/macros.sql" import as_type %}
{% set wanted %}lower({{ asked.strip() | literal }}){% endset %}
WITH known AS (
    SELECT DISTINCT CAST(item AS {{ TEXT }}) AS written FROM {{ items | ident }}
),
meant AS (
    SELECT written FROM known WHERE written = CAST({{ as_type(asked | literal, TEXT, item_type) }} AS {{ TEXT }})
    {% if names %}
    UNION ALL
    SELECT name FROM {{ names | ident }} SEMI JOIN known ON written = name
    WHERE id = {{ asked | literal }} AND id NOT IN (SELECT written FROM known)
    {% endif %}
),
alike AS (
    SELECT
        written,
        {{ likeness(trimmed("lower(written)"), wanted) }}
            + contains(lower(written), {{ wanted }})::INTEGER AS likeness
    FROM known
    WHERE NOT EXISTS (SELECT 1 FROM meant)
)
SELECT written, TRUE AS is_meant, 0 AS likeness FROM meant
UNION ALL
SELECT written, FALSE, likeness FROM alike WHERE likeness > 0.75
ORDER BY likeness DESC, written
LIMIT 3
