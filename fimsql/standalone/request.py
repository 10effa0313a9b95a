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

LONGEST = 10
# Spark plans each use of a step anew, so its plan doubles with each length, and by default its
# analyzer gives up on a much longer chain of steps.
LONGEST_ITEMSET_ON_SPARK, LONGEST_RULE_ON_SPARK = 4, 3
TOO_DEEP_FOR_SPARK = ("significance", "non_redundant", "fisher_p", "improvement")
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
        if self.target.engine == "spark":
            self._check_on_spark()
        if (sort := self.questions.sort) and sort.endswith("value"):
            raise OptionError(f"The query sums no values. Leave out {spell('sort', sort)}.")
        Request(self.thresholds, Algorithm(), self.questions, self.rules).check()
        counts = ("antecedent_count", "consequent_count")
        of_rules = {*RULE_COLUMNS, *STANDARD_MEASURES, *counts, *self.measures}
        check_titles(self.questions.by, of_rules if self.rules else ITEMSET_COLUMNS)

    def _check_on_spark(self) -> None:
        longest = LONGEST_RULE_ON_SPARK if self.rules else LONGEST_ITEMSET_ON_SPARK
        too_much = [spell("max_length", self.longest)] if self.longest > longest else []
        given = self.rules.given() if self.rules else []
        too_much += [spell(name) for name in given if name in TOO_DEEP_FOR_SPARK]
        too_much += [f"The measure {name}" for name in self.measures if name in TOO_DEEP_FOR_SPARK]
        if too_much:
            remedy = f"Use at most {longest}" if self.longest > longest else "Leave it out"
            raise OptionError(
                f"{too_much[0]} makes the query too large for Spark to plan. {remedy}, or let "
                f"fimsql run the mining with {spell('engine', 'spark')}."
            )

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
