"""Turn any source into (basket, item) rows."""

from collections.abc import Sequence
from pathlib import Path

from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError
from fimsql.input.rows import BasketRows
from fimsql.options.input import Input

__all__ = ["BasketRows", "read_source"]


def read_source(
    scratch: Scratch, source: object, options: Input, *, carry: Sequence[str] = ()
) -> BasketRows:
    if isinstance(source, list):
        baskets = [list(basket) for basket in source]
        return BasketRows(scratch.create("rows", "input/first.sql", kind="lists", source=baskets))
    path = Path(str(source))
    if not path.exists():
        raise InputError(f"There is no file {str(path)!r}.")
    kind = path.name.removesuffix(".gz").rpartition(".")[2]
    define = scratch.view if kind == "parquet" else scratch.create
    basket, item = (*options.basket, "basket")[0], options.item or "item"
    table = define("rows", "input/first.sql", kind=kind, source=path, basket=basket, item=item)
    return BasketRows(table, [path])
