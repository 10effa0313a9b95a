"""Open Python baskets: an iterable of collections of items, or a mapping from ids to them."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from fimsql.engines.duckdb.values import common_type, is_missing
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.isolation import store_file
from fimsql.input.names import names_basket, names_item
from fimsql.input.table import SourceTable, bare_table


def open_lists(scratch: Scratch, source: Iterable[Any]) -> SourceTable:
    baskets = [
        _items(each) for each in (source.values() if isinstance(source, Mapping) else source)
    ]
    ids = list(source) if isinstance(source, Mapping) else list(range(1, len(baskets) + 1))
    if isinstance(source, Mapping) and _are_columns(list(map(str, ids))):
        raise InputError("A mapping goes from basket ids to items. For columns, pass a frame.")
    if _are_flags(baskets):
        raise InputError("These rows look one-hot. Pass them as a frame with a column per item.")
    id_type, as_id = common_type(ids)
    item_type, as_item = common_type(list(chain.from_iterable(baskets)))
    # A JSON file is the fastest way into the database that needs no other library.
    path = scratch.folder() / "baskets"
    with path.open("w", encoding="utf-8") as stream:
        for basket, items in zip(ids, baskets, strict=True):
            row = {"basket": as_id(basket), "items": [as_item(item) for item in items]}
            stream.write(json.dumps(row) + "\n")
    types = {"basket": id_type, "items": f"{item_type}[]"}
    return bare_table(
        scratch, store_file(scratch, "reading/read_lists.sql", path=path, types=types)
    )


def _are_columns(keys: list[str]) -> bool:
    return any(map(names_basket, keys)) and any(map(names_item, keys))


def _are_flags(baskets: list[list[Any]]) -> bool:
    """Tell rows of True and False, or of 0 and 1, from baskets of the two items 0 and 1."""
    if not all(item in (0, 1) for items in baskets for item in items):
        return False
    is_matrix = len(baskets) > 1 and len(set(map(len, baskets))) == 1 and len(baskets[0]) > 2
    return is_matrix or any(type(item).__name__ == "bool" for items in baskets for item in items)


def _items(basket: Any) -> list[Any]:
    if basket is None:
        return []
    if isinstance(basket, str | bytes | Mapping) or not isinstance(basket, Iterable):
        raise InputError(
            f"Each basket must be a list, tuple or set of items, not {basket!r:.60}. "
            "For rows with named fields, pass a pandas, Polars or Arrow frame."
        )
    return [item for item in basket if not is_missing(item)]
