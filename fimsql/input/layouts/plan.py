"""How a table's columns make baskets."""

from collections import Counter
from dataclasses import dataclass, field

from fimsql.input.table import Column, SourceTable, titles
from fimsql.options.input import Input

# The separator of a list that is written like ["a", "b"]. No user's can hold a quote mark.
BRACKETS = '["'
_MANY_COLUMNS = 100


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

    @property
    def is_wide(self) -> bool:
        """DuckDB plans a function for each column in quadratic time, so these share a lambda."""
        return len(self.items) > _MANY_COLUMNS

    def columns(self) -> list[Column]:
        return list(dict.fromkeys([*self.key, *self.items, *self.carried]))

    def adds_to(self, options: Input) -> bool:
        """Tell whether the plan chose something that the options left open."""
        if self.unused or len(self.key) > len(options.basket):
            return True
        if self.layout in ("onehot", "categorical"):
            return options.layout is None
        return options.item is None or self.separator != options.item_separator

    def as_options(self, source: SourceTable, key: list[Column] | None = None) -> dict[str, object]:
        """Return the options that ask for this plan by name, or for one with another key."""
        key = self.key if key is None else key
        named = [source.option_for(column) for column in key]
        settings: dict[str, object] = (
            {"basket": named[0] if len(named) == 1 else named} if key else {}
        )
        if self.layout in ("onehot", "categorical"):
            return {**settings, "layout": self.layout}
        return settings | (
            {"item": source.option_for(self.items[0])} if len(self.items) == 1 else {}
        )

    def item_names(self, source: SourceTable) -> list[str]:
        """Name the item of each column. Columns that share a title stay apart."""
        counts = Counter(column.title for column in self.items)
        return [
            each.title
            if counts[each.title] == 1
            else f"{each.title} (column {source.columns.index(each) + 1})"
            for each in self.items
        ]

    def describe(self) -> str:
        key = f"baskets in {titles(self.key)}" if self.key else "one basket a row"
        many = f"{len(self.items)} columns"
        items = f"items in {titles(self.items) if len(self.items) == 1 else many}"
        if self.separator:
            items += (
                " as a list" if self.separator == BRACKETS else f" separated by {self.separator!r}"
            )
        unused = f", leaving out {titles(self.unused)}" if self.unused else ""
        return f"the {self.layout} layout: {key}, {items}{unused}"
