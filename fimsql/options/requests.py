"""What each public function takes: its groups of options, and the checks that span them."""

from dataclasses import field
from os import PathLike
from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.accuracy import Grid
from fimsql.options.algorithm import Algorithm
from fimsql.options.cluster import Cluster
from fimsql.options.declare import Options
from fimsql.options.input import Columns, Input
from fimsql.options.profile import Ladder
from fimsql.options.questions import (
    ITEMSET_VALUES,
    MEASURES,
    RULE_VALUES,
    Filters,
    Naming,
    Questions,
)
from fimsql.options.recommend import Behind, Recommend
from fimsql.options.report import Report
from fimsql.options.resources import Resources
from fimsql.options.rules import RuleOptions
from fimsql.options.standalone import Target
from fimsql.options.synthetic import Synthetic
from fimsql.options.theory import Model
from fimsql.options.thresholds import Thresholds


class OnConnection(Options):
    connection: Any = field(default=None)


class OnSource(OnConnection, Input, Resources):
    source: object = field(default=None, kw_only=False)


class ToPath(Options):
    path: str | PathLike[str] = field(kw_only=False)


class Wanted(Thresholds, Filters):
    """Which itemsets or rules are wanted, whether the engine or a standalone query finds them."""

    @property
    def rules(self) -> RuleOptions | None:
        return self if isinstance(self, RuleOptions) else None

    @property
    def measures(self) -> list[str]:
        return self.rules.further_measures(self.sort) if self.rules else []

    def check(self) -> None:
        rules = self.rules
        allowed = (
            (*MEASURES, *RULE_VALUES) if rules else ("count", "support", "size", *ITEMSET_VALUES)
        )
        if self.sort and self.sort not in allowed:
            raise OptionError(
                f"{'Rules' if rules else 'Itemsets'} have no {self.sort}. "
                f"{spell('sort')} takes one of: {', '.join(allowed)}."
            )
        antecedent, consequent = (rules.antecedent, rules.consequent) if rules else ((), ())
        for item in {*self.contains, *antecedent, *consequent} & set(self.exclude):
            raise OptionError(f"{item!r} is both asked for and excluded. Leave one out.")
        for item in set(antecedent) & set(consequent):
            raise OptionError(f"{item!r} cannot be on both sides of a rule. Leave one out.")


class ItemsetRequest(OnSource, Wanted, Questions, Naming, Algorithm, Cluster):
    def check(self) -> None:
        if self.sort in (*ITEMSET_VALUES, *RULE_VALUES) and not self.value:
            raise OptionError(f"{spell('sort', self.sort)} needs {spell('value', 'COL')}.")
        if self.max_error and self.kind != "all":
            raise OptionError(
                f"{spell('kind', self.kind)} needs true counts of every itemset. "
                f"Leave out {spell('max_error')}."
            )
        if self.max_error and not self.has_minimum:
            raise OptionError(
                f"The sample for {spell('max_error')} depends on the threshold. "
                f"Give {spell('min_support', '1%')} or {spell('min_count', 5000)}, for example."
            )
        if (self.kind != "all" or not self.has_minimum) and self.samples and not self.verify:
            what = spell("kind", self.kind) if self.kind != "all" else "Choosing a support"
            raise OptionError(
                f"{what} needs every itemset, and a sample may miss some. "
                f"Add {spell('verify', True)}, or mine exactly."
            )
        if self.kind == "maximal" and self.top and not self.has_minimum:
            raise OptionError(
                f"Which sets are maximal depends on the threshold, so {spell('top')} cannot pick "
                f"it. Add {spell('min_support')}, or use {spell('kind', 'closed')}."
            )


class RuleRequest(ItemsetRequest, RuleOptions): ...


class PageRequest(ToPath, Report): ...


class DerivedPageRequest(PageRequest, RuleOptions, Questions): ...


class ReportRequest(Report, RuleRequest): ...


class RecommendRequest(Recommend, OnSource, Naming):
    @property
    def has_baskets(self) -> bool:
        return self.baskets is not None or bool(self.table or self.query)

    def check(self) -> None:
        if self.has_baskets == bool(self.items) or (self.items and self.given(Input)):
            raise OptionError(
                f"Name one basket's items, as in {spell('items', ['milk', 'bread'])}; "
                f"or give many with {spell('baskets', 'FILE')} and the options that describe it."
            )


class BasketsRequest(Behind, OnSource, Naming): ...


class ProfileRequest(OnSource, Thresholds, Ladder):
    def check(self) -> None:
        if self.min_length > 1:
            raise OptionError(
                f"{spell('min_length')} changes nothing here: a run finds the shorter itemsets on "
                "its way to the longer. Leave it out."
            )


class AccuracyRequest(OnSource, Thresholds, Grid):
    def check(self) -> None:
        if not self.has_minimum:
            raise OptionError(
                f"What a sample misses depends on the threshold. "
                f"Give {spell('min_support', '1%')} or {spell('min_count', 50)}, for example."
            )


class GenerateRequest(OnConnection, Synthetic): ...


class ModelPlotRequest(ToPath, Model): ...


class ItemsetSqlRequest(Target, Columns, Wanted): ...


class RuleSqlRequest(ItemsetSqlRequest, RuleOptions): ...
