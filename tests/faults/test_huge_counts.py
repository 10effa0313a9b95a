"""Counts past 2^31, and products past 2^63, against exact fractions."""

import math
import random

import pytest
from scipy.stats import norm

import fimsql
from fimsql.engines.duckdb import DuckDBEngine
from fimsql.engines.scratch import Scratch
from fimsql.mining.counters import Masks, start_from_masks
from fimsql.mining.load import Items, take_census
from fimsql.mining.search import Candidates, Search
from fimsql.options.resources import Resources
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
        search = Search(scratch, take_census(scratch, "items"), Items("items", 6), min_count)
        search.absorb = False
        masks = Masks(scratch.create("masks", "copy_table.sql", table="masks"))
        singles = scratch.create(
            "candidates",
            "mining/masks/item_candidates.sql",
            items="items",
            basket_count=sum(weights.values()),
        )
        search.found.append(search.count(Candidates(singles, 6), [masks]))
        for level in search.grow(
            lambda *tables: start_from_masks(scratch, masks, 6, *tables), None
        ):
            search.found.append(level)
        found = [
            count for level in search.found for (count,) in run(f"SELECT count FROM {level.table}")
        ]
    assert sorted(found) == sorted(count for count in counts.values() if count >= min_count)
