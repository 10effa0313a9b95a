{# The one output value describes a view's query at each step of its planning. #}
EXPLAIN EXTENDED SELECT * FROM {{ table | ident }}
