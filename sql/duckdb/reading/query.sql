{# The rows of the caller's own SELECT. #}
{{ query }}
