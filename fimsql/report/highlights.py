"""Pick the few rules to tell in words: well founded, and unlike each other."""

from collections import Counter
from math import log
from typing import NamedTuple

from fimsql.output.mined import Rules
from fimsql.report.selection import VALUES, Selection

MOST_HIGHLIGHTS = 6
LEAST_COUNT = 10
# By Chernoff's bound, chance gives one rule an evidence of e at most once in exp(e) times.
# Ask for these odds against it, for each thing that was tried.
ODDS = 100
# Many rules may lead to one bestseller, and a few of them are worth telling.
MOST_MENTIONS = 3


class Highlight(NamedTuple):
    segment: int
    antecedent: list[str]
    consequent: list[str]
    baskets: int
    confidence: float
    # The share of all baskets that hold the consequent.
    usual: float
    lift: float
    value: float | None


def pick_highlights(rules: Rules, selection: Selection) -> list[Highlight]:
    """Choose among all the rules, since those in the page may be variants of a single one."""
    scratch = selection.scratch
    candidates = sum(level["candidates"] for level in rules.stats.get("levels", []))
    solid = scratch.view(
        "solid",
        "report/solid.sql",
        scored=selection.scored,
        least_count=LEAST_COUNT,
        least_evidence=log(ODDS * max(len(rules), candidates, 1)),
    )
    # An item that the user asked about is in every rule, and makes none of them a repeat.
    ever_present = {item for (item,) in scratch.rows("report/ever_present.sql", solid=solid)}
    picked: list[Highlight] = []
    while len(picked) < MOST_HIGHLIGHTS:
        told = [rule.antecedent + rule.consequent for rule in picked]
        mentions = Counter(item for items in told for item in items if item not in ever_present)
        rows = scratch.rows(
            "report/next_highlight.sql",
            solid=solid,
            order=selection.order,
            valued=set(VALUES) <= set(selection.measures),
            told=told,
            overlap=max(len(ever_present), 1),
            stale={
                "antecedent": list(mentions),
                "consequent": [item for item, times in mentions.items() if times >= MOST_MENTIONS],
            },
        )
        if not rows:
            break
        picked.append(Highlight(*rows[0]))
    return picked
