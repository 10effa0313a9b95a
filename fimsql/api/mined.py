"""`Itemsets` and `Rules`, and the steps that lead on from them: to rules, and to a report."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from typing import Any

from fimsql.api.hints import hint_if_empty
from fimsql.api.request import checked_request, mining_scratches
from fimsql.engines.scratch import Scratch
from fimsql.errors import InputError, OptionError, spell
from fimsql.options.algorithm import Algorithm
from fimsql.options.input import Input
from fimsql.options.keywords import takes
from fimsql.options.questions import Naming, Questions
from fimsql.options.report import Report
from fimsql.options.resources import Resources
from fimsql.options.rules import RuleOptions
from fimsql.options.thresholds import Thresholds
from fimsql.output.mined import Background, MinedItemsets, MinedRules
from fimsql.questions.finding import Request, keep_pairs
from fimsql.questions.finishing import RULES, finish
from fimsql.questions.items import Catalogue
from fimsql.questions.saved import check_complete
from fimsql.rules.derive import Population, derive_rules

# What can still be asked once the itemsets are mined.
AFTER_MINING = ("top", "sort", "contains", "exclude", "min_length", "table", "query")


class Rules(MinedRules):
    """Association rules with their counts and measures. The highest lifts come first."""

    @takes(Report)
    def report(self, path: str | PathLike[str], **options: Any) -> None:
        """Write one HTML page to explore and share. This needs the `plot` extra."""
        from fimsql.report.page import write_page  # Slow to import, and mining does without it.

        write_page(self, path, Report.among(options))


class Itemsets(MinedItemsets):
    """Frequent itemsets: `itemset`, `size`, `count` and `support`. The commonest come first."""

    @takes(Report, RuleOptions, Questions)
    def report(self, path: str | PathLike[str], **options: Any) -> None:
        """Derive the rules, and write them as one HTML page. This needs the `plot` extra."""
        from fimsql.report.page import check_page, write_page  # Slow to import.

        report, asked = Report.split(options)
        check_page(path, self.reads)
        request = checked_request(asked, RuleOptions.among(asked))
        with mining_scratches(self, None, asked) as (kept, work):
            rules = derive(kept, work, self, request, asked)
        with rules:
            write_page(rules, path, report)


def derive(
    kept: Scratch, work: Scratch, itemsets: Itemsets, request: Request, options: Mapping[str, Any]
) -> Rules:
    """Return the rules of itemsets that were mined before."""
    source, rules = itemsets.rule_source, request.rules
    assert rules
    for group in (Input, Thresholds, Questions, Naming, Algorithm):
        for name in group.among(options).given():
            if name not in AFTER_MINING:
                raise OptionError(
                    f"{spell(name)} was settled when these itemsets were mined. "
                    "Leave it out, or give the baskets as the source."
                )
    if not source:
        raise InputError(
            f"Rules need the count of every subset, and {spell('kind')}, {spell('contains')} and "
            f"{spell('top')} leave some out. Ask the same of the rules, with the baskets as source."
        )
    if source.items is None:
        check_complete(work, source.itemsets)
        if rules.significance:
            raise OptionError(
                f"{spell('significance')} needs to know how many items the data has, and saved "
                "itemsets do not say. Give the baskets as the source."
            )
    if "min_length" not in options:
        request = replace(request, thresholds=Thresholds(min_length=source.min_length))
    items = work.view("items", "questions/items_of.sql", table=source.itemsets, column="itemset")
    request = request.with_items_of(Catalogue(work, items, where="among the frequent ones"))
    population = Population(itemsets.stats["baskets"], source.items or 0, source.segments.count)
    asked = request.for_rules(Resources.among(options).max_results)
    found = derive_rules(kept, source.itemsets, population, asked)
    segments = source.segments.copy_to(kept)
    table, order = finish(kept, found, RULES, request.questions, segments)
    result = Rules(kept, table, order, dict(itemsets.stats))
    result.background = Background(keep_pairs(kept, source.itemsets), segments, options)
    result.details -= {*rules.measure, request.questions.sort or ""}
    hint_if_empty(result, request)
    return result
