"""Choose the layout and the columns: as told, or else where the evidence is strong."""

from collections.abc import Callable
from dataclasses import dataclass

from fimsql.errors import InputError, spell
from fimsql.input import names
from fimsql.input.layouts import evidence
from fimsql.input.layouts.advice import possible_readings, unclear
from fimsql.input.layouts.cell_lists import likely_separators
from fimsql.input.layouts.plan import Plan
from fimsql.input.table import Column, SourceTable
from fimsql.options.input import Input

# A table is plainly categorical when it has many rows and columns, and few values in each column.
_CATEGORICAL_ROWS, _CATEGORICAL_COLUMNS, _CATEGORICAL_VALUES = 200, 5, 15
# Fewer rows than this can look like padded baskets by chance.
_PADDED_ROWS = 20
_NESTED = ("struct", "map", "list", "array", "union")


def choose_plan(
    source: SourceTable, options: Input, carried: list[Column], *, only_long: bool = False
) -> Plan:
    """With `only_long`, no other layout is offered where the choice is not plain."""
    if source.bare:
        return Plan("baskets", source.columns[:1], source.columns[1:2], carried)
    key = list(dict.fromkeys(source.column(name) for name in options.basket))
    item = None if options.item is None else source.column(options.item)
    if item in key:
        raise InputError(f"{spell('basket')} and {spell('item')} both name {options.item!r}.")
    taken = {*key, item, *carried, *(source.column(name) for name in options.ignore)}
    free = [column for column in source.columns if not (column in taken or column.is_spare)]
    plan = _Chooser(source, options, key, item, carried, free).choose()
    if plan is None:
        options = options.changed(layout="long") if only_long else options
        raise unclear(
            source,
            "It is not plain where the baskets and items are.",
            possible_readings(source, options, key, item, free) if free else (),
        )
    for column in plan.items:
        if column.type in _NESTED:
            fields = [
                each.title
                for each in source.columns
                if each.name.startswith(f"{column.name}.") and each.type not in _NESTED
            ]
            fields.sort(key=lambda title: not names.names_item(title.rpartition(".")[2]))
            raise unclear(
                source,
                f"The column {column.title!r} holds nested values. Items must be plain ones.",
                [(f"If {title!r} are the items", {"item": title}) for title in fields[:5]],
            )
    return plan


@dataclass
class _Chooser:
    source: SourceTable
    options: Input
    key: list[Column]
    item: Column | None
    carried: list[Column]
    # The columns that no option has spoken for.
    free: list[Column]

    def choose(self) -> Plan | None:
        layout = self.options.layout
        if layout in ("onehot", "categorical"):
            return self._column_per_item(layout)
        if self._are_movielens_ratings():
            return Plan("long", self.free[:1], self.free[1:2], self.carried)
        if item := self.item or self._item_column():
            return self._single_item_column(item)
        numbered = self._called(names.names_numbered_item)
        if layout != "long" and len(numbered) > 1 and not self._all_flags(numbered):
            unused = [column for column in self.free if column not in numbered]
            return Plan("baskets", self.key, numbered, self.carried, unused)
        if layout is None and self._are_unnamed_items():
            layout = "baskets"
        if layout == "baskets":
            return self._column_per_item(layout)
        if layout is None and self.source.has_header and not self.options.item_separator:
            plan = self._column_per_item("onehot")
            if plan and len(plan.items) > 1 and self._all_flags(plan.items):
                return plan
            plan = self._column_per_item("categorical")
            if plan and (self.source.layout or (not self.key and self._few_values(plan.items))):
                return plan
        return None

    def _item_column(self) -> Column | None:
        called = self._called(names.names_item)
        if len(self.free) > 2 and called and self._called(names.names_numbered_item):
            return None
        lists = [column for column in self.free if column.is_list]
        if found := _only(called, "item") or (None if called else _only(lists)):
            return found
        if len(self.free) == 1 and (self.key or self.options.layout != "long"):
            told = bool(self.key or self.options.layout or self.options.item_separator)
            return self.free[0] if told or self._holds_lists(self.free[0]) else None
        if len(self.free) == 2 and not self.key:
            first, second = self.free
            told = self.options.layout == "long" or bool(self.options.item_separator)
            is_id = names.names_identifier(first.title) or names.names_index(first.title)
            if (told and not names.names_identifier(second.title)) or self._is_headless_long():
                return second
            may_be_key = is_id or not self.source.has_header or self.options.layout == "baskets"
            if may_be_key and self._holds_lists(second):
                return second
        return None

    def _single_item_column(self, item: Column) -> Plan | None:
        others = [column for column in self.free if column != item]
        called = [each for each in others if names.names_basket(each.title)]
        named = _only([each for each in called if self.source.sample[each]] or called, "basket")
        key = self.key or ([named] if named else [])
        layout = self.options.layout
        if item.is_list or self.options.item_separator or layout == "baskets":
            return Plan("baskets", key, [item], self.carried)
        if not key and len(others) == 1:
            told = self.item or layout or not self.source.has_header
            key = others if told or names.names_identifier(others[0].title) else []
        if key:
            return Plan("long", key, [item], self.carried)
        ids = [column for column in others if names.names_identifier(column.title)]
        if layout is None and all(map(self._is_distinct, ids)) and self._holds_lists(item):
            return Plan("baskets", [], [item], self.carried)
        return None

    def _column_per_item(self, layout: str) -> Plan | None:
        """Take every column for items, apart from those that label the rows."""
        labels = [column for column in self.free if self._labels_rows(column, layout)]
        items = [column for column in self.free if column not in labels]
        if layout == "baskets" and items and self.source.delimiter:
            # A long basket further down may fill the columns that start empty.
            last = self.source.columns.index(items[-1])
            spare = [each for each in self.source.columns[last:] if each.is_spare]
            items += [each for each in spare if each.title != self.options.file_column]
        ids = [
            each for each in labels if names.names_basket(each.title) and self.source.sample[each]
        ]
        key = self.key or ids[:1]
        unused = [column for column in labels if column not in key]
        return Plan(layout, key, items, self.carried, unused) if items else None

    def _labels_rows(self, column: Column, layout: str) -> bool:
        values = self.source.sample[column]
        leads = column == self.source.columns[0]
        if names.names_index(column.title) or not column.title:
            return leads or self._is_distinct(column)
        if layout == "onehot" and names.are_flags(values):
            return leads and names.names_identifier(column.title) and self._is_distinct(column)
        if layout == "onehot" and names.names_basket(column.title):
            return True
        is_id = names.names_identifier(column.title) or (layout == "onehot" and leads)
        return is_id and self._is_distinct(column)

    def _is_headless_long(self) -> bool:
        """Ids are numbered and stand together, and the rows of an item do not."""
        ids, items = (self.source.sample[column] for column in self.free)
        numbered = all(map(names.has_digit, ids)) and evidence.comes_in_runs(ids)
        scattered = len(set(items)) < len(items) and not evidence.comes_in_runs(items)
        return not self.source.has_header and numbered and scattered

    def _are_movielens_ratings(self) -> bool:
        """Its lines are user::movie::rating::time, and no other common file has that delimiter."""
        untold = not (self.key or self.item or self.source.has_header)
        numbers = [each for each in self.free if evidence.are_numbers(self.source, each)]
        return self.source.delimiter == "::" and untold and len(numbers) == len(self.free) == 4

    def _are_unnamed_items(self) -> bool:
        """pandas and R number the columns of a frame that was made from lists."""
        columns = [each for each in self.free if not names.names_index(each.title)]
        unnamed = all(each.title.lstrip("V").isdecimal() for each in columns)
        enough = len(self.source.rows) > _PADDED_ROWS and len(columns) > 2
        return unnamed and enough and evidence.are_padded_baskets(self.source, columns)

    def _called(self, test: Callable[[str], bool]) -> list[Column]:
        return [column for column in self.free if test(column.title)]

    def _is_distinct(self, column: Column) -> bool:
        return evidence.is_distinct(self.source, column)

    def _holds_lists(self, column: Column) -> bool:
        return column.is_text and bool(likely_separators(self.source.sample[column]))

    def _all_flags(self, columns: list[Column]) -> bool:
        return all(names.are_flags(self.source.sample[column]) for column in columns)

    def _few_values(self, columns: list[Column]) -> bool:
        samples = [self.source.sample[column] for column in columns]
        return (
            len(columns) >= _CATEGORICAL_COLUMNS
            and max(map(len, samples)) >= _CATEGORICAL_ROWS
            and all(len(set(values)) <= _CATEGORICAL_VALUES for values in samples)
            # Numbers could as well be quantities of items.
            and sum(all(map(str.isdecimal, values)) for values in samples) < len(samples) / 2
            and not self._called(names.names_basket)
            and not self._called(names.names_item)
        )


def _only(columns: list[Column], preferred: str | None = None) -> Column | None:
    """Return the only column, or the only one with the very name that we use ourselves."""
    columns = [each for each in columns if names.fold(each.title) == preferred] or columns
    return columns[0] if len(columns) == 1 else None
