"""Take items to a level, call them by their labels, and add their ancestors to each basket."""

from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, UnclearInput, counted, spell
from fimsql.input import BasketRows
from fimsql.input.names import has_digit
from fimsql.notices import log
from fimsql.options.questions import Naming
from fimsql.prepare.lookups import read_labels, read_taxonomy


@dataclass(frozen=True)
class Named:
    rows: Table
    # (id, name), if items were renamed; and (item, other) for each item and ancestor, both ways.
    names: Table | None = None
    related: Table | None = None


def name_items(
    scratch: Scratch,
    read: BasketRows,
    naming: Naming,
    *,
    typed_in: bool = False,
    known: Table | None = None,
) -> Named:
    """Items that were `typed_in` may be given by name as well as by id. The `known` items are
    those of the rules that the rows will meet.
    """
    rows = read.table
    parents, titles = read_taxonomy(scratch, naming)
    levels, labels = read_labels(scratch, naming)
    labels = labels or read.labels
    if levels:
        rows = _at_level(scratch, rows, levels, naming.level, typed_in)
    if not (parents or labels):
        return Named(rows)
    if labels and typed_in:
        rows = scratch.view("prepare/naming/as_ids.sql", rows=rows, labels=labels)
    lineage = scratch.create(
        "prepare/naming/ancestors.sql",
        rows=rows,
        parents=parents,
        item_type=scratch.engine.column_types(rows)["item"],
    )
    if parents and naming.parent_prefix is None:
        _check_kinds_of_id(scratch, lineage, parents, titles)
    closure = parents and scratch.create(
        "prepare/naming/closure.sql", parents=parents, lineage=lineage
    )
    in_a_cycle, with_parent, named_twice, with_label = scratch.row(
        "prepare/naming/faults.sql", lineage=lineage, closure=closure, labels=labels
    )
    if in_a_cycle is not None:
        raise InputError(f"In the taxonomy, {in_a_cycle!r} is its own ancestor. Break the cycle.")
    if named_twice is not None:
        raise InputError(f"The labels give {named_twice!r} more than one name. Keep one.")
    for option, listed in (("taxonomy", with_parent), ("labels", with_label)):
        if listed == 0 and getattr(naming, option) is not None:
            log.warning("No item of the source is in the first column of %s.", spell(option))
    names = scratch.create(
        "prepare/naming/names.sql", lineage=lineage, labels=labels, known=read.labels and known
    )
    return Named(
        scratch.create(
            "prepare/naming/rows.sql", rows=rows, lineage=lineage, names=names, ancestors=parents
        ),
        names,
        closure and scratch.create("prepare/naming/related.sql", closure=closure, names=names),
    )


def _check_kinds_of_id(scratch: Scratch, lineage: Table, parents: Table, titles: list[str]) -> None:
    """Product 2 is not aisle 2, though in a column called `parent` it is."""
    if titles and "parent" in titles[1].lower():
        return
    is_item, is_child = scratch.row(
        "prepare/naming/shared_ids.sql", lineage=lineage, parents=parents
    )
    prefix = f"{titles[1]}=" if titles and not has_digit(titles[1]) else "parent="
    problem = f"In the taxonomy, the id {is_item or is_child!r} is both a parent and an item."
    if is_item and titles:
        raise UnclearInput(
            problem,
            [
                ("If parents have ids of their own", {"parent_prefix": prefix}),
                ("If it is one and the same", {"parent_prefix": ""}),
            ],
        )
    if is_item or (is_child and titles):
        remedy = f"If parents have ids of their own, give {spell('parent_prefix', prefix)}."
        log.warning("%s %s", problem, remedy)


def _at_level(
    scratch: Scratch, rows: Table, levels: Table, title: str | None, typed_in: bool
) -> Table:
    """Put each item's level in its place. An item with several counts as each of them."""
    item_type = scratch.engine.column_types(rows)["item"]
    values = {"rows": rows, "levels": levels, "item_type": item_type, "typed_in": typed_in}
    known = scratch.create("prepare/naming/item_levels.sql", **values)
    placed, unplaced, example = scratch.row("prepare/naming/without_level.sql", known=known)
    if unplaced and not placed:
        raise InputError(
            f"No item of the source, such as {example!r}, has a {title!r} in {spell('labels')}. "
            "Put their ids in its first column, or in one with the item column's name."
        )
    if unplaced:
        left_out = counted(unplaced, "item")
        log.warning(
            "Left out %s with no %r in %s, such as %r.", left_out, title, spell("labels"), example
        )
    return scratch.view("prepare/naming/at_level.sql", rows=rows, known=known)
