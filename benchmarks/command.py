"""Time fimsql beside other miners, from a file to the full result, and check that they agree."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatch
from itertools import groupby
from pathlib import Path

from benchmarks.cases import Case, all_cases
from benchmarks.chart import draw
from benchmarks.datasets import MissingDataError
from benchmarks.files import Files
from benchmarks.report import report
from benchmarks.runner import run_case

DEFAULT_BASKETS = 1_000_000


def main(arguments: Sequence[str] | None = None) -> int:
    """Return 1 if a tool failed or gave a wrong result, and 2 if nothing could run."""
    options = _parser().parse_args(arguments)
    files = Files(options.cache, options.public)
    finished = []
    for suite, cases in groupby(_selected(options), lambda case: case.suite):
        results = []
        for case in cases:
            _note(f"{suite}: {case.name}")
            try:
                results.append(run_case(case, files, options.repeats, options.time_limit))
            except MissingDataError as error:
                _note(f"  Skipped: {error}.")
        if results:
            print(report(suite, results), end="\n\n", flush=True)
            if options.charts:
                draw(results, options.charts / f"benchmark-{suite}.png")
        finished += results
    if not finished:
        _note("No case ran. Check --suite, --case, --tools and --public.")
        return 2
    problems = [f"{r.case.suite}: {r.case.name}: {p}" for r in finished for p in r.problems()]
    for problem in problems:
        _note(f"Error in {problem}")
    return 1 if problems else 0


def _selected(options: argparse.Namespace) -> list[Case]:
    cases = [
        replace(case, contenders=tuple(c for c in case.contenders if c.tool in options.tools))
        for case in all_cases(options.baskets)
        if case.suite in options.suite and any(fnmatch(case.name, p) for p in options.case)
    ]
    return [case for case in cases if case.contenders]


def _parser() -> argparse.ArgumentParser:
    cases = all_cases(DEFAULT_BASKETS)
    suites = list(dict.fromkeys(case.suite for case in cases))
    tools = list(dict.fromkeys(each.tool for case in cases for each in case.contenders))
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--suite", nargs="+", choices=suites, default=suites, help="the suites to run")
    add("--case", nargs="+", default=["*"], metavar="PATTERN", help="names, such as 't10i4 *'")
    add("--tools", nargs="+", choices=tools, default=tools, help="the tools to run")
    add("--public", nargs="+", type=Path, default=[], metavar="FOLDER", help="the public sets")
    add("--baskets", type=positive, default=DEFAULT_BASKETS, help="size of the generated inputs")
    add("--repeats", type=positive, default=3, help="report the median of so many runs")
    add("--time-limit", type=positive, default=60, metavar="SECONDS", help="for mlxtend")
    add("--charts", type=Path, metavar="FOLDER", help="draw each suite's times there")
    add("--cache", type=Path, default=Path(__file__).parent / ".data", help="where inputs are kept")
    return parser


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"takes a whole number from 1 up, not {text!r}")
    return int(text)


def _note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
