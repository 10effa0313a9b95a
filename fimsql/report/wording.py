"""What the page says about its data and its limits. What is not known is left out."""

from collections.abc import Iterator

from fimsql.errors import counted
from fimsql.report.names import readable
from fimsql.report.selection import Selection
from fimsql.results.conditions import title_of, warnings
from fimsql.results.mined import MinedResult
from fimsql.thresholds.choosing import WEAK_LIFT

# Options with which a run does not count every frequent pair.
NARROWING = ("contains", "antecedent", "consequent", "taxonomy")


def baseline(rules: MinedResult) -> str:
    """Say where a change's other figure is from."""
    if "held" in rules.stats:
        return "when the rule was found"
    if "baseline" not in rules.stats:
        return "in the baseline"
    return f"in {' / '.join(map(readable, rules.stats['baseline'])) or 'the other baskets'}"


def are_weak(selection: Selection) -> bool:
    is_plain = not (selection.is_change or selection.repels)
    return is_plain and selection.best_lift is not None and selection.best_lift < WEAK_LIFT


def figures(rules: MinedResult) -> Iterator[tuple[int, str]]:
    """Yield the headline numbers, each with what it counts."""
    stats = rules.stats
    mined, estimated = "dropped" in stats, ", estimated" * stats.get("estimated", False)
    if stats["baskets"] or mined:
        partial = stats.get("by") and not mined
        yield stats["baskets"], ("Baskets in these groups" if partial else "Baskets") + estimated
    if stats.get("by"):
        yield stats["groups"], "Groups"
    elif "items" in stats:
        yield stats["items"], "Different items" + " in the sample" * bool(estimated)
    yield len(rules), "Rules found"
    if "held" in stats:
        yield stats["held"], "Rules that held" + " in other baskets" * ("holdout_baskets" in stats)
    elif "weaker" in stats:
        yield stats["stronger"] + stats["weaker"], "Clear changes"
    elif estimated:
        yield stats["sample_baskets"], "Baskets in the sample"
    elif rules and stats["min_count"] > 1 and "proven" not in stats:
        yield stats["min_count"], "Baskets or more behind each rule"


def notices(rules: MinedResult, selection: Selection, shown: int) -> Iterator[str]:
    """Yield what a reader must know before trusting the page."""
    if are_weak(selection):
        yield (
            f"The best lift is only {selection.best_lift:.2f}, so these rules say little: their "
            "items are together about as often as chance would have it."
        )
    yield from warnings(rules)
    if shown < len(rules):
        best = (
            "by change" if selection.is_change else f"by {title_of(selection.order[0][0]).lower()}"
        )
        turns = ", taken from each group in turn" if selection.groups.keys else ""
        yield (
            f"The table, the plot and the network hold the best {shown:,} of {len(rules):,} "
            f"rules, {best}{turns}. Filters and downloads have only those."
        )
    if rules.stats.get("estimated"):
        yield (
            "All figures are estimates from a sample of "
            f"{counted(rules.stats['sample_baskets'], 'basket')}. A rule's true confidence lies "
            f"between the low and high figures {100 - 100 * rules.stats['miss_probability']:g}% of "
            "the time. Rules near a threshold may be missing, or may not truly reach it."
        )
    elif rules.stats.get("exact") is False:
        yield (
            "The search used a sample, so some rules may be missing. "
            "The figures shown were counted in all the baskets."
        )


def empty_cell(rules: MinedResult) -> str:
    basis, stats = rules.basis, rules.stats
    if not (basis and rules.asked):
        return "these rules do not give the figures for that pair"
    if basis.has_rare_pairs:
        return "the pair is in few baskets, or none"
    if {*NARROWING} & {*rules.asked.given()} or basis.items is None or not stats["exact"]:
        return "the pair is in too few baskets, or that this search did not count it"
    if stats.get("own_counts"):
        return "the pair is in too few of the group's baskets"
    if stats.get("by") and stats["min_support"]:
        return f"the pair is in under {100 * stats['min_support']:g}% of the group's baskets"
    return f"the pair is in fewer than {counted(stats['min_count'], 'basket')}"
