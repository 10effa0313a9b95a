{# The first line that the CSV reader rejected, if any, other than one of spaces and tabs alone. #}
SELECT file_path, line, error_type, csv_line
FROM {{ rejects | ident }}
JOIN {{ scans | ident }} USING (scan_id, file_id)
WHERE NOT regexp_full_match(csv_line, '[\s\p{Z},;|]*')
ORDER BY file_path, line, error_type = 'MISSING COLUMNS'
LIMIT 1
