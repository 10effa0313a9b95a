"""Read back itemsets and rules that were written to a file or a table."""

from dataclasses import dataclass

from fimsql.engines.duckdb import DatabaseError
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, spell
from fimsql.input.table import SourceTable, titles
from fimsql.options.questions import MEASURES
from fimsql.questions.dataset import Segments
from fimsql.rules.keys import key_itemsets

ITEMSET_COLUMNS = frozenset({"itemset", "size", "count", "support"})
RULE_COLUMNS = frozenset({"antecedent", "consequent", "count", "support", "confidence", "lift"})
LISTS = ("itemset", "antecedent", "consequent")
INTEGERS = {"size": "INTEGER"} | dict.fromkeys(
    ("count", "antecedent_count", "consequent_count"), "BIGINT"
)
DOUBLES = (*MEASURES, "value", "antecedent_value", "consequent_value")

_A, _NX, _NY = (f"{name}::BIGINT" for name in ("count", "antecedent_count", "consequent_count"))
_N = "round(count::BIGINT / support::DOUBLE)"
INFINITE_WHEN = {"conviction": f"{_NY} < {_N}", "odds_ratio": f"{_NX} + {_NY} - {_A} < {_N}"}


@dataclass(frozen=True)
class Saved:
    """A result's rows, with a `segment` and that segment's `baskets` in place of --by columns."""

    table: Table
    segments: Segments
    baskets: int
    min_count: int


def holds(opened: SourceTable, columns: frozenset[str]) -> bool:
    return columns <= {column.title for column in opened.columns}


def read_saved(kept: Scratch, opened: SourceTable) -> Table:
    """Return a saved result as a table like the one that it was written from."""
    if not (holds(opened, ITEMSET_COLUMNS) or holds(opened, RULE_COLUMNS)):
        raise InputError(
            f"These are not saved itemsets or rules: the columns are {titles(opened.columns)}. "
            f"Mine them first, and save them with {spell('output', 'rules.parquet')}."
        )
    table = opened.load(opened.columns)
    first_list = next(column for column in opened.columns if column.title in LISTS)
    sides = frozenset({"antecedent_count", "consequent_count"})
    try:
        return kept.create(
            "saved",
            "questions/saved/typed.sql",
            table=table,
            columns=opened.columns,
            item_type=first_list.is_list
            or kept.row("questions/saved/item_type.sql", table=table, column=first_list.name)[0],
            lists=LISTS,
            integers=INTEGERS,
            doubles=DOUBLES,
            infinite_when=INFINITE_WHEN if first_list.is_list and holds(opened, sides) else {},
            from_csv=not first_list.is_list,
            decimal_comma=opened.decimal_comma,
        )
    except DatabaseError as error:
        reason = str(error).partition("\n")[0]
        raise InputError(f"The saved result is damaged. Write it again. ({reason})") from error


def split_segments(kept: Scratch, table: Table) -> Saved:
    """Take the columns before the first list for --by columns, and work N out from the supports."""
    columns = list(kept.engine.column_types(table))
    first = min(n for n, name in enumerate(columns) if name in (*LISTS, *INTEGERS, *DOUBLES))
    by = columns[:first]
    keys = [f"carried_{n}" for n in range(1, len(by) + 1)]
    carried = kept.view("carried", "questions/saved/carried.sql", table=table, by=by)
    segments = Segments()
    if by:
        counted = kept.create_counted(
            "segments", "questions/segment_keys.sql", rows=carried, keys=keys
        )
        segments = Segments(by, *counted)
    results = kept.view(
        "results",
        "questions/saved/segmented.sql",
        results=carried,
        keys=keys,
        segment_keys=segments.keys,
    )
    baskets, min_count, _ = kept.row("questions/saved/totals.sql", results=results)
    return Saved(results, segments, baskets, min_count)


def check_complete(scratch: Scratch, itemsets: Table) -> None:
    """Raise unless every subset of every itemset is there, and all agree on N."""
    remedy = "Mine the rules from the source, or save all the itemsets unchanged."
    if not scratch.row("questions/saved/totals.sql", results=itemsets)[2]:
        raise InputError(f"The counts and supports disagree about the number of baskets. {remedy}")
    with Scratch(scratch.engine) as work:
        keyed = key_itemsets(work, itemsets)
        for itemset, item in work.rows("questions/saved/missing_subset.sql", keyed=keyed.table):
            subset = [other for other in itemset if other != item]
            raise InputError(
                f"Rules need the count of every subset, but these itemsets have {itemset} "
                f"and lack {subset}. {remedy}"
            )
