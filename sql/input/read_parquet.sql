{# The rows of Parquet files. #}
SELECT * FROM read_parquet(
    {{ patterns | literal }},
    -- Otherwise later files are cast to the types of the first.
    union_by_name = {{ (patterns | length > 1) | literal }},
    hive_partitioning = {{ partitioned | literal }}, hive_types_autocast = FALSE
)
