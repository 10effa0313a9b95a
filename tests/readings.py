"""Mine a source as a user would, through the CLI or Python, taking the advice if it stops."""

import json
import shlex

from typer.testing import CliRunner

import fimsql
from fimsql.cli import app
from fimsql.errors import on_command_line, spell


def summary(rows, baskets):
    """Return N, and each itemset's count."""
    return baskets, {"+".join(map(str, row["itemset"])): row["count"] for row in rows}


def expected(text):
    """Read "3: tea 2; scone+tea 1" in the same form."""
    baskets, _, counts = text.partition(": ")
    pairs = (each.rpartition(" ") for each in counts.split("; ") if each)
    return int(baskets), {itemset: int(count) for itemset, _, count in pairs}


def agrees(found, text):
    """The items must be just those listed. Of longer sets, only those listed are compared."""
    baskets, counts = expected(text)
    compared = {name: n for name, n in found[1].items() if "+" not in name or name in counts}
    assert (found[0], compared) == (baskets, counts)


def through_python(source, options, stops=0):
    """Yield what each reading gives, the first offered first. `stops` counts the refusals."""
    try:
        with fimsql.frequent_itemsets(
            source, **{"min_count": 1, "max_length": 2, **options}
        ) as result:
            yield stops, summary(result.head(10**6), result.stats["baskets"])
    except fimsql.UnclearInput as error:
        assert error.readings and stops < 2, error
        for _, settings in error.readings:
            yield from through_python(source, {**options, **settings}, stops + 1)


def through_cli(source, options):
    spelling = on_command_line.set(True)
    flags = " ".join(spell(name, value) for name, value in options.items())
    on_command_line.reset(spelling)
    fixed = ["--min-count", "1", "--max-length", "2", "--format", "jsonl"]
    yield from _run(["itemsets", str(source), *fixed, *shlex.split(flags)], 0)


def _run(arguments, stops):
    outcome = CliRunner().invoke(app, arguments, catch_exceptions=False)
    if outcome.exit_code == 0:
        baskets = int(outcome.stderr.rpartition(" from ")[2].split()[0].replace(",", ""))
        yield stops, summary(map(json.loads, outcome.stdout.splitlines()), baskets)
        return
    commands = [line for line in outcome.stderr.splitlines() if line.startswith("  fimsql ")]
    assert outcome.exit_code == 2 and commands and stops < 2, outcome.stderr
    for command in commands:
        yield from _run(shlex.split(command)[1:], stops + 1)
