"""Say how far a search with no threshold went, and what it proves."""

from collections.abc import Mapping
from typing import Any

from fimsql.errors import counted, spell
from fimsql.notices import log
from fimsql.options.requests import RuleRequest

FEW_BASKETS = 100


def tell_of_search(stats: Mapping[str, Any], rules: int, request: RuleRequest) -> None:
    if rules:
        log.warning(
            "No threshold was given, so these are the rules with most evidence. %s %s",
            *(reach(stats), proof(stats)),
        )
    elif stats["items"] and request.max_length != 1:
        why = f"{reach(stats)} {'No rarer rule can' if stats['proven'] else 'A rarer rule may'}."
        if stats["min_count"] > stats["baskets"] or stats["baskets"] < FEW_BASKETS:
            why = "It takes more baskets to tell."
        log.warning(
            "No rule stands out from chance. %s To list rules all the same, give %s or %s.",
            *(why, spell("min_count"), spell("min_support")),
        )


def proof(stats: Mapping[str, Any]) -> str:
    if stats["proven"]:
        return "The list is proven to be the best."
    if (length := stats["proven_length"]) > 1:
        return f"The list is proven only against rules of up to {length} items."
    return "The list is not proven to be the best: a rarer rule may have more evidence."


def reach(stats: Mapping[str, Any]) -> str:
    least = stats["min_count"]
    if stats.get("by"):
        return f"Each group was searched down to a count of its own, the lowest {least:,}."
    reach = f"The search went down to {counted(least, 'basket')}"
    if max(stats["min_counts"].values(), default=least) == least:
        return f"{reach}."
    triples = stats["min_counts"][3]
    return f"{reach} for pairs, and to {triples:,} or more for longer rules."
