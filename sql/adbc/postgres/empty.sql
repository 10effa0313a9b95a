{# Unlike TRUNCATE, this lets others read the old rows until the commit. #}
DELETE FROM {{ table | ident }}
