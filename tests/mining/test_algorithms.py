"""Apriori, DHP, DS and SH."""

import math
import random
from itertools import combinations

import pytest

import fimsql
from fimsql.mining.costs import COSTS
from fimsql.mining.sample_size import plan_sample
from fimsql.options.algorithm import Algorithm
from tests import oracle

WORKED_EXAMPLE = [list("ACD"), list("BCE"), list("ABCE"), list("BE")]


def per_level(result, name):
    return [level.get(name) for level in result.stats["levels"]]


def varied(seed):
    return oracle.random_baskets(seed, baskets=[80, 500][seed % 2], items=[12, 90][seed % 2])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "apriori"},
        {"algorithm": "dhp"},
        {"algorithm": "dhp", "buckets": 1},
        {"algorithm": "dhp", "buckets": 41},
        {"algorithm": "ds", "verify": True, "sample": 0.3, "relaxation": 1},
        {"algorithm": "sh", "verify": True, "sample": 0.2, "relaxation": 1},
        {"algorithm": "ds", "sample": 1},
    ],
    ids=str,
)
def test_exact_runs_equal_the_oracle(options, seed):
    result = fimsql.frequent_itemsets(varied(seed), min_count=3, seed=seed, **options)
    assert oracle.counts_of(result) == oracle.itemsets(varied(seed), 3)
    assert result.stats["exact"]


@pytest.mark.parametrize("budget", [0, 4500])
@pytest.mark.parametrize("options", [{"algorithm": "dhp"}, {"algorithm": "ds", "verify": True}])
def test_hashing_may_stop_at_any_level(monkeypatch, options, budget):
    monkeypatch.setattr(COSTS, "negligible_subsets", budget)
    baskets = oracle.random_baskets(2, baskets=150, items=16, longest=11)
    result = fimsql.frequent_itemsets(baskets, min_count=2, **options)
    assert oracle.counts_of(result) == oracle.itemsets(baskets, 2)
    assert None in per_level(result, "buckets")[2:]


@pytest.mark.parametrize("seed", range(4))
def test_aprioris_candidates_are_the_sets_with_no_infrequent_subset(seed):
    baskets = varied(seed)
    frequent, items = oracle.itemsets(baskets, 3), {i for basket in baskets for i in basket}
    expected = [len(items)]
    for size in range(2, 12):
        grown = {tuple(sorted({*s, i})) for s in frequent if len(s) == size - 1 for i in items}
        whole = [s for s in grown if len(s) == size]
        expected.append(sum(all(p in frequent for p in combinations(s, size - 1)) for s in whole))
    result = fimsql.frequent_itemsets(baskets, min_count=3, algorithm="apriori")
    assert per_level(result, "candidates") == [count for count in expected if count]


def test_the_worked_example():
    apriori = fimsql.frequent_itemsets(WORKED_EXAMPLE, min_count=2, algorithm="apriori")
    assert per_level(apriori, "candidates") == [5, 6, 1]
    assert per_level(apriori, "frequent") == [4, 4, 1]
    dhp = fimsql.frequent_itemsets(WORKED_EXAMPLE, min_count=2, algorithm="dhp", buckets=1000)
    assert per_level(dhp, "candidates") == [5, 4, 1]
    assert per_level(dhp, "removed_by_buckets") == [None, 2, 0]
    assert per_level(dhp, "baskets_left") == [None, 4, 2]


def test_buckets_rule_out_a_triple_whose_pairs_are_all_frequent():
    baskets = [list(basket) for basket in ("AB", "AC", "BC", "ABC")]
    dhp = fimsql.frequent_itemsets(baskets, min_count=2, algorithm="dhp")
    assert per_level(dhp, "removed_by_buckets") == [None, 0, 1]
    assert per_level(dhp, "candidates") == [3, 3, 0]


@pytest.mark.parametrize("seed", range(4))
def test_sampling_misses_sets_but_invents_nothing(seed):
    baskets = varied(1)
    truth, found = oracle.itemsets(baskets, 6), {}
    for algorithm in ("ds", "sh"):
        asked = {"algorithm": algorithm, "sample": 0.3, "relaxation": 1, "seed": seed}
        result = fimsql.frequent_itemsets(baskets, min_count=6, **asked)
        found[algorithm] = counts = oracle.counts_of(result)
        assert counts.items() <= truth.items()
        assert {s for s in truth if len(s) == 1} <= counts.keys()
        assert not result.stats["exact"]
        assert "may be missing" in result.summary()
        assert oracle.rules_of(fimsql.association_rules(result, max_consequent=0)) == {
            (x, y): cells
            for (x, y), cells in oracle.rules(baskets, 6, max_consequent=0).items()
            if tuple(sorted(x + y)) in counts
        }
    assert found["ds"].keys() <= found["sh"].keys()
    assert len(found["ds"]) < len(truth)


def test_one_seed_gives_one_result_on_any_thread_count(tmp_path):
    with fimsql.generate(baskets=300_000, items=100, basket_size=3, patterns=100) as made:
        made.write(tmp_path / "ordered.parquet")
        made.relation.order("hash(basket, item)").write_parquet(str(tmp_path / "shuffled.parquet"))

    def run(name, **options):
        result = fimsql.frequent_itemsets(
            tmp_path / name, min_count=300, sample=0.02, relaxation=1, max_length=2, **options
        )
        return result.stats["sample_baskets"], oracle.counts_of(result)

    first = run("ordered.parquet", threads=1, seed=5)
    assert run("shuffled.parquet", threads=4, seed=5) == first
    assert run("ordered.parquet", threads=1, seed=6) != first


def tail(count, share, passing):
    return sum(math.comb(count, k) * share**k * (1 - share) ** (count - k) for k in range(passing))


@pytest.mark.parametrize("given", [{}, {"sample": 0.2}, {"relaxation": 0.6}])
@pytest.mark.parametrize("allowed", [0.2, 0.01, 1e-4])
def test_the_planned_sample_keeps_its_promise(given, allowed):
    sample = plan_sample(Algorithm(miss_probability=allowed, **given), 900)
    assert sample.miss_probability == pytest.approx(tail(900, sample.share, sample.min_count))
    assert sample.miss_probability <= allowed
    if "sample" in given:
        assert tail(900, 0.2, sample.min_count + 1) > allowed


def test_the_measured_miss_rate_is_within_the_promise():
    # The worst case: 400 separate pairs, each exactly at the threshold.
    baskets = [[n, -n] for n in range(1, 401)] * 100
    random.Random(0).shuffle(baskets)
    result = fimsql.frequent_itemsets(baskets, min_count=100, min_length=2, miss_probability=0.1)
    promised = result.stats["miss_probability"]
    spread = 3 * math.sqrt(promised * (1 - promised) / 400)
    assert promised <= 0.1
    assert promised - spread <= 1 - len(result) / 400 <= promised + spread


def test_small_data_is_mined_exactly_and_says_so(caplog):
    result = fimsql.frequent_itemsets(WORKED_EXAMPLE, min_count=2, miss_probability=0.01)
    assert (len(result), result.stats["exact"], result.stats["algorithm"]) == (9, True, "auto")
    assert "Mining exactly" in caplog.text


def test_an_empty_sample_still_gives_the_frequent_items():
    result = fimsql.frequent_itemsets(WORKED_EXAMPLE, min_count=2, sample=1e-9)
    assert (result.stats["sample_baskets"], len(result)) == (0, 4)


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "apriori", "sample": 0.1},
        {"verify": True},
        {"buckets": 10},
        {"sample": 0.1, "relaxation": 0.5, "miss_probability": 0.01},
        {"sample": 10},
    ],
)
def test_options_that_have_no_meaning(options):
    with pytest.raises(fimsql.OptionError):
        fimsql.frequent_itemsets(WORKED_EXAMPLE, min_count=2, **options)
