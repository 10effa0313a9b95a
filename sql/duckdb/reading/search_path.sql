{# Where the connection looks for a table with no schema in its name. #}
SELECT current_setting('search_path')
