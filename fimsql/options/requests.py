"""What each public function takes: its groups of options, and the checks that span them."""

from dataclasses import field
from os import PathLike
from typing import Any, Self

from fimsql.errors import OptionError, spell
from fimsql.options.accuracy import Grid
from fimsql.options.algorithm import Algorithm
from fimsql.options.changes import Compare, Evaluate, Holdout
from fimsql.options.cluster import Cluster
from fimsql.options.declare import Options
from fimsql.options.input import Columns, Input
from fimsql.options.patterns import WILDCARD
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
from fimsql.options.related import Related
from fimsql.options.report import Report
from fimsql.options.resources import Resources
from fimsql.options.rules import RuleOptions, Variety
from fimsql.options.standalone import Target
from fimsql.options.synthetic import Synthetic
from fimsql.options.theory import Model
from fimsql.options.thresholds import Thresholds


class OnConnection(Options):
    connection: Any = field(default=None)


class OnSource(OnConnection, Input, Resources):
    source: object = field(default=None, kw_only=False)


class OnEngine(OnSource, Cluster):
    @property
    def basket_source(self) -> object:
        return self.source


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
        own = [*MEASURES, *RULE_VALUES] if rules else ["count", "support", "size"]
        allowed = [*own, *ITEMSET_VALUES]
        if self.sort and self.sort not in allowed:
            raise OptionError(
                f"{'Rules' if rules else 'Itemsets'} have no {self.sort}. "
                f"{spell('sort')} takes one of: {', '.join(allowed)}."
            )
        antecedent, consequent = (rules.antecedent, rules.consequent) if rules else ((), ())
        for item in {*self.contains, *antecedent, *consequent} & set(self.exclude):
            raise OptionError(f"{item!r} is both asked for and excluded. Leave one out.")
        for item in set(antecedent) & set(consequent):
            if WILDCARD not in item:
                raise OptionError(f"{item!r} cannot be on both sides of a rule. Leave one out.")


class ItemsetRequest(OnEngine, Wanted, Questions, Naming, Algorithm):
    @classmethod
    def like(cls, other: Options, **settled: Any) -> Self:
        """Return the request with the options that another kind of request shares with it."""
        names = [name for name in other.declared if name in cls.declared]
        shared = {name: getattr(other, name) for name in names}
        return cls().changed(**shared | settled, passed=other.passed)

    def for_baskets(self) -> Self:
        """Return the request with the defaults that hold where the source is not a result."""
        return self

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


class RuleRequest(ItemsetRequest, RuleOptions, Variety, Holdout):
    @property
    def measures(self) -> list[str]:
        return self.further_measures(self.sort, *["evidence"] * self.diverse)

    @property
    def seeks_evidence(self) -> bool:
        """Whether nothing but the rules' evidence decides how far to search in the baskets."""
        ranking = self.sort or ("count" if self.top else "evidence")
        return ranking == "evidence" and not self.has_minimum and self.kind == "all"

    def for_baskets(self) -> Self:
        if not self.seeks_evidence:
            return self
        return self.changed(sort="evidence", min_confidence=self.passed.get("min_confidence", 0.0))

    def check(self) -> None:
        if self.diverse and not self.sort:
            self.imply(sort="evidence")
        if self.holdout and self.max_error:
            raise OptionError(
                f"{spell('holdout')} tries true counts on other baskets. "
                f"Leave out {spell('max_error')}."
            )


class RelatedRequest(Related, Holdout, OnEngine, Naming):
    @property
    def as_rules(self) -> RuleRequest:
        """The same as a request for one-to-one rules, but for `top`, which is for each item."""
        return RuleRequest.like(self, max_length=2, min_confidence=0.0, sort="evidence", top=None)


class EvaluateRequest(Evaluate, OnEngine, Naming):
    @property
    def basket_source(self) -> object:
        """With no file of their own, the baskets are in the database that holds the rules."""
        return self.source if self.baskets is None and self.rules_table else self.baskets

    def check(self) -> None:
        if self.baskets is None and not (self.table or self.query):
            raise OptionError(f"Give the baskets to count in, with {spell('baskets', 'FILE')}.")


class CompareRequest(Compare, OnEngine, Thresholds, Naming):
    @property
    def as_rules(self) -> RuleRequest:
        return RuleRequest.like(self, top=None).for_baskets()


class PageRequest(ToPath, Report): ...


class DerivedPageRequest(PageRequest, RuleOptions, Variety, Questions): ...


class ReportRequest(Report, RuleRequest):
    @property
    def measures(self) -> list[str]:
        return self.further_measures(self.sort, "evidence")


class RecommendRequest(Recommend, OnSource, Naming):
    @property
    def has_baskets(self) -> bool:
        return self.baskets is not None or bool(self.table or self.query)

    def check(self) -> None:
        if self.items and self.labels is None and (columns := self.given(Naming)):
            for name in {"label", "level"} & {*columns}:
                raise OptionError(
                    f"{spell(name)} names a column, and {spell('items')} has none. "
                    f"Add {spell('labels', 'FILE')}, or name the items as the rules do."
                )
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
