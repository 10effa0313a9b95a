"""Say why a result is empty, and what to change."""

from fimsql.errors import spell
from fimsql.notices import log
from fimsql.options.requests import RuleRequest, Wanted
from fimsql.results.result import Result
from fimsql.rules.variety import LEAST_COUNT

FILTERS = ("min_confidence", "min_lift", "non_redundant", "significance")


def hint_if_empty(result: Result, request: Wanted) -> None:
    stats, rules = result.stats, request.rules
    size = max(request.min_length, 2 if rules else 1)
    constrained = request.contains or (rules and (rules.antecedent or rules.consequent))
    reached = any(level["frequent"] for level in stats.get("levels", [])[size - 1 :])
    # Where the stats settle it, the result need not be looked at.
    if (reached and not (rules or constrained) and stats["kind"] == "all") or result:
        return
    if stats.get("items") == 0:
        log.warning("The source holds no items.")
    elif size > (stats.get("max_length") or size):
        log.warning("A rule needs two items. Raise %s.", spell("max_length"))
    elif isinstance(request, RuleRequest) and request.diverse:
        log.warning(
            "No rule is well founded enough for %s: in %s baskets or more, and clear of chance.",
            *(spell("diverse"), LEAST_COUNT),
        )
    elif "proven" in stats:
        return  # The search has said why.
    elif "levels" in stats and not reached:
        log.warning(
            "No %s in %s of the %s. Try a lower %s or %s.",
            "item is" if size == 1 else f"{size} items are together",
            f"{stats['min_count']:,}",
            "baskets with those items" if constrained else f"{stats['baskets']:,} baskets",
            spell("min_support"),
            spell("min_count"),
        )
    else:
        # The values are shown because the confidence has a default that the user may not know.
        settings = {name: getattr(rules, name) for name in FILTERS if rules}
        filters = [
            spell(name) + ("" if value is True else f" (now {value})")
            for name, value in settings.items()
            if value
        ]
        loosen = f", or loosen {' or '.join(filters)}" if filters else ""
        log.warning("No %s meets every condition. Try a lower support%s.", result.noun, loosen)
