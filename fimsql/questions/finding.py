"""Find the itemsets or rules that meet the constraints, at one threshold."""

from dataclasses import dataclass, replace

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.mining.guard import Guard
from fimsql.mining.load import Census
from fimsql.mining.log import muted
from fimsql.mining.mine import Mined, mine_census
from fimsql.mining.sieves import among, unrelated
from fimsql.options.algorithm import Algorithm
from fimsql.options.questions import Questions
from fimsql.options.rules import RuleOptions
from fimsql.options.thresholds import Thresholds
from fimsql.questions.dataset import Dataset
from fimsql.questions.items import Catalogue
from fimsql.rules.derive import Population, RuleRequest, derive_rules
from fimsql.rules.keys import key_itemsets


@dataclass(frozen=True)
class Found:
    """Results with a `segment` column, in tables that `scratch` owns."""

    scratch: Scratch
    table: Table
    mined: Mined
    # With rules, the frequent items and pairs.
    pairs: Table | None = None

    @property
    def support(self) -> float:
        return float(self.mined.stats["min_support"])


@dataclass(frozen=True)
class Request:
    thresholds: Thresholds
    algorithm: Algorithm
    questions: Questions
    # None if itemsets are wanted.
    rules: RuleOptions | None

    def check(self) -> None:
        questions, rules = self.questions, self.rules or RuleOptions()
        questions.check_sort(rules=bool(self.rules))
        needs_all = questions.kind != "all" or not self.thresholds.has_minimum
        if needs_all and self.algorithm.samples and not self.algorithm.verify:
            what = (
                spell("kind", questions.kind) if questions.kind != "all" else "Choosing a support"
            )
            raise OptionError(
                f"{what} needs every itemset, and a sample may miss some. "
                f"Add {spell('verify', True)}, or mine exactly."
            )
        if questions.kind == "maximal" and questions.top and not self.thresholds.has_minimum:
            raise OptionError(
                f"Which sets are maximal depends on the threshold, so {spell('top')} cannot pick "
                f"it. Add {spell('min_support')}, or use {spell('kind', 'closed')}."
            )
        named = {*questions.contains, *rules.antecedent, *rules.consequent}
        for item in named & set(questions.exclude):
            raise OptionError(f"{item!r} is both asked for and excluded. Leave one out.")
        for item in set(rules.antecedent) & set(rules.consequent):
            raise OptionError(f"{item!r} cannot be on both sides of a rule. Leave one out.")

    def with_items_of(self, catalogue: Catalogue) -> "Request":
        """Return the request with each named item as the data writes it."""
        questions, rules = self.questions, self.rules
        resolved = replace(
            self,
            questions=replace(
                questions,
                contains=catalogue.find("contains", questions.contains),
                exclude=catalogue.find("exclude", questions.exclude, needed=False),
            ),
            rules=rules
            and replace(
                rules,
                antecedent=catalogue.find("antecedent", rules.antecedent),
                consequent=catalogue.find("consequent", rules.consequent),
            ),
        )
        resolved.check()
        return resolved

    def at(self, support: float) -> "Request":
        return replace(self, thresholds=replace(self.thresholds, min_support=support))

    def for_rules(self, max_results: int) -> RuleRequest:
        assert self.rules
        return RuleRequest(
            self.rules,
            self.rules.further_measures(self.questions.sort),
            self.thresholds.min_length,
            max_results,
            self.questions.contains,
            self.questions.exclude,
        )


def find(data: Dataset, request: Request, max_results: int) -> Found:
    with Scratch(data.scratch.engine).kept_on_success() as kept, Scratch(kept.engine) as work:
        data = replace(data, scratch=work)
        if request.rules:
            return _find_rules(kept, data, request, max_results)
        questions = request.questions
        held = data.without(data.holding(questions.contains), questions.exclude)
        mined = _mine(kept, data, held, request, questions.kind, max_results)
        table = kept.view(
            "itemsets",
            "questions/asked_itemsets.sql",
            itemsets=mined.itemsets,
            min_length=request.thresholds.min_length,
            required=questions.contains,
            item_type=data.catalogue.item_type,
        )
        return Found(kept, table, mined)


def population_of(data: Dataset) -> Population:
    items = data.census.distinct_items
    if data.segments.keys:
        [items] = data.scratch.row("questions/distinct_items.sql", item_rows=data.census.item_rows)
    return Population(data.census.baskets, items, data.segments.count)


def _find_rules(kept: Scratch, data: Dataset, request: Request, max_results: int) -> Found:
    questions, rules, work = request.questions, request.rules, data.scratch
    assert rules
    required = [*questions.contains, *rules.antecedent]
    held = data.without(data.holding(required, rules.consequent), questions.exclude)
    mined = _mine(work, data, held, request, "all", max_results)
    itemsets, only = mined.itemsets, None
    with muted():
        if questions.kind != "all":
            only = _mine(work, data, held, request, questions.kind, max_results).itemsets
        if required or rules.consequent:
            itemsets = _recount(data, itemsets, request.thresholds, max_results)
    table = derive_rules(kept, itemsets, population_of(data), request.for_rules(max_results), only)
    stats = mined.stats | {"kind": questions.kind}
    return Found(kept, table, replace(mined, stats=stats), keep_pairs(kept, itemsets))


def keep_pairs(kept: Scratch, itemsets: Table) -> Table:
    """Keep what a report needs beside the rules, which leave out most items and pairs."""
    return kept.create("pairs", "questions/items_and_pairs.sql", itemsets=itemsets)


def _mine(
    kept: Scratch, data: Dataset, census: Census, request: Request, kind: str, max_results: int
) -> Mined:
    thresholds = request.thresholds
    least_length = max(thresholds.min_length, 2 if request.rules else 1)
    guard = Guard(max_results, thresholds.max_length, not request.rules, least_length)
    sieves = [unrelated(data.related)] if data.related else []
    sieves += data.sieves if kind == "all" else ()
    return mine_census(kept, census, thresholds, request.algorithm, guard, kind, sieves)


def _recount(data: Dataset, itemsets: Table, thresholds: Thresholds, max_results: int) -> Table:
    """Count in all the baskets what was found in some. Either side of a rule needs that."""
    wanted = key_itemsets(data.scratch, itemsets)
    return mine_census(
        data.scratch,
        data.without(data.census, (), wanted.table),
        thresholds,
        Algorithm(),
        Guard(max_results, max(wanted.longest, 1)),
        sieves=[among(wanted.table, wanted.salt)],
    ).itemsets
