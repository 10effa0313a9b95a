{# Reads the pairs that occur. One output row is an item and a possible companion, with the `strength` of the
   evidence that they attract each other or, if that is asked, repel. #}
{% from "rules/measures.sql" import log_likelihood_ratio %}
WITH met AS {{ not_materialized }}(
    SELECT prefix AS antecedent_id, item AS consequent_id, count FROM {{ pairs | ident }}
    UNION ALL
    SELECT item, prefix, count FROM {{ pairs | ident }}
),
{% if request.apart %}
-- Of the items that one never meets, the commonest have the most evidence. They lie among the first places,
-- past no more than its family and the items that it does meet, which include its kin.
reach AS (
    SELECT items.id AS antecedent_id, any_value(group_id) AS group_id,
        least(count(met.consequent_id) + any_value(family_size) + {{ request.top }}, any_value(places)) AS last_place
    FROM {{ items | ident }} AS items
    JOIN (SELECT group_id, max(place) AS places FROM {{ items | ident }} GROUP BY group_id) AS sizes USING (group_id)
    LEFT JOIN met ON met.antecedent_id = items.id
    WHERE may_have
    GROUP BY items.id
),
never_met AS (
    SELECT antecedent_id, consequent_id, 0 AS count
    FROM (
        SELECT antecedent_id, items.id AS consequent_id
        FROM (SELECT *, {{ unnest }}({{ series(1, "last_place") }}) AS place FROM reach) AS places
        JOIN {{ items | ident }} AS items USING (group_id, place)
    ) AS near
    ANTI JOIN met USING (antecedent_id, consequent_id)
),
{% endif %}
cells AS (
    SELECT
        antecedent_id, consequent_id, antecedents.baskets AS N, candidates.count AS a,
        antecedents.count AS nX, consequents.count AS nY, consequents.place
    FROM {{ "(SELECT * FROM met UNION ALL SELECT * FROM never_met)" if request.apart else "met" }} AS candidates
    {% if kin %}
    ANTI JOIN {{ kin | ident }} AS kin USING (antecedent_id, consequent_id)
    {% endif %}
    JOIN {{ items | ident }} AS antecedents ON antecedents.id = antecedent_id AND antecedents.may_have
    JOIN {{ items | ident }} AS consequents ON consequents.id = consequent_id AND consequents.may_be
    WHERE antecedents.family <> consequents.family
)
SELECT *, {{ log_likelihood_ratio("a", "nX", "(nY::DOUBLE / N)") }} AS strength
FROM cells
WHERE a::DOUBLE / nX {{ "<" if request.apart else ">" }} nY::DOUBLE / N
