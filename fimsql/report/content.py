"""Gather everything that the page shows."""

from collections.abc import Mapping, Sequence
from math import isinf, isnan
from typing import Any

from fimsql.engines.scratch import Scratch
from fimsql.options.report import Report
from fimsql.report import wording
from fimsql.report.charts import scatter, work_per_level
from fimsql.report.heat_map import heat_maps
from fimsql.report.highlights import pick_highlights
from fimsql.report.names import group_name, readable
from fimsql.report.network import networks
from fimsql.report.selection import Rule, select
from fimsql.results.display import cell
from fimsql.results.mined import MinedResult
from fimsql.rules.variety import LEAST_COUNT

MOST_BARS, MOST_HEAT_MAPS = 14, 6


def gather(scratch: Scratch, rules: MinedResult, report: Report) -> dict[str, Any]:
    """Return the values of the page's template."""
    selection = select(scratch, rules, report.max_rules)
    shown, sets = selection.rules(), selection.sets
    highlights = pick_highlights(rules, selection)
    groups = selection.shown_groups(also=[rule.group_id for rule in highlights])
    items = dict.fromkeys(item for rule in shown for item in rule.antecedent + rule.consequent)
    numbers = {item: number for number, item in enumerate(items)}
    by, levels = selection.groups.titles, rules.stats.get("levels", [])
    mapped = list(groups)[:MOST_HEAT_MAPS] if by else [0]
    maps = {group_id: heat_maps(selection, group_id) for group_id in mapped}
    commonest = (
        [] if by else scratch.rows("report/commonest.sql", sets=sets, group_id=0, most=MOST_BARS)
    )
    return {
        "heading": report.heading,
        "sources": wording.sources(rules),
        "figures": list(wording.figures(rules)),
        "notices": list(wording.notices(rules, selection, len(shown))),
        "highlights": highlights,
        "estimated": rules.stats.get("estimated"),
        "least_count": LEAST_COUNT,
        "by": group_name(by),
        "groups": groups,
        "all_groups": rules.stats.get("groups"),
        "most_bars": MOST_BARS,
        "commonest": commonest,
        "columns": {name: wording.title_of(name) for name in selection.measures},
        "scatter": scatter(shown),
        "networks": networks(selection, numbers),
        "heat_maps": {group_id: drawn for group_id, drawn in maps.items() if drawn},
        "empty_cell": wording.empty_cell(rules),
        "levels": levels,
        "work": work_per_level(levels),
        "method": list(wording.method(rules)),
        "data": {
            "items": [readable(item) for item in items],
            "groups": {group_id: group.name for group_id, group in groups.items()},
            "measures": selection.measures,
            "rules": _for_script(shown, numbers),
        },
    }


def _for_script(rules: Sequence[Rule], numbers: Mapping[str, int]) -> list[dict[str, Any]]:
    return [
        {
            "group": rule.group_id,
            "antecedent": [numbers[item] for item in rule.antecedent],
            "consequent": [numbers[item] for item in rule.consequent],
            "values": [_number(value) for value in rule.measures.values()],
            "cells": [_written(name, value) for name, value in rule.measures.items()],
        }
        for rule in rules
    ]


def _number(value: float | None) -> float | str | None:
    """JSON has no infinity, but JavaScript reads the word as a number."""
    if value is None or isnan(value):
        return None
    return ("Infinity" if value > 0 else "-Infinity") if isinf(value) else value


def _written(name: str, value: float | None) -> str:
    return "\N{EN DASH}" if _number(value) is None else cell(name, value).replace("inf", "∞")
