{# The support step. Reads candidates, and whatever their plans hold of the baskets.
   One output row is a frequent set. It is perfect if its last item is in every basket that
   holds its prefix: then nothing that grows from it needs to be counted. #}
WITH supports AS (
    {% for plan in plans %}
    {{ fragment(plan.template("count"), plan=plan) | indent(4) }}
    {{ "UNION ALL" if not loop.last }}
    {% else %}
    -- No basket is long enough to hold a candidate.
    SELECT 0::BIGINT AS id, 0::BIGINT AS count
    {% endfor %}
)
SELECT
    supports.id,
    candidates.prefix,
    candidates.sibling,
    candidates.item,
    candidates.bit,
    supports.count,
    {{ skips_perfect | literal }} AND supports.count = candidates.prefix_count AS perfect
FROM {{ candidates | ident }} AS candidates
JOIN supports ON candidates.{{ rowid }} = supports.id
WHERE supports.count >= {{ min_count }}
