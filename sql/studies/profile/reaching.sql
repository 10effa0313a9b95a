{# Reads sets with a count. One output row is a threshold, and how many of them reach it. #}
SELECT thresholds.min_count, coalesce(sum(histogram.sets), 0) AS sets
FROM (SELECT unnest({{ counts | literal }}) AS min_count) AS thresholds
LEFT JOIN (SELECT count, count(*) AS sets FROM {{ sets | ident }} GROUP BY count) AS histogram
    ON histogram.count >= thresholds.min_count
GROUP BY thresholds.min_count
