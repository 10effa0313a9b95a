{# Reads rules. The one output row is their highest lift, or NULL if there are none. #}
SELECT max(lift) FROM {{ rules | ident }}
