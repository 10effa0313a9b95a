"""`load`, which reads a saved result back."""

from typing import Any, TypeVar

from duckdb import DuckDBPyConnection

from fimsql.api.mined import Itemsets, Rules
from fimsql.api.scratches import scratches
from fimsql.engines.scratch import Scratch
from fimsql.input import SourceTable, open_source
from fimsql.input.files.json_records import NoRecords
from fimsql.input.names import RULE_COLUMNS
from fimsql.input.table import columns_of, typed_table
from fimsql.options.input import Input
from fimsql.options.resources import Resources
from fimsql.output.mined import RuleSource
from fimsql.questions.finishing import ITEMSETS, RULES, by_group
from fimsql.questions.saved import own_columns, read_saved, split_segments

Restored = TypeVar("Restored", Itemsets, Rules)


def load(
    source: object = None, *, connection: DuckDBPyConnection | None = None, table: str | None = None
) -> Itemsets | Rules:
    """Read itemsets or rules from where `write` or `to_table` put them, or from a frame."""
    with scratches(connection, Resources()) as (kept, work):
        opened = open_saved(work, source, table)
        if own_columns(opened) == RULE_COLUMNS:
            return restore(Rules, kept, opened)
        return restore(Itemsets, kept, opened)


def open_saved(scratch: Scratch, source: object, table: str | None) -> SourceTable:
    try:
        return open_source(scratch, source, Input(table=table, layout="long"))
    except NoRecords:
        # JSON with no rows has no columns either. Such a result is most often one of rules.
        none = scratch.view("none", "questions/saved/no_rules.sql")
        return typed_table(scratch, none, columns_of(scratch, none))


def restore(kind: type[Restored], kept: Scratch, opened: SourceTable) -> Restored:
    table = read_saved(kept, opened)
    saved = split_segments(kept, table)
    by = saved.segments.titles
    stats: dict[str, Any] = {"baskets": saved.baskets, "min_count": saved.min_count}
    if by:
        stats |= {"by": by, "segments": saved.segments.count}
    order = by_group(saved.segments, (RULES if kind is Rules else ITEMSETS).order)
    result = kind(kept, table, order, stats)
    if isinstance(result, Itemsets):
        result.rule_source = RuleSource(saved.table, saved.segments)
    return result
