"""Pick a few rules that are well founded, and unlike each other."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from math import log
from typing import Any

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Scratch, Table

USUAL_NUMBER = 6
LEAST_COUNT = 10
# By Chernoff's bound, chance gives one rule an evidence of e at most once in exp(e) times.
# Ask for these odds against it, for each thing that was tried.
ODDS = 100
# How often an item may be told. Once at first; but all that is left may lead to one bestseller.
MENTIONS = (1, 3)
# An item that is in this share of a rule's baskets counts as told with it.
SAME_BASKETS, MOST_COMPANIONS = 0.8, 200


def varied(
    kept: Scratch,
    rules: Table,
    order: Order,
    most: int | None,
    stats: Mapping[str, Any],
    *,
    in_groups: bool,
    repel: bool = False,
) -> Table:
    """Pick from a stored table of rules with their evidence: in each group, or in all at once."""
    tried = max(rules.rows, sum(level["candidates"] for level in stats.get("levels", [])), 1)
    limits = {"least_count": LEAST_COUNT, "least_evidence": log(ODDS * tried)}
    picked: list[int] = []
    with Scratch(kept.engine) as work:
        pool = work.create("rules/variety/well_founded.sql", rules=rules, repel=repel, **limits)
        for (group,) in (
            work.rows("rules/variety/groups.sql", rules=pool) if in_groups else [(None,)]
        ):
            own = work.view("rules/variety/in_group.sql", rules=pool, group_id=group)
            picked += islice(_in_turn(work, own, order), most or USUAL_NUMBER)
            work.drop(own)
    return kept.create("rules/variety/picked.sql", rules=rules, picked=picked)


def _in_turn(scratch: Scratch, well_founded: Table, order: Order) -> Iterator[int]:
    """Yield the row ids of the best rules, passing over those that are like an earlier one."""
    values = {"well_founded": well_founded}
    # An item that the user asked about is in every rule, and makes none of them a repeat.
    ever_present = {item for (item,) in scratch.rows("rules/variety/ever_present.sql", **values)}
    told: list[list[str]] = []
    mentions: Counter[str] = Counter()
    for most_mentions in MENTIONS:
        while rows := scratch.rows(
            "rules/variety/next.sql",
            order=order,
            told=told,
            overlap=max(len(ever_present), 1),
            stale={
                "antecedent": list(mentions),
                "consequent": [item for item, times in mentions.items() if times >= most_mentions],
            },
            **values,
        ):
            [(rule_id, group_id, items, count)] = rows
            yield rule_id
            told.append(items)
            # These items' own rules would be about much the same baskets.
            companions = scratch.rows(
                "rules/variety/companions.sql",
                group_id=group_id,
                items=items,
                count=count,
                share=SAME_BASKETS,
                most=MOST_COMPANIONS,
                **values,
            )
            mentions.update({*items, *(item for (item,) in companions)} - ever_present)
