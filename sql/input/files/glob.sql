{# One output row is a file that matches a URL with wildcards. #}
SELECT file FROM glob({{ url | literal }}) ORDER BY file
