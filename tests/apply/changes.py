"""What an evaluation or a comparison should say, by brute force and SciPy."""

import pytest
from scipy.stats import fisher_exact

from tests import oracle


def ratio(top, bottom):
    return top / bottom if bottom else None


def figures(baskets, antecedent, consequent):
    both, with_x, with_y = (
        oracle.holding(baskets, items)
        for items in (antecedent + consequent, antecedent, consequent)
    )
    return with_x, {
        "count": both,
        "support": ratio(both, len(baskets)),
        "confidence": ratio(both, with_x),
        "lift": ratio(both * len(baskets), with_x * with_y),
    }


def check_row(row, baskets, baseline):
    antecedent, consequent = row.get("antecedent", []), row.get("consequent") or row["itemset"]
    trials, now = figures(baskets, antecedent, consequent)
    trials_before, before = figures(baseline, antecedent, consequent)
    expected = now | {f"baseline_{name}": value for name, value in before.items()}
    table = [
        [now["count"], trials - now["count"]],
        [before["count"], trials_before - before["count"]],
    ]
    expected["change_p"] = fisher_exact(table).pvalue if trials and trials_before else None
    if "itemset" in row:
        expected = {k: v for k, v in expected.items() if not k.endswith(("confidence", "lift"))}
    for name, value in expected.items():
        assert row[name] == (value and pytest.approx(value, rel=1e-7, abs=1e-300)), name
