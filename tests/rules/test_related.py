"""Each item's companions, against a ranking of every pair."""

from collections import defaultdict
from functools import partial
from itertools import permutations

import pyarrow as pa
import pytest

import fimsql
from tests import oracle
from tests.baskets import as_parquet, in_rows, in_stores, rows_of, sides


def brute_force(baskets, top, apart=False, keep=lambda x, y: True):
    """Return {(antecedent, consequent): (count, evidence)}."""
    counts = defaultdict(int, oracle.itemsets(baskets, 1, 2) | {(): len(baskets)})
    items, ranked = sorted({item for basket in baskets for item in basket}), defaultdict(list)
    for x, y in permutations(items, 2):
        evidence = oracle.evidence(counts.__getitem__, (x,), (y,))
        if (strength := -evidence if apart else evidence) > 0 and keep(x, y):
            ranked[x].append((-round(strength, 9), -counts[y,], y, evidence))
    return {
        ((x,), (y,)): (counts[min(x, y), max(x, y)], pytest.approx(evidence))
        for x, companions in ranked.items()
        for *_, y, evidence in sorted(companions)[:top]
    }


def found(rows):
    return {sides(row): (row["count"], row["evidence"]) for row in rows}


@pytest.mark.parametrize("apart", [False, True])
@pytest.mark.parametrize(
    ("seed", "items", "top"), [(1, 8, 20), (2, 30, 3), (4, 25, 1), (3, 600, 2)]
)
def test_companions_equal_brute_force(seed, items, top, apart):
    baskets = oracle.random_baskets(seed, baskets=max(items // 2, 80), items=items)
    if items > 100:
        baskets = [[*basket, n] for n, basket in enumerate(baskets)][:170]
    related = fimsql.related_items(baskets, top=top, apart=apart)
    assert found(rows_of(related)) == brute_force(baskets, top, apart)
    assert not apart or items < 20 or any(row["count"] == 0 for row in rows_of(related))


@pytest.mark.parametrize("apart", [False, True])
def test_in_groups_on_each_engine(connection, tmp_path, apart):
    stores = {"a": oracle.random_baskets(1, items=15), "b": oracle.random_baskets(2, items=9)}
    source = as_parquet(in_stores(**stores), tmp_path / "in.parquet")
    with fimsql.related_items(source, by="store", top=2, apart=apart, connection=connection) as r:
        rows = rows_of(r)
    for name, baskets in stores.items():
        assert found(row for row in rows if row["store"] == name) == brute_force(baskets, 2, apart)


BASKETS = [[f"i{item}" for item in basket] for basket in oracle.random_baskets(3, items=20)]


@pytest.mark.parametrize("apart", [False, True])
def test_options_narrow_the_candidates_and_not_the_list(apart):
    related = partial(fimsql.related_items, BASKETS, top=2, apart=apart)
    expected = partial(brute_force, BASKETS, 2, apart)
    assert found(rows_of(related(antecedent="i1*"))) == expected(lambda x, y: x[:2] == "i1")
    assert found(rows_of(related(consequent="i1*"))) == expected(lambda x, y: y[:2] == "i1")
    assert found(rows_of(related(exclude="i1*"))) == expected(lambda x, y: "i1" not in x + y)

    def is_common(x, y):
        sets = [[x], [y]] if apart else [[x, y]]
        return all(oracle.holding(BASKETS, each) >= 6 for each in sets)

    assert found(rows_of(related(min_count=6))) == expected(is_common)


def test_every_measure_is_right_also_at_a_count_of_0():
    for row in rows_of(fimsql.related_items(BASKETS, apart=True, top=2, measure="all")):
        expected = oracle.measures(BASKETS, *sides(row))
        assert {name: row[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("apart", [False, True])
def test_an_item_and_its_ancestor_are_no_companions(apart):
    baskets = [["gin", "lime"]] * 5 + [["rum"]] * 4 + [["tea"]] * 9
    related = fimsql.related_items(baskets, taxonomy={"gin": "drink", "rum": "drink"}, apart=apart)
    pairs = {frozenset(x + y) for x, y in map(sides, rows_of(related))}
    assert pairs and not pairs & {frozenset({"gin", "drink"}), frozenset({"rum", "drink"})}


@pytest.mark.parametrize("suffix", ["csv", "parquet", "json"])
@pytest.mark.parametrize("apart", [[], ["--apart"]])
def test_the_result_is_ordinary_rules(cli, tmp_path, suffix, apart):
    baskets = [["gin", "lime"]] * 30 + [["tea", "milk"]] * 20 + [["tea"]] * 9
    source, saved = as_parquet(in_rows(baskets), tmp_path / "in.parquet"), tmp_path / f"r.{suffix}"
    cli("related", source, *apart, "-o", saved)
    loaded = fimsql.load(saved)
    assert found(rows_of(loaded)) == brute_force(baskets, 5, bool(apart))
    assert loaded.stats["baskets"] == 59
    assert ("tea" if apart else "lime") in cli("recommend", saved, "--items", "gin").stdout
    cli("report", saved, "-o", tmp_path / "saved.html")
    fimsql.related_items(source, apart=bool(apart)).report(tmp_path / "mined.html")


@pytest.mark.parametrize("options", [{"min_count": 9}, {"exclude": ["a", "b"]}, {"exclude": "a"}])
@pytest.mark.parametrize("apart", [False, True])
def test_with_nothing_to_pair_the_result_is_empty(caplog, options, apart):
    assert not fimsql.related_items([["a", "b"]], apart=apart, **options)
    assert "No two items" in caplog.text


def test_values_of_one_column_are_not_told_to_stay_apart():
    people = pa.table({"job": list("aabbcc") * 5, "loan": list("yyynnn") * 5})
    apart = fimsql.related_items(people, layout="categorical", apart=True, top=1)
    assert sorted(map(sides, apart)) == [
        (("job=a",), ("loan=n",)),
        (("job=c",), ("loan=y",)),
        (("loan=n",), ("job=a",)),
        (("loan=y",), ("job=c",)),
    ]
