"""Score the rules, and pick those that go into the page."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Scratch, Table
from fimsql.options.questions import RULE_VALUES
from fimsql.prepare.groups import Groups
from fimsql.report.names import group_name
from fimsql.results.mined import MinedResult
from fimsql.results.saved import CHANGE_COLUMNS, NUMBERS, split_groups
from fimsql.rules.ranking import RULE_ORDER, sorted_by

WORDS = ("change", "cause", "held")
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
    # By the measure that the user ranked by, or else by evidence or by change.
    order: Order
    best_lift: float | None

    @property
    def is_change(self) -> bool:
        """Whether the rules are an evaluation or a comparison."""
        return self.order[0][0] == "rank"

    @property
    def repels(self) -> bool:
        """Whether the rules tell what stays apart."""
        return self.order[0] == ("evidence", "ASC")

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
    own = [
        name
        for name in rules.columns
        if name in (*NUMBERS, *WORDS) and name not in split.groups.titles
    ]
    scored = scratch.create(
        "report/scored.sql", rules=split.table, columns=own, estimated=rules.stats.get("estimated")
    )
    total = ["value"] * (set(RULE_VALUES) <= set(own))
    further = [name for name in own if name not in rules.details]
    measures = list(dict.fromkeys([*MAIN_MEASURES, *further, *total]))
    [best_lift] = scratch.row("thresholds/best_lift.sql", rules=scored)
    order = _order(rules, best_lift)
    shown = scratch.create(
        "report/shown.sql", scored=scored, order=order, most=most, grouped=bool(split.groups.keys)
    )
    sets = scratch.create(
        "report/known_sets.sql",
        rules=shown if rules.basis else scored,
        basis=rules.basis,
        groups=split.groups,
    )
    return Selection(scratch, scored, shown, sets, split.groups, measures, order, best_lift)


def _order(rules: MinedResult, best_lift: float | None) -> Order:
    if set(rules.columns) >= CHANGE_COLUMNS:
        return [("rank", "ASC")]
    sort = rules.asked and rules.asked.sort
    if sort in (None, "evidence") and best_lift is not None and best_lift < 1:
        return [("evidence", "ASC"), *RULE_ORDER]
    return sorted_by(sort or "evidence", RULE_ORDER)
