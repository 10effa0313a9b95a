"""`Itemsets` and `Rules`, and the steps that lead on from them: to rules, and to a report."""

from os import PathLike
from typing import TYPE_CHECKING, Any

from fimsql.api.run import Kind, chosen, finish, items_and_pairs
from fimsql.apply.change import tally
from fimsql.engines.choosing import scratches
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, OptionError, spell
from fimsql.estimates.scale import Scale
from fimsql.input import SourceTable
from fimsql.input.names import RULE_COLUMNS
from fimsql.options.algorithm import Algorithm
from fimsql.options.changes import Holdout
from fimsql.options.declare import method_takes
from fimsql.options.input import Input
from fimsql.options.questions import Naming, Questions
from fimsql.options.requests import (
    DerivedPageRequest,
    ItemsetRequest,
    PageRequest,
    ReportRequest,
    RuleRequest,
)
from fimsql.options.thresholds import Thresholds
from fimsql.prepare.catalogue import Catalogue
from fimsql.prepare.groups import Groups
from fimsql.results.mined import (
    ITEMSET_DETAILS,
    RULE_DETAILS,
    Basis,
    MinedResult,
    changes_details,
    presented,
)
from fimsql.results.saved import (
    CHANGE_COLUMNS,
    check_complete,
    own_columns,
    read_saved,
    split_groups,
)
from fimsql.rules.derive import derive_rules
from fimsql.rules.ranking import ITEMSET_ORDER, RULE_ORDER

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# What can still be asked once the itemsets are mined.
AFTER_MINING = ("top", "sort", "contains", "exclude", "min_length", "table", "query")


class Rules(MinedResult):
    """Association rules with their counts and measures. The best come first."""

    noun = "rule"

    def plot(self, path: str | PathLike[str] | None = None) -> "Figure":
        """Draw support against confidence, or a change's two sides. This needs the `plot` extra."""
        from fimsql.plots.results import plot_rules

        return plot_rules(self, path)

    @method_takes(PageRequest)
    def report(self, request: PageRequest) -> None:
        """Write one HTML page to explore and share. This needs the `plot` extra."""
        from fimsql.report.page import write_page  # Slow to import, and mining does without it.

        write_page(self, request.path, request)


class Itemsets(MinedResult):
    """Frequent itemsets: `itemset`, `size`, `count` and `support`. The commonest come first."""

    noun = "itemset"

    def plot(self, path: str | PathLike[str] | None = None) -> "Figure":
        """Draw the supports of the first itemsets as bars. This needs the `plot` extra."""
        from fimsql.plots.results import plot_itemsets

        return plot_itemsets(self, path)

    @method_takes(DerivedPageRequest)
    def report(self, request: DerivedPageRequest) -> None:
        """Derive the rules, and write them as one HTML page. This needs the `plot` extra."""
        from fimsql.report.page import check_page, write_page  # Slow to import.

        check_page(request.path, self.reads)
        asked = ReportRequest.among(request.passed)
        with scratches(asked, self) as (kept, work):
            rules = derive(kept, work, self, asked)
        with rules:
            write_page(rules, request.path, request)


def restore(kind: type[Kind], kept: Scratch, opened: SourceTable) -> Kind:
    """Return a saved result as it was written."""
    table = read_saved(kept, opened)
    saved = split_groups(kept, table)
    stats: dict[str, Any] = {"baskets": saved.baskets, "min_count": saved.min_count}
    stats |= saved.groups.stats(kept, saved.table)
    if saved.baskets and (scale := Scale.behind(kept, saved.table)):
        stats |= scale.stats
    columns = kept.engine.column_types(table)
    by = [(title, "ASC") for title in saved.groups.titles]
    order = [*by, *(RULE_ORDER if kind is Rules else ITEMSET_ORDER)]
    details = RULE_DETAILS if kind is Rules else ITEMSET_DETAILS
    if columns.keys() >= CHANGE_COLUMNS:
        order, details = [("rank", "ASC"), *order], changes_details(kind is Rules)
        stats |= tally(kept, table)
    basis = None if kind is Rules else Basis(saved.table, saved.groups)
    return kind(kept, table, order, stats, details, basis)


def restore_saved(kept: Scratch, opened: SourceTable) -> Itemsets | Rules:
    if own_columns(opened) == RULE_COLUMNS:
        return restore(Rules, kept, opened)
    return restore(Itemsets, kept, opened)


def ranked(
    kind: type[Kind],
    kept: Scratch,
    judged: Table,
    groups: Groups,
    stats: dict[str, Any],
    asked: ItemsetRequest | None = None,
) -> Kind:
    """Make the result of judged rows. The surest change comes first, whichever its group."""
    table, _ = presented(kept, judged, groups, ())
    basis = None
    if kind is Itemsets:
        saved = split_groups(kept, table)
        basis = Basis(saved.table, saved.groups)
    return kind(kept, table, [("rank", "ASC")], stats, changes_details(kind is Rules), basis, asked)


def refuse_settled(names: list[str], what: str) -> None:
    for name in names:
        raise OptionError(
            f"{spell(name)} was settled when these {what} were mined. "
            "Leave it out, or give the baskets as the source."
        )


def derive(kept: Scratch, work: Scratch, itemsets: Itemsets, request: RuleRequest) -> Rules:
    """Return the rules of itemsets that were mined before."""
    given = request.given(Input, Thresholds, Questions, Naming, Algorithm, Holdout)
    refuse_settled([name for name in given if name not in AFTER_MINING], "itemsets")
    if not (basis := itemsets.basis):
        raise InputError(
            f"Rules need the count of every subset, and {spell('kind')}, {spell('contains')}, "
            f"{spell('top')} and a filter leave some out. "
            "Ask the same of the rules, with the baskets as source."
        )
    if basis.items is None:
        check_complete(work, basis.sets)
        if request.significance:
            raise OptionError(
                f"{spell('significance')} needs to know how many items the data has, and saved "
                "itemsets do not say. Give the baskets as the source."
            )
    if itemsets.asked and "min_length" not in request.passed:
        request = request.changed(min_length=itemsets.asked.min_length)
    items = work.view("prepare/items_of.sql", table=basis.sets, sides=["itemset"])
    request = Catalogue(work, items, where="among the frequent ones").resolved(request)
    groups = basis.groups.moved(kept.copy)
    baskets, distinct_items = itemsets.stats["baskets"], basis.items or 0
    # Measures and intervals come from the counts in the sample.
    scale = Scale.behind(kept, basis.sets)
    sets = work.view("estimates/unscaled.sql", itemsets=basis.sets) if scale else basis.sets
    rules = derive_rules(kept, sets, request, baskets, distinct_items, groups.count)
    table = chosen(kept, rules, request, bool(groups.keys), itemsets.stats)
    pairs = Basis(items_and_pairs(kept, sets), groups)
    return finish(Rules, kept, table, request, groups, dict(itemsets.stats), pairs, scale)
