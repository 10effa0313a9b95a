"""Turn any source into (basket, item) rows."""

from fimsql.input.read import open_table, read_opened, read_source
from fimsql.input.rows import BasketRows
from fimsql.input.sources import open_source
from fimsql.input.table import SourceTable

__all__ = ["BasketRows", "SourceTable", "open_source", "open_table", "read_opened", "read_source"]
