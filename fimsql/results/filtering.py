"""Keep those rows of a result that meet a condition, or that have some items."""

from collections.abc import Mapping

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, OptionError
from fimsql.options.parsers import item, repeated, text
from fimsql.prepare.catalogue import Catalogue

_LISTS = ("antecedent", "consequent", "itemset", "items")


def filtered(
    kept: Scratch, table: Table, condition: str | None, asked: Mapping[str, object]
) -> tuple[Table, list[str]]:
    """Return the rows, and each filter in words."""
    columns = kept.engine.column_types(table)
    lists = [name for name in _LISTS if columns.get(name, "").endswith("[]")]
    named = {name: repeated(item)(name, each) for name, each in asked.items() if each is not None}
    for name in named:
        if not lists or name not in ("contains", *lists):
            raise OptionError(f"These rows have no items for {name}. Filter them by a condition.")
    values: dict[str, object] = dict.fromkeys([*asked, "is_hopeless"])
    if named:
        with Scratch(kept.engine) as work:
            items = work.create("prepare/items_of.sql", table=table, sides=lists)
            catalogue = Catalogue(work, items, where="in this result")
            for name, asked_for in named.items():
                values[name] = found = catalogue.find(name, asked_for, needed=False)
                # Any one consequent will do.
                if len(found) < (1 if name == "consequent" else len(asked_for)):
                    values["is_hopeless"] = True
            values["item_type"] = catalogue.item_type
    values |= {
        "table": table,
        "lists": lists,
        "condition": condition and text("condition", condition),
    }
    try:
        # Binding it first leaves a caller's transaction intact.
        kept.engine.relation(kept.render("results/filtered.sql", **values))
        table = kept.create("results/filtered.sql", **values)
    except DatabaseError as error:
        hint = " To pick by item, give contains, antecedent or consequent." * ("[]" in error.reason)
        raise OptionError(f"The condition does not work. {error.reason}{hint}") from error
    words = [
        *filter(None, [condition]),
        *(f"{name} {', '.join(each)}" for name, each in named.items()),
    ]
    return table, words
