"""Make baskets comparable with given rules or itemsets: in their items' type, names and groups."""

from dataclasses import dataclass, replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.input import BasketRows
from fimsql.input.names import listing
from fimsql.notices import log
from fimsql.options.questions import Naming
from fimsql.prepare.catalogue import Catalogue
from fimsql.prepare.counts import BasketCounts, count_baskets
from fimsql.prepare.naming import name_items
from fimsql.results.saved import Saved


@dataclass(frozen=True)
class Comparable:
    counts: BasketCounts
    # The baskets' rows under their names, but in their own type; and the items of the results.
    rows: Table
    catalogue: Catalogue
    # If the results hold ids and the baskets have labels, (id, item) for each of those ids.
    item_names: Table | None

    def named(self, results: Table) -> Table:
        """Return results with their items as the baskets have them."""
        if not self.item_names:
            return results
        scratch = self.catalogue.scratch
        values = {"results": results, "sides": _sides(scratch, results)}
        return scratch.create("apply/given/named_rules.sql", item_names=self.item_names, **values)


def items_of(work: Scratch, given: Saved) -> Table:
    sides = _sides(work, given.table)
    return work.create("prepare/items_of.sql", table=given.table, sides=sides)


def make_comparable(
    work: Scratch,
    read: BasketRows,
    given: Saved,
    items: Table,
    naming: Naming,
    *,
    typed_in: bool = False,
) -> Comparable:
    named = name_items(work, read, naming, typed_in=typed_in, known=items)
    catalogue, item_names = Catalogue(work, items, named.names, where="in the rules"), None
    values = {"items": items, "item_type": catalogue.item_type, "names": named.names}
    has_labels = named.names and (naming.labels is not None or naming.label)
    if has_labels and work.row("apply/given/holds_ids.sql", **values)[0]:
        item_names = work.create("apply/given/item_names.sql", **values)
        items = work.create("apply/given/distinct_items.sql", table=item_names)
        catalogue = replace(catalogue, items=items)
    keys = given.groups.keys
    rows = work.view(
        "apply/given/comparable_rows.sql",
        rows=named.rows,
        types=work.engine.column_types(named.rows),
        item_type=catalogue.item_type,
        group_keys=keys,
        key_types=keys and work.engine.column_types(keys),
    )
    # Trimming every row is slow, and seldom needed.
    if catalogue.item_type == work.engine.dialect.spelling("TEXT") and work.rows(
        "apply/given/spaced_differently.sql", rows=rows, items=items
    ):
        rows = work.view("apply/given/spaced_rows.sql", rows=rows, items=items)
    counts = count_baskets(work, rows, grouped=bool(keys))
    values = {"group_sizes": counts.group_sizes}
    for (count,) in work.rows("apply/given/without_rules.sql", **values) if keys else ():
        log.warning(
            "%s of the baskets meet no rule, as the rules have no group for their %s.",
            *(f"{count:,}", listing(given.groups.titles)),
        )
    return Comparable(counts, named.rows, catalogue, item_names)


def _sides(scratch: Scratch, results: Table) -> list[str]:
    of_rules = "antecedent" in scratch.engine.column_types(results)
    return ["antecedent", "consequent"] if of_rules else ["itemset"]
