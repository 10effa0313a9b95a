{# One row for each file at a URL, with all of its bytes. #}
SELECT filename, content FROM read_blob({{ url | literal }}) ORDER BY filename
