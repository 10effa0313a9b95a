{# The one output row, if there is a file at the URL, is all of its bytes. #}
SELECT content FROM read_blob({{ url | literal }})
