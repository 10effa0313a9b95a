"""Gather everything that the page shows."""

from collections.abc import Sequence
from math import isinf, isnan
from typing import Any

from fimsql.engines.scratch import Scratch
from fimsql.options.report import Report
from fimsql.report import wording
from fimsql.report.charts import scatter, work_per_level
from fimsql.report.highlights import pick_highlights
from fimsql.report.names import group_name, readable
from fimsql.report.pairs import COMPANIONS, MAPPED_ITEMS, Pairs, gather_pairs
from fimsql.report.selection import WORDS, Rule, select
from fimsql.results.conditions import MEANINGS, sources, title_of
from fimsql.results.display import cell
from fimsql.results.mined import MinedResult
from fimsql.rules.variety import LEAST_COUNT

# So many of the largest groups get best rules, companions and a heat map of their own.
DETAILED_GROUPS = 100


def gather(scratch: Scratch, rules: MinedResult, report: Report) -> dict[str, Any]:
    """Return the values of the page's template."""
    stats, selection = rules.stats, select(scratch, rules, report.max_rules)
    shown, overall = selection.rules(), pick_highlights(rules, selection, None)
    groups = selection.shown_groups(also=[rule.group_id for rule in overall])
    detailed = list(groups)[:DETAILED_GROUPS]
    in_groups = pick_highlights(rules, selection, detailed) if groups else []
    seen = stats["sample_baskets"] / stats["baskets"] if stats.get("estimated") else 1.0
    pairs = gather_pairs(selection, detailed if selection.groups.keys else [0], seen)
    levels = stats.get("levels", [])
    return {
        "heading": report.heading
        or ("What changed" if selection.is_change else "What goes together"),
        "sources": sources(rules),
        "figures": list(wording.figures(rules)),
        "notices": list(wording.notices(rules, selection, len(shown))),
        "is_change": selection.is_change,
        "baseline": wording.baseline(rules),
        "are_weak": wording.are_weak(selection),
        "repel": selection.repels,
        "by_evidence": "proven" in stats,
        # By the value that the choice of group has for them.
        "highlights": {"": overall}
        | {group: [each for each in in_groups if each.group_id == group] for group in detailed},
        "estimated": stats.get("estimated"),
        "least_count": LEAST_COUNT,
        "by": group_name(selection.groups.titles),
        "groups": groups,
        "all_groups": stats.get("groups"),
        "detailed_groups": DETAILED_GROUPS,
        "most_bars": MAPPED_ITEMS,
        "commonest": pairs.commonest,
        "columns": {name: title_of(name) for name in selection.measures},
        "meanings": MEANINGS,
        "scatter": scatter(shown),
        "empty_cell": wording.empty_cell(rules),
        "levels": levels,
        "work": work_per_level(levels),
        "method": rules.conditions(),
        "data": {
            "groups": {group_id: group.name for group_id, group in groups.items()},
            "measures": selection.measures,
            "words": WORDS,
            "companions": COMPANIONS,
            **_for_script(shown, pairs),
        },
    }


def _for_script(rules: Sequence[Rule], pairs: Pairs) -> dict[str, Any]:
    """Items go by their places in a list of names."""
    numbers = {item: number for number, item in enumerate(pairs.names)}

    def number(item: str) -> int:
        return numbers.setdefault(item, len(numbers))

    return {
        "rules": [
            {
                "group": rule.group_id,
                "antecedent": list(map(number, rule.antecedent)),
                "consequent": list(map(number, rule.consequent)),
                "values": [_value(value) for value in rule.measures.values()],
                "cells": [_written(name, value) for name, value in rule.measures.items()],
            }
            for rule in rules
        ],
        "commonest": {
            group: [number(each.item) for each in items] for group, items in pairs.commonest.items()
        },
        "pairs": {
            group: [
                [
                    number(one),
                    number(other),
                    *counts,
                    float(f"{lift:.5g}"),
                    strength and round(strength, 3),
                ]
                for one, other, *counts, lift, strength in rows
            ]
            for group, rows in pairs.pairs.items()
        },
        "items": [readable(item) for item in numbers],
    }


def _value(value: float | str | None) -> float | str | None:
    """JSON has no infinity, but JavaScript reads the word as a number."""
    if not isinstance(value, float):
        return value
    return (
        None
        if isnan(value)
        else ("Infinity" if value > 0 else "-Infinity")
        if isinf(value)
        else value
    )


def _written(name: str, value: float | str | None) -> str:
    if _value(value) is None:
        return "\N{EN DASH}"
    return cell(name, value) if name in WORDS else cell(name, value).replace("inf", "∞")
