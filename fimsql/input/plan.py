"""How a table's columns make baskets, and what to say when that is not plain."""

import shlex
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fimsql.errors import InputError, on_command_line, spell
from fimsql.input.names import listing
from fimsql.input.table import Column, SourceTable
from fimsql.options.input import Input


@dataclass(frozen=True)
class Plan:
    layout: str
    # With no key, each row is a basket.
    key: list[Column]
    items: list[Column]
    carried: list[Column]
    # Columns that were passed over without being asked, such as an index.
    unused: list[Column] = field(default_factory=list)
    # What splits the item cell; BRACKETS if it is written like ["a", "b"].
    separator: str | None = None

    def columns(self) -> list[Column]:
        return list(dict.fromkeys([*self.key, *self.items, *self.carried]))

    def adds_to(self, options: Input) -> bool:
        """Tell whether the plan chose something that the options left open."""
        if self.unused or len(self.key) > len(options.basket):
            return True
        if self.layout in ("onehot", "categorical"):
            return options.layout is None
        return options.item is None or self.separator != options.item_separator

    def describe(self) -> str:
        key = f"baskets in {_titles(self.key)}" if self.key else "one basket a row"
        many = f"{len(self.items)} columns"
        items = f"items in {_titles(self.items) if len(self.items) == 1 else many}"
        if self.separator and self.separator != BRACKETS:
            items += f" separated by {self.separator!r}"
        unused = f", leaving out {_titles(self.unused)}" if self.unused else ""
        return f"the {self.layout} layout: {key}, {items}{unused}"


# No separator that a user gives can hold a quote mark.
BRACKETS = '["'


def unclear(
    source: SourceTable, problem: str, choices: Sequence[tuple[str, Mapping[str, object]]]
) -> InputError:
    """Stop with the columns and, for each way to read them, a description and its options."""
    lines = [problem, f"The columns are {_titles(source.columns)}."]
    for meaning, settings in choices:
        spelled = [spell(name, value) for name, value in settings.items()]
        if on_command_line.get():
            command = " ".join([shlex.join(["fimsql", *sys.argv[1:]]), *spelled])
            lines += [f"{meaning}:", f"  {_printable(command)}"]
        else:
            lines.append(f"{meaning}, add {', '.join(spelled)}")
    return InputError("\n".join(lines))


def _titles(columns: Sequence[Column]) -> str:
    return listing([column.title for column in columns])


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)
