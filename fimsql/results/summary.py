"""The words that sum up a run, after the number of its results."""

from collections.abc import Mapping
from typing import Any

from fimsql.errors import counted
from fimsql.results.display import cell

Stats = Mapping[str, Any]


def described(stats: Stats) -> str:
    about = "about " if stats.get("estimated") else ""
    baskets = about + counted(stats["baskets"], "basket")
    baskets += f" in {counted(stats['groups'], 'group')}" if stats.get("by") else ""
    if "holdout_baskets" in stats:
        held_out = f"In {counted(stats['holdout_baskets'], 'other basket')}, {verdict(stats)}"
        return f"from {baskets}{_depth(stats, about)}. {held_out}"
    if "weaker" in stats:
        return f"{'counted in' if 'held' in stats else 'compared in'} {baskets}: {verdict(stats)}"
    if about:
        sample = f", estimated from a sample of {stats['sample_baskets']:,}"
    else:
        sample = ", by sampling, so some may be missing" * (stats.get("exact") is False)
    return f"from {baskets}{_depth(stats, about)}{sample}"


def verdict(stats: Stats) -> str:
    limit = f" (p under {stats['change_limit']:.2g})" if "change_limit" in stats else ""
    changes = (
        f"{stats['stronger']:,} clearly stronger and {stats['weaker']:,} clearly weaker{limit}"
    )
    if "held" not in stats:
        return changes
    untested = f", and {stats['untested']:,} could not be tried" * bool(stats["untested"])
    held = f"{stats['held']:,} held{untested}. Changes: {changes}"
    if "hit_rate" not in stats:
        return held
    hits, popular_hits, offered, popular_offered = (
        cell("support", float(stats[prefix + name]))
        for name in ("hit_rate", "offer_rate")
        for prefix in ("", "popularity_")
    )
    return (
        f"{held}. A hidden item is in the first {counted(stats['top'], 'offer')} for {hits} of "
        f"baskets, and {offered} get an offer; by popularity alone, "
        f"{popular_hits} and {popular_offered}"
    )


def proof(stats: Stats) -> str:
    if stats["proven"]:
        return "The list is proven to be the best."
    if (length := stats["proven_length"]) > 1:
        return (
            f"The list is proven the best only among rules of up to {length} items: "
            "a longer one may have more evidence."
        )
    return "The list is not proven to be the best: a rarer rule may have more evidence."


def reach(stats: Stats) -> str:
    least = stats["min_count"]
    if stats.get("by"):
        return f"Each group was searched down to a count of its own, the lowest {least:,}."
    reach = f"The search went down to {counted(least, 'basket')}"
    if max(stats["min_counts"].values(), default=least) == least:
        return f"{reach}."
    triples = stats["min_counts"][3]
    return f"{reach} for pairs, and to {triples:,} or more for longer rules."


def _depth(stats: Stats, about: str) -> str:
    if "proven" in stats:
        return ", by evidence"
    if "companions" in stats:
        return f", up to {stats['companions']:,} for each item"
    if stats.get("own_counts"):
        return ", each at a count of its own"
    if stats.get("by") and stats.get("min_support"):
        return f" at a support of {cell('support', stats['min_support'])} or more in each"
    if not stats["min_count"]:
        return ""
    depth = f" at a count of {about}{stats['min_count']:,} or more"
    if stats["baskets"] and not stats.get("by"):
        depth += f" ({cell('support', stats['min_count'] / stats['baskets'])})"
    return depth
