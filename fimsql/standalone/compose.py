"""Put the steps of a standalone query together."""

from fimsql.engines.dialects import DUCKDB, SPARK
from fimsql.options.standalone import Target
from fimsql.output.display import printable
from fimsql.questions.dataset import Segments
from fimsql.questions.finishing import ITEMSETS, RULES, by_group, ranking
from fimsql.standalone.mining import Levels
from fimsql.standalone.query import Query, Sql
from fimsql.standalone.reading import read_table
from fimsql.standalone.request import QueryRequest
from fimsql.standalone.rules import add_rules

ENGINES = {"duckdb": ("DuckDB 2", DUCKDB), "spark": ("Spark 4", SPARK)}
HEADER_WIDTH = 96


def compose(request: QueryRequest) -> str:
    questions, (engine, dialect) = request.questions, ENGINES[request.target.engine]
    query = Query(dialect)
    source = read_table(query, request)
    levels = Levels(query, source, request.thresholds)
    itemsets = levels.itemsets(request.longest, keyed=bool(request.rules))
    if request.rules:
        results = add_rules(query, source, itemsets, request)
    else:
        results = query.add(
            "supports",
            "Each itemset with its share of the baskets.",
            "questions/asked_itemsets.sql",
            itemsets=itemsets,
            min_length=request.thresholds.min_length,
            required=(),
        )
    results = _with_named_items(query, results, request)
    order = ranking(RULES if request.rules else ITEMSETS, questions.ranked_by)
    if questions.top:
        results = query.add(
            "best",
            "Only the best rows.",
            "questions/best.sql",
            results=results,
            order=order,
            top=questions.top,
            segmented=bool(questions.by),
        )
    return query.text(
        _header(request, engine),
        _dbt_call(request.target),
        results=results,
        by=questions.by,
        order=by_group(Segments(questions.by), order),
    )


def _with_named_items(query: Query, results: Sql, request: QueryRequest) -> Sql:
    questions, rules = request.questions, request.rules
    on_a_side = rules and (rules.antecedent or rules.consequent)
    if not (questions.contains or questions.exclude or on_a_side):
        return results
    return query.add(
        "with_named_items",
        "Only the rows with the items that were asked for.",
        "standalone/named.sql",
        results=results,
        questions=questions,
        rules=rules,
    )


def _header(request: QueryRequest, engine: str) -> list[str]:
    what = "Association rules" if request.rules else "Frequent itemsets"
    lines = [f"{what} of up to {request.longest} items, for {engine}. Written by:"]
    command, *flags = map(printable, request.command())
    lines.append(f"    {command}")
    for flag in flags:
        if len(lines[-1]) + len(flag) < HEADER_WIDTH:
            lines[-1] += f" {flag}"
        else:
            lines.append(f"        {flag}")
    return lines


def _dbt_call(target: Target) -> str | None:
    name = target.dbt_ref or target.dbt_source
    function = "ref" if target.dbt_ref else "source"
    return name and f"{function}({', '.join(map(repr, name.split('.')))})"
