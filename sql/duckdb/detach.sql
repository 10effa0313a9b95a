{# Closes a DuckDB file that we opened. #}
DETACH {{ catalog | ident }}
