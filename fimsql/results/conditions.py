"""How a result came about, and what its columns mean, for readers who did not run it."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from fimsql.errors import counted, redacted
from fimsql.options.requests import ItemsetRequest
from fimsql.results.display import cell
from fimsql.results.summary import Stats, proof, reach, verdict

if TYPE_CHECKING:
    from fimsql.results.result import Result

MOST_FILES = 3
_TITLES = {
    "antecedent": "If a basket has",
    "consequent": "Then often also",
    "itemset": "Items",
    "count": "Baskets",
    "antecedent_count": "Baskets with if",
    "consequent_count": "Baskets with then",
    "baseline_count": "Baseline baskets",
    "holdout_count": "Holdout baskets",
    "antecedent_value": "Value of if",
    "consequent_value": "Value of then",
    "fisher_p": "Fisher p",
}
MEANINGS = {
    "count": "How many baskets have all the items",
    "support": "The share of baskets with all the items",
    "confidence": "Of the baskets with the “if” items, the share that have the “then” items too",
    "lift": "How many times more often than by chance; 1 is no link",
    "leverage": "The support, less what chance would give",
    "conviction": "How many times more often the rule would fail by chance than it does",
    "evidence": "How surely the link is no accident, and no shorter rule's; it grows with the data",
    "antecedent_value": "What the “if” items were worth, in the baskets with all the items",
    "consequent_value": "What the “then” items were worth, in those same baskets",
    "value": "What all the items were worth together, in the baskets that have them all",
    "baseline_confidence": "The confidence in the baskets that these are compared with",
    "change_p": "The chance of a difference this large if nothing had changed",
    "change": "Whether the difference is clear, given how many rules were tried",
    "cause": "What else explains the change: a shorter rule, or the “then” items' own popularity",
    "held": "Whether the link is still there, and has not itself clearly faded; empty if untried",
    "rank": "The place in the order, from 1",
    "filled": "Whether the item is offered for being common, with no rule behind it",
    "holdout_count": "How many of the baskets that were set aside have all the items",
    "holdout_confidence": "The confidence in the baskets that were set aside",
    "holdout_lift": "The lift in the baskets that were set aside",
}


def title_of(column: str) -> str:
    return _TITLES.get(column, column.replace("_", " ").capitalize())


def sources(result: "Result") -> str:
    """Name the input files without their folders, which are the author's own business."""
    names = list(dict.fromkeys(cell("", file.name) for file in result.reads.named_files()))
    more = len(names) - MOST_FILES
    return ", ".join(names[:MOST_FILES]) + (f" and {more:,} more" if more > 0 else "")


def warnings(result: "Result") -> list[str]:
    """Return the run's warnings, likewise without folders."""
    notes = (re.sub(r"'[^']*[/\\]([^'/\\]+\.\w+)'", r"'\1'", note) for note in result.notes)
    return [cell("", redacted(note)) for note in dict.fromkeys(notes)]


def method(stats: Stats, asked: ItemsetRequest | None) -> Iterator[tuple[str, str]]:
    """Yield how the rules were found, as (what, how)."""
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
    elif "companions" in stats:
        kind = "that it meets least, against chance" if stats["apart"] else "with most evidence"
        yield "Rules", f"For each item, up to {counted(stats['companions'], 'item')} {kind}"
    elif "levels" in stats:
        yield "Least support", counted(stats["min_count"], "basket")
    if asked:
        yield from _conditions(asked)
    if "baseline" in stats:
        yield "Compared with", " / ".join(stats["baseline"]) or "All the other baskets"
    if "holdout_baskets" in stats:
        yield "Tried on", f"{counted(stats['holdout_baskets'], 'other basket')}: {verdict(stats)}"
    elif "held" in stats:
        yield "Outcome", verdict(stats)
    for condition in stats.get("filters", ()):
        yield "Filtered by", _without_paths(condition)
    if stats.get("max_length"):
        yield "Longest rule", counted(stats["max_length"], "item")
    for reason, rows in stats.get("dropped", {}).items():
        yield "Left out", f"{counted(rows, 'row')} ({reason})"
    if stats.get("estimated"):
        error = stats.get("max_error")
        yield "Search", "Estimated from a sample" + (f", within {100 * error:g}%" if error else "")
    elif "algorithm" in stats:
        yield "Search", f"{'Exact' if stats['exact'] else 'Sampled'} ({stats['algorithm']})"
    elif "dropped" not in stats:
        yield (
            "Search",
            "Read from a saved result, which does not say if it was sampled or cut short",
        )


def _conditions(asked: ItemsetRequest) -> Iterator[tuple[str, str]]:
    conditions: dict[str, object] = {
        "Rows read": _without_paths(" and ".join(asked.where)),
        "Level": asked.level,
        "Every row has": list(asked.contains),
        "Items ignored": list(asked.exclude),
        "Kept": asked.top and f"The top {asked.top:,}{' per group' * bool(asked.by)}",
        "Itemsets": asked.kind != "all" and f"Only {asked.kind} ones",
        "Value": asked.value and f"The sum of {asked.value}",
    }
    if rules := asked.rules:
        conditions = {
            "Least confidence": rules.min_confidence and f"{100 * rules.min_confidence:g}%",
            "Least lift": rules.min_lift and f"{rules.min_lift:g}",
            "The “if” side has": list(rules.antecedent),
            "The “then” side is among": list(rules.consequent),
            "Redundant rules": rules.non_redundant and "Left out",
            "Significance level": rules.significance and f"{rules.significance:g}",
        } | conditions
    yield from ((what, cell(what, how)) for what, how in conditions.items() if how)


def _without_paths(condition: str) -> str:
    """A condition can read a file, and so give away its path."""
    return (
        "A condition, not shown as it may name a folder"
        if {*condition} & {*"/\\"}
        else redacted(condition)
    )
