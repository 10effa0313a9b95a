"""How DuckDB quotes names and text."""

from fimsql.engines.dialect import Dialect


class _DuckDB(Dialect):
    folder = "duckdb"
    title = "DuckDB 2"

    def _quoted(self, name: str) -> str:
        return '"' + name.replace('"', '""') + '"'

    def _text(self, text: str) -> str:
        return "'" + text.replace("'", "''").replace("\0", "' || chr(0) || '") + "'"


DUCKDB = _DuckDB()
