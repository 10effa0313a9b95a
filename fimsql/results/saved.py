"""Read back itemsets and rules that were written to a file or a table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, spell
from fimsql.estimates.scale import INTERVALS, SAMPLE_COLUMNS
from fimsql.input import open_source
from fimsql.input.files.json_records import NoRecords
from fimsql.input.names import result_columns
from fimsql.input.table import Column, SourceTable, columns_of, titles, typed_table
from fimsql.options.input import Input
from fimsql.options.questions import ITEMSET_VALUES, MEASURES, RULE_VALUES
from fimsql.prepare.groups import Groups, find_groups
from fimsql.rules.keys import key_itemsets

LISTS = frozenset({"itemset", "antecedent", "consequent"})
# What an evaluation or a comparison has beside the usual columns.
CHANGE_COLUMNS = frozenset({"baseline_count", "baseline_support", "change_p", "change", "rank"})
NUMBERS = {
    **dict.fromkeys(("baseline_support", "baseline_confidence", "baseline_lift"), "DOUBLE"),
    **dict.fromkeys(("holdout_confidence", "holdout_lift", "change_p"), "DOUBLE"),
    **dict.fromkeys(("baseline_count", "holdout_count", "rank"), "BIGINT"),
    "held": "BOOLEAN",
    **dict.fromkeys((*MEASURES, *ITEMSET_VALUES, *RULE_VALUES, *INTERVALS), "DOUBLE"),
    **dict.fromkeys(("count", "antecedent_count", "consequent_count"), "BIGINT"),
    "size": "INTEGER",
    "sample_baskets": "BIGINT",
    "miss_probability": "DOUBLE",
}


@dataclass(frozen=True)
class Saved:
    """A result's rows, with a `group` and that group's `baskets` in place of --by columns."""

    table: Table
    groups: Groups
    baskets: int
    min_count: int


def open_saved(scratch: Scratch, source: object, table: str | None) -> SourceTable:
    try:
        return open_source(scratch, source, Input(table=table, layout="long"))
    except NoRecords:
        # JSON with no rows has no columns either. Such a result is most often one of rules.
        none = scratch.view("results/saved/no_rules.sql")
        return typed_table(scratch, none, columns_of(scratch, none))


def own_columns(opened: SourceTable) -> frozenset[str] | None:
    """Return RULE_COLUMNS or ITEMSET_COLUMNS if the source is a saved result."""
    return result_columns(column.title for column in opened.columns)


def read_saved(kept: Scratch, opened: SourceTable) -> Table:
    """Return a saved result as a table like the one that it was written from."""
    own = own_columns(opened)
    if not own:
        raise InputError(
            "These are not saved itemsets or rules. Mine them first, and save them with "
            f"{spell('output', 'rules.parquet')}. The columns here are {titles(opened.columns)}."
        )
    columns = [
        each for each in opened.columns if not (each.is_spare or _numbers_rows(opened, each))
    ]
    table = opened.load(columns)
    by = _by_titles([column.title for column in columns])
    lists = [column for column in columns if column.title in own & LISTS]
    from_text = not lists[0].is_list
    types = {c.title: NUMBERS[c.title] for c in columns if c.title in NUMBERS.keys() - by}
    of_sample = {*SAMPLE_COLUMNS} if types.keys() & {*INTERVALS, *SAMPLE_COLUMNS} else set()
    for title in sorted(of_sample - types.keys()):
        raise InputError(
            f"These are estimates, but their column {title!r} is gone. Write them again."
        )
    values = {
        "table": table,
        "columns": columns,
        "item_type": from_text
        and kept.row("results/saved/item_type.sql", table=table, lists=lists)[0],
        "lists": lists,
        "types": types,
        "mark": "point" if opened.usual_mark == "point" else "both",
    }
    needed = own | of_sample
    if "baseline_count" in types:
        # Baskets that lack a rule's antecedent, or its whole group, give it no such figures.
        needed -= {"support", "confidence", "lift"}
    # A cast that fails would abort the caller's transaction, so look before casting.
    for title, written in kept.rows("results/saved/damaged.sql", needed=needed, **values):
        raise InputError(
            f"The saved result is damaged: its column {title!r} holds "
            f"{'an empty cell' if written is None else repr(written[:80])}. Write it again."
        )
    has_sides = {"antecedent_count", "consequent_count"} <= types.keys()
    return kept.create(
        "results/saved/typed.sql",
        nulls_hide_infinity=has_sides and not opened.delimiter,
        from_text=bool(opened.delimiter) or (from_text and not opened.padded),
        **values,
    )


def _numbers_rows(opened: SourceTable, column: Column) -> bool:
    """Tell the unnamed index that pandas or R adds, which would make a group of each row."""
    if not re.fullmatch(r"Unnamed: \d+|__index_level_\d+__", column.title):
        return False
    values = opened.sample[column]
    return len(set(values)) == len(values) and all(map(str.isdecimal, values))


def _by_titles(titles: Sequence[str]) -> list[str]:
    """Take the columns before the first list for --by columns."""
    own = result_columns(titles) or frozenset()
    leading = takewhile(lambda title: title not in own & LISTS, titles)
    return [title for title in leading if title not in own]


def split_groups(kept: Scratch, table: Table) -> Saved:
    """Turn the --by columns into groups, and work N out from the supports."""
    columns = kept.engine.column_types(table)
    by = _by_titles(list(columns))
    carried = kept.view("results/saved/carried.sql", table=table, by=by)
    groups = find_groups(kept, carried, by)
    has_leverage = {"leverage", "antecedent_count", "consequent_count"} <= columns.keys() - by
    results = kept.view(
        "results/saved/grouped.sql", results=carried, groups=groups, has_leverage=has_leverage
    )
    baskets, min_count, _ = kept.row("results/saved/totals.sql", results=results)
    return Saved(results, groups, baskets, min_count)


def check_complete(scratch: Scratch, itemsets: Table) -> None:
    """Raise unless every subset of every itemset is there, and all agree on N."""
    remedy = "Mine the rules from the source, or save all the itemsets unchanged."
    if not scratch.row("results/saved/totals.sql", results=itemsets)[2]:
        raise InputError(f"The counts and supports disagree about the number of baskets. {remedy}")
    with Scratch(scratch.engine) as work:
        keyed = key_itemsets(work, itemsets)
        for itemset, item in work.rows("results/saved/missing_subset.sql", keyed=keyed.table):
            subset = [other for other in itemset if other != item]
            raise InputError(
                f"Rules need the count of every subset, but these itemsets have {itemset} "
                f"and lack {subset}. {remedy}"
            )
