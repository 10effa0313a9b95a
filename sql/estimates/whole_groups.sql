{# Reads a scale. One output row is a group, with its N if the sample has all its baskets. #}
SELECT group_id, CASE WHEN miss_probability = 0 THEN baskets END FROM {{ scale | ident }}
