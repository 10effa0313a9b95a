"""The commands: which library function each one calls, and its help."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import typer

import fimsql
from fimsql.cli.flags import PlainCommand, PlainGroup, signature
from fimsql.cli.running import print_text, run, run_command, run_report
from fimsql.options.declare import Options
from fimsql.options.output import Messages, Output, Plot, TextOutput
from fimsql.options.report import Page
from fimsql.options.requests import ReportRequest

SOURCE = (
    "SOURCE",
    "A Parquet, CSV, JSON, Excel, .dat or DuckDB file; a glob; a folder or Delta table; "
    "a postgresql:// URL; or -.",
)

app = typer.Typer(
    help="Frequent itemsets and association rules, mined by SQL inside DuckDB.",
    epilog="Start with: fimsql rules sales.csv --basket order_id --item product",
    no_args_is_help=True,
    cls=PlainGroup,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
sql = typer.Typer(
    help="Print one query that mines a table without Python.", no_args_is_help=True, cls=PlainGroup
)
app.add_typer(sql, name="sql")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"fimsql {version('fimsql')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False,
        "--version",
        metavar="",
        callback=_show_version,
        is_eager=True,
        help="Print the version.",
    ),
) -> None:
    pass


def _add(
    name: str,
    function: Callable[..., fimsql.Result],
    argument: tuple[str, str] | None,
    help: str,
    *examples: str,
) -> None:
    draws = function.__annotations__["return"] is fimsql.Study
    groups = [vars(function)["request"], Output, Messages, *([Plot] if draws else [])]
    _register(name, partial(run, function), argument, groups, help, *examples)


def _register(
    name: str,
    handler: Callable[[dict[str, Any]], None],
    argument: tuple[str, str] | None,
    groups: Sequence[type[Options]],
    help: str,
    *examples: str,
) -> None:
    def command(**given: Any) -> None:
        run_command(name, handler, given, groups)

    vars(command)["__signature__"] = signature(argument, groups)
    epilog = "\n\n".join(["Examples:", *(f"fimsql {name} {example}" for example in examples)])
    *parent, word = name.split()
    needs_more = bool(parent or argument)
    group = sql if parent else app
    group.command(word, help=help, epilog=epilog, no_args_is_help=needs_more, cls=PlainCommand)(
        command
    )


def _add_sql(name: str, function: Callable[..., str], help: str, *examples: str) -> None:
    groups = [vars(function)["request"], TextOutput]
    _register(f"sql {name}", partial(print_text, function), None, groups, help, *examples)


_add(
    "itemsets",
    fimsql.frequent_itemsets,
    SOURCE,
    "Find the sets of items that many baskets share.",
    "sales.parquet --basket order_id --item sku --min-support 1%",
    "retail.dat --min-count 50 --min-length 2 -o itemsets.parquet",
    "sales.csv --top 20 --min-length 2 --value price",
)
_add(
    "rules",
    fimsql.association_rules,
    SOURCE,
    "Find rules: baskets that hold these items tend to hold those too.",
    "sales.csv --basket order_id --item product",
    "sales.csv --min-count 20 --min-confidence 80% --measure jaccard -o rules.csv",
    "sales.csv --consequent beer --non-redundant --by store --top 10",
)
_add(
    "related",
    fimsql.related_items,
    SOURCE,
    "For every item, find its best companions, or with --apart its substitutes.",
    "sales.csv --basket order_id --item product --top 20 -o related.parquet",
    "sales.csv --apart --antecedent 'oat milk'",
)
_register(
    "report",
    run_report,
    SOURCE,
    [Page, ReportRequest, Messages],
    "Write one HTML page to explore and share, from baskets or from saved itemsets or rules.",
    "sales.csv --basket order_id --item product -o report.html",
    "sales.csv --min-support 1% --by store --value price --heading 'Spring sales'",
    "rules.parquet -o report.html",
)
_add(
    "profile",
    fimsql.profile,
    SOURCE,
    "Describe the baskets, and show what each threshold will find and cost.",
    "sales.csv --basket order_id --item product --at 25 --at 0.3%",
    "sales.csv --min-count 20 --plot levels.png",
)
_add(
    "recommend",
    fimsql.recommend,
    ("RULES", "Rules that `fimsql rules` saved: a file, or a database."),
    "Rank the items to offer with a basket, or with each basket of a file.",
    "rules.parquet --items pasta --items parmesan",
    "rules.parquet --baskets carts.csv --basket cart --item product --top 3 -o offers.csv",
    "shop.duckdb --rules-table rules --table carts --to-table offers",
)
_add(
    "evaluate",
    fimsql.evaluate,
    ("RULES", "Rules or itemsets that were saved: a file, or a database."),
    "Count saved rules in other baskets: which hold, and how well they recommend.",
    "rules.parquet --baskets april.csv --basket order_id --item product",
    "related.parquet --baskets april.csv --top 3 -o evaluation.csv --stats evaluation.json",
)
_add(
    "compare",
    fimsql.compare,
    SOURCE,
    "Find the rules that differ between stores, periods or any other groups.",
    "sales.csv --by store",
    "sales.csv --by 'quarter(day)' --baseline 1 --min-support 1% -o changes.parquet",
)
_add(
    "baskets",
    fimsql.baskets,
    SOURCE,
    "List the baskets behind an itemset or a rule.",
    "sales.csv --contains pasta --contains parmesan",
    "sales.csv --antecedent pasta --consequent parmesan",
)
_add(
    "theory",
    fimsql.average_case,
    None,
    "Evaluate Apriori's average cost on baskets whose items are independent.",
    "--baskets 1024 --probability 0.5 --min-count 91 --max-length 5",
    "--baskets 1000000 --probability 1% --items 1000 --sweep 20 --plot theory.png",
)
_add(
    "accuracy",
    fimsql.accuracy,
    SOURCE,
    "Measure what sampling loses and saves on your data, and recommend a setting.",
    "sales.parquet --basket order_id --item sku --min-support 1% --plot accuracy.png",
    "sales.parquet --min-support 1% --sample 5% --sample 10% --repeats 20 --max-mismatch 10%",
)
_add(
    "generate",
    fimsql.generate,
    None,
    "Make synthetic baskets, as rows of basket and item.",
    "--baskets 1000000 --basket-size 10 --pattern-size 4 -o t10i4.parquet",
    "--model random --baskets 1024 --items 20 --probability 0.5 --seed 7 -o random.csv",
)
_add_sql(
    "itemsets",
    fimsql.itemsets_sql,
    "Print one query that finds a table's frequent itemsets, for a SQL console or dbt.",
    "--table sales --basket order_id --item sku --min-support 1% --max-length 3",
    "--table shop.sales --basket order_id --item sku --min-count 50 --max-length 2 --engine spark",
)
_add_sql(
    "rules",
    fimsql.rules_sql,
    "Print one query that finds a table's rules, for a SQL console or dbt.",
    "--table sales --basket order_id --item sku --min-support 1% --max-length 3 --by store",
    "--dbt-ref sales --basket order_id --item sku --min-support 1% --max-length 3 -o rules.sql",
)
