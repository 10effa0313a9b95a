"""What the page says about its data and its limits. What is not known is left out."""

from collections.abc import Iterator

from fimsql.errors import counted, redacted
from fimsql.options.requests import RuleRequest
from fimsql.report.names import readable
from fimsql.report.selection import Selection
from fimsql.results.display import cell
from fimsql.results.mined import MinedResult
from fimsql.thresholds.wording import proof, reach

MOST_FILES = 3
# Options with which a run does not count every frequent pair.
NARROWING = ("contains", "antecedent", "consequent", "taxonomy")


def title_of(column: str) -> str:
    titles = {"count": "Baskets", "antecedent_value": "Value of if", "fisher_p": "Fisher p"}
    titles["consequent_value"] = "Value of then"
    return titles.get(column, column.replace("_", " ").capitalize())


def sources(rules: MinedResult) -> str:
    """Name the input files without their folders, which are the author's own business."""
    names = list(dict.fromkeys(readable(file.name) for file in rules.reads.named_files()))
    more = len(names) - MOST_FILES
    return ", ".join(names[:MOST_FILES]) + (f" and {more:,} more" if more > 0 else "")


def figures(rules: MinedResult) -> Iterator[tuple[int, str]]:
    """Yield the headline numbers, each with what it counts."""
    stats = rules.stats
    mined, estimated = "levels" in stats, ", estimated" * stats.get("estimated", False)
    if stats["baskets"] or mined:
        partial = stats.get("by") and not mined
        yield stats["baskets"], ("Baskets in these groups" if partial else "Baskets") + estimated
    if stats.get("by"):
        yield stats["groups"], "Groups"
    elif "items" in stats:
        yield stats["items"], "Different items" + " in the sample" * bool(estimated)
    yield len(rules), "Rules found"
    if estimated:
        yield stats["sample_baskets"], "Baskets in the sample"
    elif rules:
        yield stats["min_count"], "Baskets or more behind each rule"


def notices(rules: MinedResult, selection: Selection, shown: int) -> Iterator[str]:
    """Yield what a reader must know before trusting the page."""
    if shown < len(rules):
        best = f"by {title_of(selection.order[0][0]).lower()}"
        turns = ", taken from each group in turn" if selection.groups.keys else ""
        yield (
            f"The table, the plot and the network hold the best {shown:,} of {len(rules):,} "
            f"rules, {best}{turns}. Search and filters look only at those."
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
    if not (basis and basis.request):
        return "the saved rules do not give the figures for that pair"
    if {*NARROWING} & {*basis.request.given()} or basis.items is None or not stats["exact"]:
        return "the pair is in too few baskets, or that this search did not count it"
    if stats.get("own_counts"):
        return "the pair is in too few of the group's baskets"
    if stats.get("by") and stats["min_support"]:
        return f"the pair is in under {100 * stats['min_support']:g}% of the group's baskets"
    return f"the pair is in fewer than {counted(stats['min_count'], 'basket')}"


def method(rules: MinedResult) -> Iterator[tuple[str, str]]:
    """Yield how the rules were found, as (what, how)."""
    stats = rules.stats
    if "proven" in stats:
        yield "Rules", f"Those with most evidence. {reach(stats)} {proof(stats)}"
    elif stats.get("min_support"):
        within = " of each group" if stats.get("by") else ""
        yield "Least support", f"{100 * stats['min_support']:g}% of the baskets{within}"
    elif stats.get("own_counts"):
        yield (
            "Least support",
            f"Chosen for each group, from {counted(stats['min_count'], 'basket')} up",
        )
    elif "levels" in stats:
        yield "Least support", counted(stats["min_count"], "basket")
    if rules.basis and isinstance(rules.basis.request, RuleRequest):
        yield from _conditions(rules.basis.request)
    if stats.get("max_length"):
        yield "Longest rule", counted(stats["max_length"], "item")
    for reason, rows in stats.get("dropped", {}).items():
        yield "Left out", f"{counted(rows, 'row')} ({reason})"
    if stats.get("estimated"):
        error = stats.get("max_error")
        yield "Search", "Estimated from a sample" + (f", within {100 * error:g}%" if error else "")
    elif "algorithm" in stats:
        yield "Search", f"{'Exact' if stats['exact'] else 'Sampled'} ({stats['algorithm']})"
    else:
        yield (
            "Search",
            "Read from a saved result, which does not say if it was sampled or cut short",
        )


def _conditions(asked: RuleRequest) -> Iterator[tuple[str, str]]:
    where = redacted(" and ".join(asked.where))
    yield "Least confidence", f"{100 * asked.min_confidence:g}%"
    conditions = {
        "Least lift": asked.min_lift and f"{asked.min_lift:g}",
        # A condition can read a file, and so give away its path.
        "Rows read": where and ("Those that met a condition" if {*where} & {*"/\\"} else where),
        "Every rule has": list(asked.contains),
        "The “if” side has": list(asked.antecedent),
        "The “then” side is among": list(asked.consequent),
        "Items ignored": list(asked.exclude),
        "Kept": asked.top and f"The top {asked.top:,}{' per group' * bool(asked.by)}",
        "Itemsets": asked.kind != "all" and f"Only {asked.kind} ones",
        "Redundant rules": asked.non_redundant and "Left out",
        "Significance level": asked.significance and f"{asked.significance:g}",
        "Value": asked.value and f"The sum of {asked.value}",
    }
    yield from ((what, cell(what, how)) for what, how in conditions.items() if how)
