"""Say how far a search with no threshold went, and what it proves."""

from collections.abc import Mapping
from typing import Any

from fimsql.errors import spell
from fimsql.notices import TOLD_ANYWAY, log
from fimsql.options.requests import RuleRequest
from fimsql.results.summary import proof, reach

FEW_BASKETS = 100


def tell_of_search(stats: Mapping[str, Any], rules: int, request: RuleRequest) -> None:
    if rules:
        log.warning(
            "No threshold was given, so these are the rules with most evidence. %s %s",
            *(reach(stats), proof(stats)),
            extra=TOLD_ANYWAY,
        )
    elif stats["items"] and request.max_length != 1:
        rarer = "No rarer rule could" if stats["proven"] else "A rarer rule might"
        why = f"{reach(stats)} {rarer} stand out."
        if stats["min_count"] > stats["baskets"] or stats["baskets"] < FEW_BASKETS:
            why = "It takes more baskets to tell."
        log.warning(
            "No rule stands out from chance. %s To list rules all the same, give %s and a low %s.",
            *(why, spell("min_count"), spell("min_confidence")),
        )
