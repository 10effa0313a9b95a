"""A type checker knows the keywords of every public function."""

import inspect
import re
from pathlib import Path

from mypy import api

import fimsql

ROOT = Path(__file__).parent.parent.parent


def test_mypy_finds_misspelt_and_mistyped_keywords(monkeypatch):
    takers = [name for name in fimsql.__all__ if hasattr(getattr(fimsql, name), "request")]
    assert {"association_rules", "frequent_itemsets", "profile", "rules_sql"} <= {*takers}
    right = [
        "import fimsql",
        "rules = fimsql.association_rules('x.csv', min_support=0.1, basket=['a', 'b'], top=3)",
        "fimsql.frequent_itemsets('x.csv', min_support='1%', where='a > 0').head()",
    ]
    wrong = [
        *(f"fimsql.{name}(min_suport=0.1)" for name in takers),
        "fimsql.association_rules('x.csv', max_length='long')",
        "fimsql.frequent_itemsets('x.csv', min_confidence=0.5)",
        "rules.recommend(item_s=['milk'])",
        "rules.report('x.html', headng='Shop')",
    ]
    monkeypatch.chdir(ROOT)
    report, *_ = api.run(
        ["--config-file=", "--follow-imports=silent", "-c", "\n".join(right + wrong)]
    )
    faulted = {int(line) for line in re.findall(r"<string>:(\d+): error", report)}
    assert faulted == set(range(len(right) + 1, len(right + wrong) + 1)), report


def test_help_shows_the_keywords():
    assert "min_support" in inspect.signature(fimsql.association_rules).parameters
    assert "min_confidence:" in fimsql.association_rules.__doc__
