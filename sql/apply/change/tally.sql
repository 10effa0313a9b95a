{# Reads judged results. The one output row: how many are stronger, are weaker and, if that is asked, held or are untested. #}
SELECT
    count(*) FILTER (WHERE change = 'stronger'),
    count(*) FILTER (WHERE change = 'weaker'){{ "," if with_held }}
    {% if with_held %}
    count(*) FILTER (WHERE held),
    count(*) - count(held)
    {% endif %}
FROM {{ results | ident }}
