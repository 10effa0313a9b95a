import subprocess
import sys
from collections import Counter
from pathlib import Path

import duckdb
import numpy as np
import pytest
from scipy import stats

from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch
from fimsql.errors import OptionError
from fimsql.options.resources import Resources
from fimsql.options.synthetic import Synthetic
from fimsql.synthetic import generate_table, quest, table

both_models = pytest.mark.parametrize("model", ["quest", "random"])


def generate(threads=None, **options):
    """Return the rows in the order in which they are stored."""
    with Scratch(DuckDBEngine(Resources(threads=threads))) as scratch:
        name = generate_table(scratch, Synthetic(**options))
        return scratch.engine.run(f"SELECT basket, item FROM {name} ORDER BY rowid")


def item_counts(rows, items=1000):
    return np.bincount([item for _, item in rows if item is not None], minlength=items)


@both_models
@pytest.mark.parametrize(("baskets", "rows_per_chunk"), [(1, 5), (7, 5), (40_001, 300_000)])
def test_every_basket_is_stored_in_order_without_repeats(
    model, baskets, rows_per_chunk, monkeypatch
):
    monkeypatch.setattr(table, "ROWS_PER_CHUNK", rows_per_chunk)
    rows = generate(threads=4, model=model, baskets=baskets)
    assert rows == sorted(set(rows))
    assert {basket for basket, _ in rows} == set(range(baskets))
    assert {item for _, item in rows} <= {*range(1000), None}


@both_models
def test_a_seed_gives_one_result(model):
    rows = generate(threads=1, model=model, baskets=500, seed=3)
    assert rows == generate(threads=4, model=model, baskets=500, seed=3)
    assert rows != generate(model=model, baskets=500, seed=4)


@both_models
def test_chunks_do_not_repeat_each_other(model, monkeypatch):
    monkeypatch.setattr(table, "ROWS_PER_CHUNK", 1000)
    rows = generate(model=model, baskets=200)
    assert [i for basket, i in rows if basket < 100] != [i for basket, i in rows if basket >= 100]


def test_column_types_and_a_clean_borrowed_connection():
    connection = duckdb.connect()
    with Scratch(DuckDBEngine(Resources(), connection)) as scratch:
        name = generate_table(scratch, Synthetic(baskets=10))
        described = connection.execute(f"DESCRIBE {name}").fetchall()
        assert [column[:2] for column in described] == [("basket", "BIGINT"), ("item", "INTEGER")]
        assert connection.execute("SHOW TABLES").fetchall() == [(name,)]
    assert connection.execute("SHOW TABLES").fetchall() == []


def test_needs_no_frame_library():
    script = """
import sys
sys.modules.update(pandas=None, polars=None, pyarrow=None)
from test_generate import generate
assert len(generate(model="random", baskets=4, items=3, probability=1)) == 12
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parent)


@pytest.mark.parametrize(("basket_size", "pattern_size"), [(5, 2), (10, 4), (20, 6)])
def test_quest_baskets_have_about_the_size_asked_for(basket_size, pattern_size):
    rows = generate(baskets=3000, basket_size=basket_size, pattern_size=pattern_size)
    assert len(rows) / 3000 == pytest.approx(basket_size, rel=0.1)
    assert all(item is not None for _, item in rows)


def test_quest_databases_share_patterns_through_the_pattern_seed():
    first = generate(baskets=5000, seed=1, pattern_seed=0)
    sharing = generate(baskets=5000, seed=2, pattern_seed=0)
    unrelated = generate(baskets=5000, seed=1)
    assert first != sharing
    assert np.corrcoef(item_counts(first), item_counts(sharing))[0, 1] > 0.9
    assert np.corrcoef(item_counts(first), item_counts(unrelated))[0, 1] < 0.2


def test_quest_patterns_follow_their_distributions():
    patterns = quest.draw_patterns(np.random.default_rng(0), 4000, 8, 100_000)
    sets = [set(items) for items in np.split(patterns.items, np.cumsum(patterns.sizes)[:-1])]
    assert [len(items) for items in sets] == list(patterns.sizes)
    assert patterns.sizes.mean() == pytest.approx(8, rel=0.03)
    inherited = [len(sets[i] & sets[i - 1]) / len(sets[i]) for i in range(1, len(sets))]
    assert np.mean(inherited) == pytest.approx(0.25, abs=0.03)
    assert stats.kstest(patterns.weights * 4000, "expon").pvalue > 0.001
    quartiles = np.quantile(patterns.corruption, [0.25, 0.5, 0.75])
    assert quartiles == pytest.approx(stats.norm.ppf([0.25, 0.5, 0.75], 0.5, 0.1**0.5), abs=0.03)


def test_quest_takes_patterns_by_weight_and_corrupts_their_items_evenly():
    patterns = quest.Patterns(
        items=np.arange(8),
        sizes=np.array([4, 4]),
        weights=np.array([0.25, 0.75]),
        corruption=np.array([0, 0.5]),
    )
    _, items = quest.draw_baskets(np.random.default_rng(0), patterns, 20_000, 10)
    counts = np.bincount(items)
    survives = sum((4 - dropped) / 4 * 0.5 ** (dropped + 1) for dropped in range(4))
    assert len(set(counts[:4])) == 1
    assert counts[4:] / counts[0] == pytest.approx([3 * survives] * 4, rel=0.03)


def test_random_items_are_independent_and_equally_likely():
    baskets, probability = 20_000, 0.3
    masks = Counter()
    for basket, item in generate(model="random", baskets=baskets, items=4, probability="30%"):
        masks[basket] += 0 if item is None else 1 << item
    sizes = np.bitwise_count(np.arange(16))
    expected = baskets * probability**sizes * (1 - probability) ** (4 - sizes)
    assert stats.chisquare(np.bincount(list(masks.values())), expected).pvalue > 0.001


def test_random_keeps_an_empty_basket_as_one_null_row():
    rows = generate(model="random", baskets=300, items=5, probability=0.1)
    rows_in = Counter(basket for basket, _ in rows)
    assert {rows_in[basket] for basket, item in rows if item is None} == {1}
    assert generate(model="random", baskets=2, probability=1e-300) == [(0, None), (1, None)]


def test_random_costs_nothing_for_absent_items():
    rows = generate(model="random", baskets=10_000, items=2**31, probability=1e-9)
    present = sum(item is not None for _, item in rows)
    assert present == pytest.approx(10_000 * 2**31 * 1e-9, rel=0.03)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"probability": 0.01}, "probability does not belong to the quest model"),
        ({"model": "random", "basket_size": 10}, "basket_size does not belong"),
        ({"model": "random", "pattern_size": 4}, "pattern_size does not belong"),
        ({"model": "random", "patterns": 2000}, "patterns does not belong"),
        ({"model": "random", "pattern_seed": 0}, "choose model='quest'"),
        ({"model": "qest"}, "Did you mean 'quest'"),
        ({"model": "random", "probability": 2}, "probability takes a fraction"),
        ({"baskets": 0}, "from 1 up"),
        ({"basket_size": 0.5}, "from 1 up"),
        ({"items": 5}, "basket_size is 10"),
        ({"items": 20, "pattern_size": 30}, "pattern_size is 30"),
        ({"items": 2**31 + 1}, "at most"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(OptionError, match=message):
        Synthetic(**options)
