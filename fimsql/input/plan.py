"""How a table's columns make baskets."""

from dataclasses import dataclass, field

from fimsql.input.table import Column, titles
from fimsql.options.input import Input

# No separator that a user gives can hold a quote mark.
BRACKETS = '["'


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
    # Whether the rows already have their numbers, from before a filter took some out.
    numbered: bool = False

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
        key = f"baskets in {titles(self.key)}" if self.key else "one basket a row"
        many = f"{len(self.items)} columns"
        items = f"items in {titles(self.items) if len(self.items) == 1 else many}"
        if self.separator and self.separator != BRACKETS:
            items += f" separated by {self.separator!r}"
        unused = f", leaving out {titles(self.unused)}" if self.unused else ""
        return f"the {self.layout} layout: {key}, {items}{unused}"
