"""What to say when the layout or the columns are not plain."""

import re
import shlex
import sys
from collections.abc import Iterable, Iterator

from fimsql.errors import InputError, on_command_line, spell
from fimsql.input import names
from fimsql.input.table import Column, SourceTable, titles
from fimsql.options.input import Input

# What the source would have to mean, and the options that say so.
Reading = tuple[str, dict[str, object]]

_NUMBER = re.compile(r"[-+]?[\d.,]+([eE][-+]?\d+)?")


def unclear(source: SourceTable, problem: str, readings: Iterable[Reading]) -> InputError:
    """Stop with the columns, and with the command for each way to read them."""
    lines = [problem, f"The columns are {titles(source.columns)}."]
    for meaning, settings in readings:
        spelled = [spell(name, value) for name, value in settings.items()]
        if on_command_line.get():
            command = " ".join([shlex.join(["fimsql", *sys.argv[1:]]), *spelled])
            lines += [f"{meaning}:", f"  {_printable(command)}"]
        else:
            lines.append(f"{meaning}, add {', '.join(spelled)}")
    return InputError("\n".join(lines))


def possible_readings(
    source: SourceTable, options: Input, key: list[Column], item: Column | None, free: list[Column]
) -> Iterator[Reading]:
    """Yield the likely readings of a table, given the columns that the caller has named."""
    is_open = options.layout is None and item is None
    items = [item] if item else [column for column in free if names.names_item(column.title)]
    flags = [column for column in free if names.are_flags(source.sample[column])]
    if is_open and len(source.columns) == 1:
        yield "If each line lists a basket, with spaces between items", {"item_separator": " "}
        yield "If each line is a basket of one item", {"layout": "baskets"}
        return
    # Many columns, and none that is called like an id or an item.
    records = is_open and not (items or key) and len(free) > 4
    records = records and not any(names.names_identifier(column.title) for column in free)
    if is_open and not items and len(flags) > len(free) / 2:
        others = [column.title for column in free if column not in flags]
        ignore: dict[str, object] = {"ignore": others} if others else {}
        yield "If each column is an item, present or not", {"layout": "onehot", **ignore}
    elif options.layout in (None, "long") and not records:
        yield from _long_readings(key, item, items or free[-1:], free)
    if is_open and not items:
        if not source.has_header:
            yield "If each row lists the items of a basket", {"layout": "baskets"}
        elif len(flags) <= len(free) / 2 and _may_be_quantities(source, free):
            yield "If each column is an item, and holds its quantity", {"layout": "onehot"}
    if is_open:
        yield "If each row is a record of attributes", {"layout": "categorical"}
    if records and source.has_header and len(flags) <= len(free) / 2:
        yield "If each row is one item of a basket", {"basket": "COLUMN", "item": "COLUMN"}


def _long_readings(
    key: list[Column], item: Column | None, items: list[Column], free: list[Column]
) -> Iterator[Reading]:
    others = [column for column in free if column not in items]
    keys = [key] if key else [[each] for each in others if names.names_basket(each.title)]
    if not keys and others:
        # With no order number, a basket is usually what one customer bought on one day.
        who = next((each for each in others if names.names_identifier(each.title)), others[0])
        days = [each for each in others if each != who and "date" in each.title.lower()]
        keys = [[who, day] for day in days[:1]] + [[who]]
    for columns in keys[:2]:
        for column in items[:3]:
            basket = [each.title for each in columns] if len(columns) > 1 else columns[0].title
            settings: dict[str, object] = {} if key else {"basket": basket}
            settings |= {} if item else {"item": column.title}
            yield f"If each row is one {column.title!r} in the basket {titles(columns)}", settings


def _may_be_quantities(source: SourceTable, columns: list[Column]) -> bool:
    """The first column, and any that is named like an id, may label the rows."""
    return all(
        _NUMBER.fullmatch(value) or names.are_flags([value])
        for column in columns[1:]
        if not names.names_identifier(column.title)
        for value in source.sample[column]
    )


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)
