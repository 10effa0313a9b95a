"""Where the baskets are in a source."""

import codecs
import re
from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Options, Texts, option
from fimsql.options.parsers import one_of, repeated, text, whole_number

LAYOUTS = ("long", "baskets", "onehot", "categorical")
_LONGEST_DELIMITER = 4  # In bytes, which is the most that DuckDB takes.


def _layout(name: str, value: Any) -> str:
    layout: str = one_of(*LAYOUTS)(name, text(name, value).replace("-", "").replace("_", ""))
    return layout


def _separator(name: str, value: Any) -> str:
    separator = {"\\t": "\t", "tab": "\t", "space": " "}.get(text(name, value), str(value))
    if not separator or '"' in separator:
        raise OptionError(f"{spell(name)} takes text such as ';' or 'tab', not {value!r}.")
    return separator


def _delimiter(name: str, value: Any) -> str:
    delimiter = _separator(name, value)
    if len(delimiter.encode()) > _LONGEST_DELIMITER or {*delimiter} & {*"\r\n"}:
        raise OptionError(
            f"{spell(name)} takes up to {_LONGEST_DELIMITER} characters or 'tab', not {value!r}."
        )
    return delimiter


def _decimal_mark(name: str, value: Any) -> str:
    mark: str = one_of("point", "comma", "both")(
        name, {".": "point", ",": "comma"}.get(text(name, value), value)
    )
    return mark


def _pattern(name: str, value: Any) -> str:
    try:
        re.compile(re.sub(r"\\[pP]\{\w+\}", "a", text(name, value)))
    except re.error as error:
        raise OptionError(f"{spell(name)} takes a regular expression: {error}.") from None
    return str(value)


def _encoding(name: str, value: Any) -> str:
    try:
        "".encode(text(name, value))
        return codecs.lookup(value).name
    except LookupError:
        raise OptionError(
            f"{spell(name)} takes a name such as cp1252 or utf-16, not {value!r}."
        ) from None


class Columns(Options):
    title = "Input"

    basket: Texts = option(
        (), repeated(text), "COL", "The column that identifies a basket. Repeat for a compound key."
    )
    item: str | None = option(None, text, "COL", "The column that holds the items.")
    where: Texts = option(
        (),
        repeated(text),
        "SQL",
        'Keep the rows that meet a condition, such as "Quantity > 0". Repeat to require more.',
    )

    @property
    def condition(self) -> str | None:
        """All the `where` conditions as one. The line breaks end any comments in them."""
        conditions = [each for each in self.where if each]
        if len(conditions) > 1:
            return " AND ".join(f"(\n{each}\n)" for each in conditions)
        return conditions[0] if conditions else None


class Input(Columns):
    layout: str | None = option(
        None,
        _layout,
        "|".join(LAYOUTS),
        "A row is one item, a whole basket, a flag per item, or a record of attributes. "
        "Worked out where it is plain.",
    )
    item_separator: str | None = option(
        None, _separator, "TEXT", "What separates the items in a cell or on a line."
    )
    table: str | None = option(
        None, text, "NAME", "The table of a database, or the sheet of a workbook."
    )
    query: str | None = option(None, text, "SQL", "A SELECT to run on a database.")
    ignore: Texts = option(
        (), repeated(text), "COL", "A column that holds no items. Repeat for more."
    )
    fill_down: Texts = option(
        (),
        repeated(text),
        "COL",
        "Give this column's empty cells the value above. Repeat for more.",
    )
    item_pattern: str | None = option(
        None, _pattern, "REGEX", "An item's name is what the first group of this pattern matches."
    )
    missing: Texts = option(
        (),
        repeated(text),
        "TEXT",
        "Text that stands for an empty cell, such as NA. Repeat for more.",
    )
    file_column: str | None = option(
        None, text, "NAME", "Add a column of this name that holds each row's file name."
    )
    decimal_mark: str | None = option(
        None,
        _decimal_mark,
        "point|comma|both",
        "How numbers are written in text. Worked out for each column by default.",
    )
    bins: int = option(
        4,
        whole_number(0),
        "N",
        "Ranges to cut a numeric column into, in the categorical layout. 0 keeps every value.",
    )
    delimiter: str | None = option(
        None, _delimiter, "TEXT", "What separates the columns of a text file. Detected by default."
    )
    header_line: int | None = option(
        None,
        whole_number(0),
        "N",
        "The line that names the columns, or 0 if none does. Detected by default.",
    )
    encoding: str | None = option(
        None, _encoding, "NAME", "The encoding of a text file. Detected by default."
    )

    def check(self) -> None:
        if self.table and self.query:
            raise OptionError(f"Give {spell('table')} or {spell('query')}, not both.")
        for name, layouts in (("item", ("long", "baskets")), ("item_separator", ("baskets",))):
            if getattr(self, name) is not None and self.layout not in (None, *layouts):
                raise OptionError(
                    f"{spell(name)} has no meaning with {spell('layout', self.layout)}. "
                    "Leave one of them out."
                )

    @property
    def needs_columns(self) -> bool:
        return bool(self.named_columns()) or self.layout not in (None, "baskets")

    def named_columns(self) -> list[str]:
        """Return the basket and item columns that the caller named."""
        return [*self.basket, *([] if self.item is None else [self.item])]
