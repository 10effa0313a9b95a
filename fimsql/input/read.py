"""The steps of reading: open the source, plan, load, tidy, filter, reshape and check."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, OptionError, UnclearInput, counted, spell
from fimsql.input.checks import Checks, scopes_of
from fimsql.input.cleaning import filled_down, without_missing, without_totals
from fimsql.input.grouping import find_key, with_keys
from fimsql.input.layouts.cell_lists import settle_cell_lists
from fimsql.input.layouts.choosing import choose_plan
from fimsql.input.layouts.plan import Plan
from fimsql.input.layouts.reshaping import reshape
from fimsql.input.names import ITEMSET_COLUMNS, fold, result_columns
from fimsql.input.numbers import decimal_mark
from fimsql.input.rows import BasketRows
from fimsql.input.sources import open_source
from fimsql.input.table import FILE_NUMBER, Column, SourceTable
from fimsql.input.where import filter_rows
from fimsql.notices import log
from fimsql.options.input import Input
from fimsql.options.questions import Naming


def read_source(
    scratch: Scratch,
    source: object,
    options: Input,
    *,
    by: Sequence[str] = (),
    known_items: Table | None = None,
) -> BasketRows:
    """Return a source's (basket, item) rows."""
    opened = open_source(scratch, source, options)
    return read_opened(scratch, opened, options, by=by, known_items=known_items)


def read_opened(
    scratch: Scratch,
    source: SourceTable,
    options: Input,
    *,
    by: Sequence[str] = (),
    value: str | None = None,
    known_items: Table | None = None,
) -> BasketRows:
    naming = options if isinstance(options, Naming) else Naming()
    label = naming.source_label
    level = naming.level if naming.labels is None else None
    options = options.changed(item=level) if level else options
    _refuse_misfits(source, options, [*by, *filter(None, [value, label])])
    keys, factors = [find_key(source, name) for name in by], _factors(source, value)
    groups = [key.columns[0] for key in keys if not key.is_expression]
    further = [*factors, *([source.column(label)] if label else [])]
    carried = [*(column for key in keys for column in key.columns), *further]
    plan = choose_plan(source, options, carried, only_long=bool(value or label))
    scopes = scopes_of(source, plan, options, groups)
    table, totals = _load(scratch, source, plan, options, scopes)
    plan = settle_cell_lists(scratch, table, source, plan, options)
    _require_a_row_for_each_item(plan, value, label)
    checks = Checks(scratch, source, plan, options)
    checks.check_layout()
    _announce(source, plan, options, totals)
    marks = {each: decimal_mark(scratch, table, each, source, options) for each in factors}
    if options.where and not plan.key:
        table = scratch.view("input/numbered.sql", table=table)
        plan = replace(plan, numbered=True)
    filtered = filter_rows(scratch, table, source, options)
    kept = [table, *filtered.values()][-1]
    kept, groups = with_keys(scratch, table, kept, source, options, keys)
    plan = replace(plan, carried=[*groups, *further])
    checks.check_ids(table, kept, scopes, groups)
    checks.check_values(kept, marks, len(factors))
    rows = reshape(scratch, kept, source, plan, options, known_items)
    checks.check_items(table, filtered, rows)
    dropped = dict(source.dropped)
    if totals:
        dropped["a total"] = dropped.get("a total", 0) + totals
    rows, labels = _split_off_labels(scratch, rows, plan) if label else (rows, None)
    titles = [each.title for each in groups]
    are_attributes = plan.layout == "categorical" and not plan.key
    return BasketRows(rows, dropped, titles, [marks[f] for f in factors], labels, are_attributes)


def open_table(scratch: Scratch, source: object) -> tuple[Table, SourceTable]:
    """Return a source as a plain table, and as opened. A text file's columns are all text."""
    try:
        opened = open_source(scratch, source, Input(layout="long"))
        return opened.load(opened.columns), opened
    except UnclearInput as error:
        # The options that it offers would apply to the baskets.
        raise InputError(error.problem) from error


def _refuse_misfits(source: SourceTable, options: Input, carried: Sequence[str]) -> None:
    titles = [column.title for column in source.columns]
    if not (options.item or options.layout):
        if own := result_columns(titles):
            kind = "itemsets" if own == ITEMSET_COLUMNS else "rules"
            raise InputError(
                f"These are {kind} that were mined before. Give the baskets as the source."
            )
        if "support" in titles and {"itemsets", "antecedents"} & set(titles):
            raise InputError(
                "These are itemsets or rules from mlxtend, without the counts that fimsql needs. "
                "Give the baskets as the source: the frame that mlxtend mined will do."
            )
    if not source.bare:
        return
    further = {fold(column.title) for column in source.columns[2:]}
    named = [*options.named_columns(), *options.ignore, *options.fill_down]
    for name in [*named, *(name for name in carried if fold(name) not in further)]:
        raise InputError(
            f"The source is a plain list of baskets, so it has no column {name!r}. "
            "Columns need a table, such as a file with a header."
        )
    if options.layout not in (None, "baskets"):
        raise InputError(
            f"The source is a plain list of baskets. Leave out {spell('layout', options.layout)}."
        )


def _require_a_row_for_each_item(plan: Plan, value: str | None, label: str | None) -> None:
    if value and plan.layout != "long":
        raise OptionError(
            f"{spell('value')} needs a row for each item, with what that item is worth. In the "
            f"{plan.layout} layout a row has many items, and its value would count once for each."
        )
    if label and plan.layout != "long":
        raise OptionError(
            f"{spell('label')} needs a row for each item, and in the {plan.layout} layout a row "
            f"has many. Give the names in a table of their own, with {spell('labels', 'FILE')}."
        )


def _split_off_labels(scratch: Scratch, rows: Table, plan: Plan) -> tuple[Table, Table]:
    """Return the rows without their last carried column, and the names that it gives the items."""
    values = {"rows": rows, "label": f"carried_{len(plan.carried)}"}
    types = scratch.engine.column_types(rows)
    labels = scratch.create("input/commonest_labels.sql", types=types, **values)
    return scratch.view("input/without_label.sql", **values), labels


def _factors(source: SourceTable, value: str | None) -> list[Column]:
    """Split a product of columns, unless the star is part of a column's name."""
    if not value:
        return []
    is_title = any(column.title.casefold() == value.casefold() for column in source.columns)
    return [source.column(name.strip()) for name in ([value] if is_title else value.split("*"))]


def _load(
    scratch: Scratch, source: SourceTable, plan: Plan, options: Input, scopes: list[Column]
) -> tuple[Table, int]:
    """Return the tidied table, and how many rows of totals it has lost."""
    filled = [source.column(name) for name in options.fill_down]
    needed = plan.columns() if plan.layout == "long" and not options.where else source.columns
    if source.is_outside and plan.layout == "long":
        needed = [*plan.columns(), *source.mentioned_in(options.condition or "")]
    by_file = [FILE_NUMBER] if filled and len(source.files) > 1 else []
    wanted = list(dict.fromkeys([*needed, *scopes, *filled, *by_file]))
    untrimmed = set(plan.items if plan.is_wide else ())
    with nullcontext() if plan.key and not filled else scratch.engine.keeping_order():
        table = source.load(wanted, untrimmed)
    table = without_missing(scratch, table, [c for c in wanted if c not in untrimmed], options)
    table, totals = without_totals(scratch, table, source, plan)
    return filled_down(scratch, table, source, filled), totals


def _announce(source: SourceTable, plan: Plan, options: Input, totals: int) -> None:
    for level, message in source.notices:
        log.log(level, "%s", message)
    if not source.bare and plan.adds_to(options):
        log.info("Reading %s.", plan.describe())
    if totals:
        log.warning("Left out %s labelled as a total.", counted(totals, "row"))
