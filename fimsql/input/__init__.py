"""Turn any source into (basket, item) rows."""

from fimsql.input.read import open_table, read_source
from fimsql.input.rows import BasketRows

__all__ = ["BasketRows", "open_table", "read_source"]
