"""Score the rules, and pick those that go into the page."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Scratch, Table
from fimsql.estimates.scale import INTERVALS
from fimsql.options.questions import ITEMSET_VALUES, MEASURES, RULE_VALUES
from fimsql.prepare.groups import Groups
from fimsql.report.names import group_name
from fimsql.results.mined import MinedResult
from fimsql.results.saved import split_groups
from fimsql.rules.ranking import RULE_ORDER, order_of, sorted_by

MAIN_MEASURES = ("count", "support", "confidence", "lift")


class Rule(NamedTuple):
    group_id: int
    antecedent: list[str]
    consequent: list[str]
    measures: dict[str, Any]


class Group(NamedTuple):
    name: str
    baskets: int
    rules: int


@dataclass(frozen=True)
class Selection:
    scratch: Scratch
    # Every rule, and those in the page.
    scored: Table
    shown: Table
    # The counts of single items and of pairs, as far as they are known.
    sets: Table
    groups: Groups
    measures: list[str]
    # By the measure that the user ranked by, or else by evidence.
    order: Order

    def rules(self) -> list[Rule]:
        rows = self.scratch.rows("report/rules.sql", shown=self.shown, measures=self.measures)
        return [
            Rule(group_id, antecedent, consequent, dict(zip(self.measures, values, strict=True)))
            for group_id, antecedent, consequent, *values in rows
        ]

    def shown_groups(self, also: list[int]) -> dict[int, Group]:
        """Return by group the groups with a rule in the page, and `also`; the largest first."""
        if not self.groups.keys:
            return {}
        rows = self.scratch.rows(
            "report/groups.sql",
            scored=self.scored,
            shown=self.shown,
            also=also,
            groups=self.groups,
        )
        return {group_id: Group(group_name(values), *sizes) for group_id, values, *sizes in rows}


def select(scratch: Scratch, rules: MinedResult, most: int) -> Selection:
    split = split_groups(scratch, rules.table)
    own = [name for name in rules.columns if name not in split.groups.titles]
    further = [
        name
        for name in own
        if name in (*MEASURES, *RULE_VALUES, *ITEMSET_VALUES, *INTERVALS)
        and name not in rules.details
    ]
    measures = list(dict.fromkeys([*MAIN_MEASURES, *further]))
    request = rules.basis and rules.basis.request
    order = order_of(request) if request and request.sort else sorted_by("evidence", RULE_ORDER)
    scored = scratch.create(
        "report/scored.sql",
        rules=split.table,
        measures=measures,
        columns=own,
        estimated=rules.stats.get("estimated"),
    )
    shown = scratch.create(
        "report/shown.sql",
        scored=scored,
        order=order,
        most=most,
        grouped=bool(split.groups.keys),
    )
    if rules.basis:
        sets = scratch.view("report/counted_sets.sql", basis=rules.basis, groups=split.groups)
    else:
        sets = scratch.create("report/implied_sets.sql", scored=scored)
    return Selection(scratch, scored, shown, sets, split.groups, measures, order)
