{# Sets where the connection looks for a table with no schema in its name. #}
SET search_path = {{ path | literal }}
