"""The public functions. Each checks its options, then runs the stages in order."""

import logging
from typing import Any

from duckdb import DuckDBPyConnection

from fimsql.engines.duckdb import Engine
from fimsql.engines.scratch import Scratch
from fimsql.errors import OptionError, spell
from fimsql.input import read_source
from fimsql.mining.mine import mine
from fimsql.options.algorithm import Algorithm
from fimsql.options.input import Input
from fimsql.options.keywords import takes
from fimsql.options.resources import Resources
from fimsql.options.rules import RuleOptions
from fimsql.options.synthetic import Synthetic
from fimsql.options.thresholds import Thresholds
from fimsql.output.mined import Itemsets, Rules
from fimsql.output.result import Result
from fimsql.rules.derive import derive_rules

log = logging.getLogger("fimsql")


@takes(Input, Thresholds, Algorithm, Resources)
def frequent_itemsets(
    source: object = None, *, connection: DuckDBPyConnection | None = None, **options: Any
) -> Itemsets:
    """Find every set of items that enough baskets share.

    source: A path or glob, a DuckDB relation, a pandas, Polars or Arrow frame, or a list of lists.
    connection: A DuckDB connection to mine on; with `table` or `query`, it holds the source too.
    """
    itemsets = _mine(source, connection, options)
    if not any(level["frequent"] for level in itemsets.stats["levels"][_shortest(options) - 1 :]):
        _hint_at_support(itemsets, _shortest(options))
    return itemsets


@takes(Input, Thresholds, RuleOptions, Algorithm, Resources)
def association_rules(
    source: object = None, *, connection: DuckDBPyConnection | None = None, **options: Any
) -> Rules:
    """Find rules of the form: baskets that hold the antecedent tend to hold the consequent.

    source: The result of `frequent_itemsets`, or anything that it takes.
    connection: A DuckDB connection to mine on; with `table` or `query`, it holds the source too.
    """
    asked = RuleOptions.among(options)
    max_results = Resources.among(options).max_results
    if isinstance(source, Itemsets):
        settled = [name for name in options if name not in (*RuleOptions.names(), "max_results")]
        if settled or connection:
            raise OptionError(
                f"{spell([*settled, 'connection'][0])} was settled when these itemsets were mined. "
                "Pass it to frequent_itemsets, or pass the source itself here."
            )
        return _derive(source, asked, max_results)
    with _mine(source, connection, options) as itemsets:
        return _derive(itemsets, asked, max_results)


@takes(Synthetic)
def generate(*, connection: DuckDBPyConnection | None = None, **options: Any) -> Result:
    """Make synthetic baskets, as rows of `basket` and `item`. One seed gives one result."""
    from fimsql.synthetic import generate_table  # It imports numpy, which mining does without.

    asked = Synthetic.among(options)
    with Scratch(Engine(Resources(), connection)).kept_on_success() as scratch:
        order = [("basket", "ASC"), ("item", "ASC")]
        return Result(scratch, generate_table(scratch, asked), order, {"baskets": asked.baskets})


def _mine(source: object, connection: DuckDBPyConnection | None, options: Any) -> Itemsets:
    where, thresholds = Input.among(options), Thresholds.among(options)
    algorithm, resources = Algorithm.among(options), Resources.among(options)
    if not thresholds.has_minimum:
        raise OptionError(
            f"Say how common an itemset must be, such as {spell('min_support', '1%')} "
            f"or {spell('min_count', 50)}."
        )
    with Scratch(Engine(resources, connection)).kept_on_success() as kept:
        with Scratch(kept.engine) as reading:
            rows = read_source(reading, source, where)
            mined = mine(kept, rows, thresholds, algorithm, resources.max_results)
        return Itemsets(kept, mined, thresholds.min_length, rows.files)


def _derive(itemsets: Itemsets, asked: RuleOptions, max_results: int) -> Rules:
    scratch, mined, min_length = itemsets.for_rules()
    with scratch.kept_on_success():
        stats = mined.stats
        table, found = derive_rules(
            scratch, mined.itemsets, stats["baskets"], asked, min_length, max_results
        )
    shortest = max(min_length, 2)
    if not any(level["frequent"] for level in stats["levels"][shortest - 1 :]):
        _hint_at_support(itemsets, shortest)
    elif not found:
        filters = [spell(name) for name in ("min_confidence", "min_lift") if getattr(asked, name)]
        log.warning("No rule passes the filters. Try a lower %s.", " or ".join(filters))
    rules = Rules(scratch, table, Rules.order, {**stats, "rules": found}, itemsets.inputs)
    rules.details = Rules.details - set(asked.measure)
    return rules


def _shortest(options: Any) -> int:
    return Thresholds.among(options).min_length


def _hint_at_support(itemsets: Itemsets, size: int) -> None:
    stats = itemsets.stats
    if not stats["items"]:
        log.warning("The source holds no items.")
    elif size > (stats["max_length"] or size):
        log.warning("A rule needs two items. Raise %s.", spell("max_length"))
    else:
        log.warning(
            "No %s in %s of the %s baskets. Try a lower %s or %s.",
            "item is" if size == 1 else f"{size} items are together",
            f"{stats['min_count']:,}",
            f"{stats['baskets']:,}",
            spell("min_support"),
            spell("min_count"),
        )
