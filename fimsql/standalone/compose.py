"""Put the steps of a standalone query together."""

from functools import partial

from fimsql.engines.choosing import DIALECTS
from fimsql.engines.engine import Table
from fimsql.options.requests import ItemsetSqlRequest, RuleSqlRequest
from fimsql.options.standalone import Target
from fimsql.results.display import printable
from fimsql.rules.keys import Keyed
from fimsql.rules.ranking import best, order_of
from fimsql.rules.significance import p_limits
from fimsql.rules.splitting import measure, split
from fimsql.standalone.mining import Levels
from fimsql.standalone.query import Query, Sql
from fimsql.standalone.reading import Source, read_table
from fimsql.standalone.request import check, command_for

HEADER_WIDTH = 96


def compose(request: ItemsetSqlRequest) -> str:
    dialect, longest = DIALECTS[request.engine], request.max_length or 0
    check(request)
    dialect.check_standalone(request)
    query = Query(dialect)
    source = read_table(query, request)
    itemsets = Levels(query, source, request).itemsets(longest, keyed=bool(request.rules))
    if isinstance(request, RuleSqlRequest):
        results = _rules(query, source, Keyed(itemsets, longest), request)
    else:
        results = query.create(
            "mining/asked_itemsets.sql", itemsets=itemsets, request=request, item_type=None
        )
    if {"contains", "exclude", "antecedent", "consequent"} & {*request.given()}:
        results = query.create(
            "standalone/named.sql", results=results, questions=request, rules=request.rules
        )
    return query.text(
        _header(request, dialect.title),
        _dbt_call(request),
        results=best(query, results, request, source.grouped),
        by=request.by,
        order=[*((title, "ASC") for title in request.by), *order_of(request)],
    )


def _rules(query: Query, source: Source, keyed: Keyed, request: RuleSqlRequest) -> Table:
    seeds = query.create(
        "rules/rule_seeds.sql", keyed=keyed, request=request, only=None, item_type=None
    )
    counts, limits = split(query, keyed, request, seeds), {}
    if request.significance:
        sizes = range(2, keyed.longest + 1)
        family = query.create("standalone/family.sql", sizes=sizes, source=source)
        # As many items as a set has can form just that one set.
        limits = {
            size: Sql(
                f"{p_limits(request, size, 1, size)[size]:.17e} "
                f"/ (SELECT sets_of_{size} FROM {family})"
            )
            for size in sizes
        }
    shorter = partial(query.create, "standalone/best_shorter.sql", counts=counts, keyed=keyed.table)
    return measure(query, query, keyed, request, counts, shorter, limits, huge=True)


def _header(request: ItemsetSqlRequest, engine: str) -> list[str]:
    what = "Association rules" if request.rules else "Frequent itemsets"
    lines = [f"{what} of up to {request.max_length} items, for {engine}. Written by:"]
    command, *flags = map(printable, command_for(request))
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
