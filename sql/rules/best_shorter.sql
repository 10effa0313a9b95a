{# Reads rules paired with their shorter rules. One output row is a rule, with the best confidence
   that any proper subset of its antecedent has for the same consequent. #}
SELECT
    pairs.antecedent_key,
    pairs.consequent_key,
    {% if known %}
    max(greatest(wholes.count / antecedents.count, known.confidence)) AS confidence
    {% else %}
    max(wholes.count / wholes.baskets) AS confidence
    {% endif %}
FROM {{ pairs | ident }} AS pairs
JOIN {{ keyed | ident }} AS wholes ON wholes.key = {{ xor("shorter_key", "pairs.consequent_key") }}
{% if known %}
JOIN {{ keyed | ident }} AS antecedents ON antecedents.key = shorter_key
JOIN {{ known | ident }} AS known
    ON known.antecedent_key = shorter_key AND known.consequent_key = pairs.consequent_key
{% endif %}
GROUP BY pairs.antecedent_key, pairs.consequent_key
