"""What a standalone query is to find."""

import re
from dataclasses import dataclass

from fimsql.errors import OptionError, on_command_line, spell
from fimsql.input.names import ITEMSET_COLUMNS, RULE_COLUMNS
from fimsql.options.algorithm import Algorithm
from fimsql.options.input import Input
from fimsql.options.questions import Questions
from fimsql.options.rules import STANDARD_MEASURES, RuleOptions
from fimsql.options.standalone import Target
from fimsql.options.thresholds import Thresholds
from fimsql.questions.finding import Request
from fimsql.questions.finishing import check_titles

# Each length adds steps to the query, and Spark's plan doubles with each.
LONGEST = 10
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class QueryRequest:
    target: Target
    columns: Input
    thresholds: Thresholds
    # None if itemsets are wanted.
    rules: RuleOptions | None
    questions: Questions

    @property
    def longest(self) -> int:
        return self.thresholds.max_length or 0

    @property
    def measures(self) -> list[str]:
        return self.rules.further_measures(self.questions.sort) if self.rules else []

    def check(self) -> None:
        if not self.columns.basket or not self.columns.item:
            raise OptionError(
                "The query is written without a look at the table. Name its columns with "
                f"{spell('basket')} and {spell('item')}."
            )
        if not self.thresholds.has_minimum:
            raise OptionError(
                f"The query needs a threshold. Add {spell('min_support', '1%')} or "
                f"{spell('min_count')}."
            )
        for flag in filter(_UNWRITABLE.search, self.command()):
            raise OptionError(f"{flag!r} holds a character that SQL text cannot. Leave it out.")
        shortest = 2 if self.rules else 1
        if not shortest <= self.longest <= LONGEST:
            raise OptionError(
                f"The query has steps for each length, so it needs a {spell('max_length')} from "
                f"{shortest} to {LONGEST}, such as {spell('max_length', 3)}."
            )
        if (sort := self.questions.sort) and sort.endswith("value"):
            raise OptionError(f"The query sums no values. Leave out {spell('sort', sort)}.")
        Request(self.thresholds, Algorithm(), self.questions, self.rules).check()
        counts = ("antecedent_count", "consequent_count")
        of_rules = {*RULE_COLUMNS, *STANDARD_MEASURES, *counts, *self.measures}
        check_titles(self.questions.by, of_rules if self.rules else ITEMSET_COLUMNS)

    def command(self) -> list[str]:
        """Return the command that writes this query, in parts that belong on one line."""
        groups = (self.target, self.columns, self.thresholds, self.rules, self.questions)
        spelling = on_command_line.set(True)
        try:
            flags = [
                spell(name, getattr(group, name))
                for group in groups
                if group
                for name in group.given()
            ]
        finally:
            on_command_line.reset(spelling)
        return [f"fimsql sql {'rules' if self.rules else 'itemsets'}", *flags]
