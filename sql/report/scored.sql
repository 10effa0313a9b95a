{# Reads rules with their groups. One output row is a rule with its items as text, the counts of its sides,
   which a saved file need not have, and its evidence. Rules that were mined without that get it against
   the rules with one item fewer that are among them, or else against the consequent's usual share. #}
{% from "rules/measures.sql" import evidence %}
WITH sides AS (
    SELECT
        group_id, baskets,
        CAST(antecedent AS VARCHAR[]) AS antecedent,
        CAST(consequent AS VARCHAR[]) AS consequent,
        {{ columns | reject("in", ("evidence", "antecedent_count", "consequent_count")) | map("ident") | join(", ") }},
        {% if "antecedent_value" in columns and "consequent_value" in columns and "value" not in columns %}
        antecedent_value + consequent_value AS value,
        {% endif %}
        len(antecedent) + len(consequent) AS size,
        {% if "antecedent_count" in columns and "consequent_count" in columns %}
        antecedent_count,
        consequent_count,
        {% else %}
        round(count / nullif(confidence, 0)) AS antecedent_count,
        round(baskets * confidence / nullif(lift, 0)) AS consequent_count,
        {% endif %}
        consequent_count::DOUBLE / nullif(baskets, 0) AS usual,
        {% if "evidence" in columns %}
        evidence
        {% else %}
        -- Only the baskets that were looked at are evidence.
        {{ "sample_baskets::DOUBLE / baskets" if estimated else 1 }} AS seen,
        list_transform(antecedent, lambda item: {{ item_key(0, "group_id", "item") }}) AS item_keys,
        xor(list_bit_xor(item_keys), hash(consequent)) AS key
        {% endif %}
    FROM {{ rules | ident }} AS rules
)
{% if "evidence" in columns %}
SELECT * FROM sides
{% else %}
SELECT * EXCLUDE (seen, item_keys, key, rate), seen * {{ evidence("count", "antecedent_count", "rate") }} AS evidence
FROM (
    SELECT sides.*, coalesce(shorter.confidence, usual) AS rate
    FROM sides
    LEFT JOIN (
        SELECT longer.key, max(sides.confidence) AS confidence
        FROM (SELECT key, xor(key, unnest(item_keys)) AS shorter_key FROM sides WHERE len(item_keys) > 1) AS longer
        JOIN sides ON sides.key = shorter_key
        GROUP BY longer.key
    ) AS shorter USING (key)
)
{% endif %}
