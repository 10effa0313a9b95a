"""Score the rules, and pick those that go into the page."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Scratch, Table
from fimsql.options.questions import MEASURES, Questions
from fimsql.output.mined import MinedRules
from fimsql.questions.dataset import Segments
from fimsql.questions.finishing import RULES, ranking
from fimsql.questions.saved import split_segments
from fimsql.report.names import group_name

MAIN_MEASURES = ("count", "support", "confidence", "lift")
VALUES = tuple(RULES.values)


class Rule(NamedTuple):
    segment: int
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
    segments: Segments
    measures: list[str]
    # The measure that the user ranked by, if any. Evidence decides after it.
    order: Order

    def rules(self) -> list[Rule]:
        rows = self.scratch.rows("report/rules.sql", shown=self.shown, measures=self.measures)
        return [
            Rule(segment, antecedent, consequent, dict(zip(self.measures, values, strict=True)))
            for segment, antecedent, consequent, *values in rows
        ]

    def groups(self, also: list[int]) -> dict[int, Group]:
        """Return by segment the groups with a rule in the page, and `also`; the largest first."""
        if not self.segments.keys:
            return {}
        rows = self.scratch.rows(
            "report/groups.sql",
            scored=self.scored,
            shown=self.shown,
            also=also,
            segment_keys=self.segments.keys,
            columns=len(self.segments.titles),
        )
        return {segment: Group(group_name(values), *sizes) for segment, values, *sizes in rows}


def select(scratch: Scratch, rules: MinedRules, most: int) -> Selection:
    split = split_segments(scratch, rules.table)
    own = [name for name in rules.columns if name not in split.segments.titles]
    further = [name for name in own if name in (*MEASURES, *VALUES) and name not in rules.details]
    measures = list(dict.fromkeys([*MAIN_MEASURES, *further]))
    sort = rules.background and Questions.among(rules.background.options).sort
    order = ranking(RULES, sort)[:1] if sort else []
    scored = scratch.create("scored", "report/scored.sql", rules=split.table, measures=measures)
    shown = scratch.create(
        "shown",
        "report/shown.sql",
        scored=scored,
        order=order,
        most=most,
        segmented=bool(split.segments.keys),
    )
    return Selection(scratch, scored, shown, split.segments, measures, order)
