"""Read the tables that describe items: the taxonomy, and the labels with their levels."""

from collections.abc import Mapping
from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, Reading, UnclearInput, spell
from fimsql.input import SourceTable, open_table
from fimsql.input.names import fold
from fimsql.input.table import Column
from fimsql.options.input import Input
from fimsql.options.questions import Naming


@dataclass(frozen=True)
class Lookup:
    scratch: Scratch
    option: str
    table: Table
    opened: SourceTable

    @classmethod
    def read(cls, scratch: Scratch, option: str, source: object) -> "Lookup":
        rows = list(source.items()) if isinstance(source, Mapping) else source
        return cls(scratch, option, *open_table(scratch, rows))

    @property
    def columns(self) -> list[Column]:
        return [column for column in self.opened.columns if not column.is_spare]

    def titled(self, title: str | None) -> Column | None:
        return next((c for c in self.columns if title and fold(c.title) == fold(title)), None)

    def named(self, name: str) -> Column:
        if self.opened.bare:
            raise InputError(f"{spell(self.option)} has no column {name!r}. Give it a header.")
        try:
            return self.opened.column(name)
        except InputError as error:
            raise InputError(f"In {spell(self.option)}: {error}") from None

    def two_columns(self, titles: tuple[str, str]) -> list[Column] | None:
        """Return the columns with these titles, or else the only two."""
        first, second = map(self.titled, titles)
        if first and second:
            return [first, second]
        if self.opened.bare:
            two_wide = self.scratch.row("prepare/naming/longest.sql", table=self.table)[0] <= 2
        else:
            two_wide = len(self.columns) == 2 and not any(each.is_list for each in self.columns)
        return self.columns if two_wide else None

    def pairs(
        self,
        columns: list[Column],
        *,
        has_titles: bool,
        prefix: str | None = None,
        keeps_same: bool = False,
    ) -> Table:
        """Return two columns as distinct rows of (item, other), by default where they differ."""
        may_be_data = self.opened.padded and self.opened.has_header and not has_titles
        return self.scratch.create(
            "prepare/naming/pairs.sql",
            table=self.table,
            columns=columns,
            header=may_be_data and [column.title for column in columns],
            listed=self.opened.bare,
            prefix=prefix or "",
            keeps_same=keeps_same,
        )


def read_taxonomy(scratch: Scratch, naming: Naming) -> tuple[Table | None, list[str]]:
    """Return (child, parent) pairs, and the titles of their columns if they come from a table."""
    if naming.taxonomy is None:
        return None, []
    lookup = Lookup.read(scratch, "taxonomy", naming.taxonomy)
    if not (columns := lookup.two_columns(("child", "parent"))):
        raise InputError(
            f"{spell('taxonomy')} takes two columns, child and then parent. If the table "
            "has more, give the two these names."
        )
    has_titles = bool(lookup.titled("child") and lookup.titled("parent"))
    pairs = lookup.pairs(columns, has_titles=has_titles, prefix=naming.parent_prefix)
    return pairs, [] if lookup.opened.bare else [column.title for column in columns]


def read_labels(scratch: Scratch, naming: Naming) -> tuple[Table | None, Table | None]:
    """Return the pairs (id, level), if a level was asked for, and the pairs that give names."""
    if naming.labels is None:
        return None, None
    lookup = Lookup.read(scratch, "labels", naming.labels)
    item = naming.item if isinstance(naming, Input) else None
    key = lookup.titled(item) or lookup.titled("id") or lookup.columns[0]
    if not (naming.label or naming.level):
        columns = lookup.two_columns(("id", "name")) or _ask_for_label(lookup, key)
        has_titles = bool(lookup.titled("id") and lookup.titled("name"))
        return None, lookup.pairs(columns, has_titles=has_titles)
    level, label = (name and lookup.named(name) for name in (naming.level, naming.label))
    return (
        lookup.pairs([key, level], has_titles=True, keeps_same=True) if level else None,
        lookup.pairs([level or key, label], has_titles=True) if label else None,
    )


def _ask_for_label(lookup: Lookup, key: Column) -> list[Column]:
    if lookup.opened.bare:
        raise InputError(f"{spell('labels')} takes two columns, id and then name, or a header.")
    readings: list[Reading] = []
    for column in [each for each in lookup.columns if each.is_text and each != key][:4]:
        values = lookup.opened.sample[column]
        if 2 * len(set(values)) > len(values):
            readings.append((f"If it is {column.title!r}", {"label": column.title}))
        else:
            readings.append((f"To mine each {column.title!r} as one item", {"level": column.title}))
    raise UnclearInput(
        f"{spell('labels')} has {len(lookup.columns)} columns, where two would be id and name. "
        f"Say which names the items, with {spell('label', 'COL')}.",
        readings,
    )
