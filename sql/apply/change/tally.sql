{# Reads judged results. The one output row: how many are stronger, are weaker and, if that is asked, held. #}
SELECT
    count(*) FILTER (WHERE change = 'stronger'),
    count(*) FILTER (WHERE change = 'weaker'){{ ",\n    count(*) FILTER (WHERE held)" if with_held }}
FROM {{ results | ident }}
