"""Pick the few rules to tell in words: well founded, and unlike each other."""

from collections import Counter
from math import log
from typing import NamedTuple

from fimsql.engines.scratch import Scratch, Table
from fimsql.options.questions import RULE_VALUES
from fimsql.report.selection import Selection
from fimsql.results.mined import MinedResult

MOST_HIGHLIGHTS = 6
LEAST_COUNT = 10
# By Chernoff's bound, chance gives one rule an evidence of e at most once in exp(e) times.
# Ask for these odds against it, for each thing that was tried.
ODDS = 100
# How often an item may be told. Once at first; but all that is left may lead to one bestseller.
MENTIONS = (1, 3)
# An item that is in this share of a rule's baskets counts as told with it.
SAME_BASKETS, MOST_COMPANIONS = 0.8, 200


class Highlight(NamedTuple):
    group_id: int
    antecedent: list[str]
    consequent: list[str]
    baskets: int
    confidence: float
    # The share of all baskets that hold the consequent.
    usual: float
    lift: float
    value: float | None


def pick_highlights(rules: MinedResult, selection: Selection) -> list[Highlight]:
    """Choose among all the rules, since those in the page may be variants of a single one."""
    scratch = selection.scratch
    candidates = sum(level["candidates"] for level in rules.stats.get("levels", []))
    well_founded = scratch.view(
        "report/well_founded_rules.sql",
        scored=selection.scored,
        least_count=LEAST_COUNT,
        least_evidence=log(ODDS * max(len(rules), candidates, 1)),
    )
    # An item that the user asked about is in every rule, and makes none of them a repeat.
    ever_present = {
        item for (item,) in scratch.rows("report/ever_present.sql", well_founded=well_founded)
    }
    picked: list[Highlight] = []
    mentions: Counter[str] = Counter()
    for most_mentions in MENTIONS:
        while len(picked) < MOST_HIGHLIGHTS:
            worn = [item for item, times in mentions.items() if times >= most_mentions]
            rows = scratch.rows(
                "report/next_highlight.sql",
                well_founded=well_founded,
                order=selection.order,
                valued=set(RULE_VALUES) <= set(selection.measures),
                told=[rule.antecedent + rule.consequent for rule in picked],
                overlap=max(len(ever_present), 1),
                stale={"antecedent": list(mentions), "consequent": worn},
            )
            if not rows:
                break
            picked.append(Highlight(*rows[0]))
            mentions.update(_bundle(scratch, well_founded, picked[-1]) - ever_present)
    return picked


def _bundle(scratch: Scratch, well_founded: Table, rule: Highlight) -> set[str]:
    """Return a rule's items, and those whose own rules would be about much the same baskets."""
    items = rule.antecedent + rule.consequent
    rows = scratch.rows(
        "report/companions.sql",
        well_founded=well_founded,
        group_id=rule.group_id,
        items=items,
        least_count=SAME_BASKETS * rule.baskets,
        most=MOST_COMPANIONS,
    )
    return {*items, *(item for (item,) in rows)}
