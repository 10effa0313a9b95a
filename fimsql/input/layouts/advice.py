"""The ways to read a table whose layout is not plain, the likeliest first."""

from collections.abc import Iterable, Iterator, Sequence

from fimsql.errors import Reading, UnclearInput, spell
from fimsql.input import names
from fimsql.input.layouts import evidence
from fimsql.input.table import Column, SourceTable, titles
from fimsql.options.input import Input

_MOST_KEYS, _MOST_ITEMS, _MANY_COLUMNS = 2, 2, 5


def unclear(source: SourceTable, problem: str, readings: Iterable[Reading]) -> UnclearInput:
    """Stop with the columns, and with the options for each way to read them."""
    readings = list(readings)
    if source.header_unsure and not source.has_header:
        readings = [
            *((meaning, {**settings, "header_line": 0}) for meaning, settings in readings),
            *(
                (f"{meaning}, and line 1 is a header", {**settings, "header_line": 1})
                for meaning, settings in readings[:1]
            ),
        ]
    shown = [column for column in source.columns if not column.is_spare]
    naming = f"{spell('basket')} and {spell('item')} name them"
    return UnclearInput(f"{problem}\nThe columns are {titles(shown)}; {naming}.", readings)


def possible_readings(
    source: SourceTable, options: Input, key: list[Column], item: Column | None, free: list[Column]
) -> Iterator[Reading]:
    """Yield the likely readings of a table, given the columns that the caller has named."""
    long = list(long_readings(source, key, item, free)) if options.layout in (None, "long") else []
    if options.layout or item:
        yield from long
        return
    if len(free) == 1 and not key:
        spaced = ("If each line lists a basket, with spaces between items", {"item_separator": " "})
        single = ("If each line is a basket of one item", {"item_separator": "tab"})
        yield from [spaced, single] if " " in "".join(source.sample[free[0]]) else [single]
        return
    records = ("If each row is a record of attributes", {"layout": "categorical"})
    if any(names.names_item(column.title) for column in free):
        yield from [*long, records]
        return
    one_hot, padded = (
        list(_one_hot_readings(source, free)),
        list(_padded_readings(source, key, free)),
    )
    in_runs = bool(free) and evidence.comes_in_runs(source.sample[(key or free)[0]])
    has_id = bool(key) or any(names.names_identifier(column.title) for column in free)
    if one_hot and not (in_runs and has_id):
        yield from [*one_hot, records]
    elif padded and not _is_long(source, key, free):
        yield from [*padded, *long[:1]]
    elif len(free) >= _MANY_COLUMNS and not (in_runs or has_id):
        yield records
    else:
        yield from [*long, *padded, *one_hot, *[records] * source.has_header]


def long_readings(
    source: SourceTable, key: list[Column], item: Column | None, free: Sequence[Column]
) -> Iterator[Reading]:
    filled = [column for column in free if source.sample[column]] or list(free)
    called = [column for column in filled if names.mentions_item(column.title)]
    ids = [column for column in filled if column not in called] or filled
    keys = [key] if key else _likely_keys(source, ids)
    for columns in keys[:_MOST_KEYS]:
        others = [column for column in called or filled if column not in columns]
        others.sort(key=lambda column: _item_rank(source, column))
        for column in [item] if item else others[: _MOST_ITEMS if called else 1]:
            named = [source.option_for(each) for each in columns]
            settings: dict[str, object] = {"basket": named if named[1:] else named[0]}
            settings["item"] = source.option_for(column)
            yield f"If each row is one {column.title!r} in the basket {titles(columns)}", settings


def _likely_keys(source: SourceTable, columns: list[Column]) -> list[list[Column]]:
    def rank(column: Column) -> tuple[bool, ...]:
        values = source.sample[column]
        return (
            len(values) < 0.9 * len(source.rows),
            not names.names_basket(column.title),
            evidence.is_day(source, column) or names.names_amount(column.title),
            len(set(values)) == 1 or evidence.is_distinct(source, column),
            names.names_place(column.title),
            not (names.names_identifier(column.title) or names.names_customer(column.title)),
            not evidence.comes_in_runs(values),
        )

    if not columns:
        return []
    best, *others = sorted(columns, key=rank)
    keys = [[best], *([each] for each in others if names.names_basket(each.title))]
    # With no order number, a basket is usually what one customer bought on one day.
    day = next((each for each in others if evidence.is_day(source, each)), None)
    return [[best, day], *keys] if day and _spans_days(source, best, day) else keys


def _spans_days(source: SourceTable, key: Column, day: Column) -> bool:
    if names.names_customer(key.title) and names.fold(key.title) != "name":
        return True
    places = source.columns.index(key), source.columns.index(day)
    pairs = {
        (row[places[0]], str(row[places[1]]).split()[0]) for row in source.rows if row[places[1]]
    }
    return len(pairs) > len({id for id, _ in pairs})


def _item_rank(source: SourceTable, column: Column) -> tuple[bool, ...]:
    values = source.sample[column]
    return (
        len(values) < 0.9 * len(source.rows),
        evidence.is_day(source, column) or names.names_amount(column.title),
        not names.names_item(column.title),
        len(set(values)) == 1 or evidence.comes_in_runs(values),
        not names.mentions_item(column.title) and evidence.are_numbers(source, column),
    )


def _one_hot_readings(source: SourceTable, free: list[Column]) -> Iterator[Reading]:
    """The first column, and any that is named like an id, may label the rows."""
    numbers = [column for column in free if evidence.are_numbers(source, column)]
    cells = [value for column in numbers for value in source.sample[column]]
    zeros = sum(value.lower() in names.FALSE_WORDS for value in cells)
    absent = zeros + len(numbers) * len(source.rows) - len(cells)
    flags = [column for column in numbers if names.are_flags(source.sample[column])]
    others = [
        source.option_for(column)
        for column in free
        if column not in numbers
        and not (evidence.is_distinct(source, column) and column == source.columns[0])
    ]
    if absent < 0.1 * len(numbers) * len(source.rows) and len(flags) <= len(free) / 2:
        return
    if len(numbers) > 1 and len(others) < min(len(numbers), max(2, len(free) / 5)):
        meaning = "present or not" if flags == numbers else "and holds its quantity"
        yield (
            f"If each column is an item, {meaning}",
            {"layout": "onehot"} | ({"ignore": others} if others else {}),
        )


def _padded_readings(
    source: SourceTable, key: list[Column], free: list[Column]
) -> Iterator[Reading]:
    meaning = "If each row lists the items of a basket"
    settings: dict[str, object] = {"layout": "baskets"}
    if source.header_line:
        settings["header_line"] = source.header_line
    first, *rest = free
    labels = evidence.is_distinct(source, first) and set(source.sample[first]).isdisjoint(
        value for column in rest for value in source.sample[column]
    )
    if labels and not key and evidence.are_padded_baskets(source, rest):
        yield f"{meaning}, after its id", {**settings, "basket": source.option_for(first)}
    if evidence.are_padded_baskets(source, free) or (
        len(free) < _MANY_COLUMNS and not source.has_header
    ):
        yield meaning, settings


def _is_long(source: SourceTable, key: list[Column], free: list[Column]) -> bool:
    """Ids come in runs, and are numbered or else are no items. Whole rows seldom repeat."""
    ids = source.sample[(key or free)[0]]
    items = {value for column in free[not key :] for value in source.sample[column]}
    repeats = len({tuple(row) for row in source.rows}) < 0.9 * len(source.rows)
    numbered = all(map(names.has_digit, ids)) and len(set(ids)) < len(ids)
    unlike_items = not any(map(names.has_digit, items))
    in_runs = evidence.comes_in_runs(ids)
    return (numbered and (in_runs or unlike_items)) or (
        in_runs and items.isdisjoint(ids) and not repeats
    )
