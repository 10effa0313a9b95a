"""Call items by their labels, and add their ancestors to each basket."""

from collections.abc import Mapping
from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, UnclearInput, spell
from fimsql.input import open_table
from fimsql.input.names import has_digit
from fimsql.notices import log
from fimsql.options.questions import Naming


@dataclass(frozen=True)
class Named:
    rows: Table
    # (id, name), if items were renamed; and (item, other) for each item and ancestor, both ways.
    names: Table | None = None
    related: Table | None = None


def name_items(scratch: Scratch, rows: Table, naming: Naming, *, typed_in: bool = False) -> Named:
    """Items that were `typed_in` may be given by name as well as by id."""
    if not naming.given(Naming):
        return Named(rows)
    parents, titles = _read_pairs(
        scratch, "taxonomy", naming.taxonomy, ("child", "parent"), naming.parent_prefix
    )
    labels, _ = _read_pairs(scratch, "labels", naming.labels, ("id", "name"))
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
    for option, known in (("taxonomy", with_parent), ("labels", with_label)):
        if known == 0:
            log.warning("No item of the source is in the first column of %s.", spell(option))
    names = scratch.create("prepare/naming/names.sql", lineage=lineage, labels=labels)
    return Named(
        scratch.create("prepare/naming/rows.sql", rows=rows, lineage=lineage, names=names),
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


def _read_pairs(
    scratch: Scratch,
    option: str,
    source: object,
    titles: tuple[str, str],
    prefix: str | None = None,
) -> tuple[Table | None, list[str]]:
    """Return the pairs, and the titles of their columns if they come from a table."""
    if source is None:
        return None, []
    pairs = list(source.items()) if isinstance(source, Mapping) else source
    table, opened = open_table(scratch, pairs)
    columns = [column for column in opened.columns if not column.is_spare]
    by_title = {column.title.strip().lower(): column for column in columns}
    titled = by_title.keys() >= set(titles)
    if titled:
        columns = [by_title[title] for title in titles]
    if opened.bare:
        two_wide = scratch.row("prepare/naming/longest.sql", table=table)[0] <= 2
    else:
        two_wide = len(columns) == 2 and not any(column.is_list for column in columns)
    if not two_wide:
        raise InputError(
            f"{spell(option)} takes two columns, {titles[0]} and then {titles[1]}. If the table "
            "has more, give the two these names."
        )
    header = opened.padded and opened.has_header and not titled and [c.title for c in columns]
    stored = scratch.create(
        "prepare/naming/pairs.sql",
        table=table,
        columns=columns,
        header=header,
        listed=opened.bare,
        prefix=prefix or "",
    )
    return stored, [] if opened.bare else [column.title for column in columns]
