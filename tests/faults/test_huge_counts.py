"""Counts past 2^31, and products past 2^63, against exact fractions."""

import math
import random
from dataclasses import replace

import pytest
from scipy.stats import norm

import fimsql
from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch
from fimsql.mining.auto import AutoInOneMask
from fimsql.mining.counting.masks import Masks
from fimsql.options.resources import Resources
from fimsql.prepare.counts import count_baskets
from tests import oracle


def rules_from(tmp_path, cells):
    """Derive rules from the saved itemsets of baskets that each occur so many times."""
    counts = {items: weighted(cells, items) for items in [(1,), (2,), (1, 2)]}
    lines = [
        f'"{list(items)}",{len(items)},{count},{count / sum(cells.values())!r}\n'
        for items, count in counts.items()
    ]
    (tmp_path / "itemsets.csv").write_text("".join(["itemset,size,count,support\n", *lines]))
    return fimsql.association_rules(
        tmp_path / "itemsets.csv", min_confidence=0, measure="all"
    ).head()


def weighted(weights, items):
    return sum(weight for basket, weight in weights.items() if set(items) <= set(basket))


@pytest.mark.parametrize("scale", [3 * 10**8, 10**9 + 7, 10**10 + 3])
@pytest.mark.parametrize("excess", [1, 50_000])
def test_measures_of_nearly_independent_items(tmp_path, monkeypatch, scale, excess):
    cells = {(1, 2): 2 * scale + excess, (1,): scale, (2,): 4 * scale, (): 2 * scale}
    n = sum(cells.values())

    def normal_tail(n, a, x, y):
        return norm.sf((a - 0.5 - x * y / n) / math.sqrt(x * y * (n - x) * (n - y) / n**3))

    # The oracle is given the weights in place of the baskets.
    monkeypatch.setattr(oracle, "holding", lambda _, items: weighted(cells, items))
    monkeypatch.setattr(oracle, "fisher_p", normal_tail)
    rules = rules_from(tmp_path, cells)
    assert len(rules) == 2
    for rule in rules:
        assert rule["count"] == cells[1, 2]
        expected = oracle.measures(range(n), tuple(rule["antecedent"]), tuple(rule["consequent"]))
        for name, value in expected.items():
            # Improvement is a difference of two doubles, and log-gamma loses digits with N.
            close = {"improvement": {"abs": 1e-15}, "fisher_p": {"rel": 1e-3}}
            close["evidence"] = {"abs": n * 1e-15}
            tolerance = close.get(name, {"rel": 1e-12, "abs": 0})
            assert rule[name] == pytest.approx(float(value), **tolerance), name


def test_masks_with_huge_weights():
    rng = random.Random(0)
    weights = {tuple(sorted(rng.sample(range(6), 4))): 10**12 + n for n in range(30)}
    counts = {items: weighted(weights, items) for items in oracle.subsets(tuple(range(6)), 1)}
    min_count = 2 * 10**12
    with Scratch(DuckDBEngine(Resources())) as scratch:
        run = scratch.engine.run
        rows = ", ".join(f"({sum(1 << i for i in b)}::UBIGINT, {w})" for b, w in weights.items())
        run(f"CREATE TABLE masks AS SELECT 0 AS prefix, * FROM (VALUES {rows}) t(mask, weight)")
        run("CREATE TABLE items AS SELECT id, id AS item, id AS basket FROM range(6) t(id)")
        items = scratch.create("select.sql", table="items")
        baskets = replace(count_baskets(scratch, items), baskets=sum(weights.values()))
        search = AutoInOneMask(scratch, baskets, items, min_count)
        search.masks = Masks(scratch, scratch.create("select.sql", table="masks"))
        found = [
            count
            for level in search.levels()
            for (count,) in run(f"SELECT count FROM {level.table}")
        ]
    assert sorted(found) == sorted(count for count in counts.values() if count >= min_count)
