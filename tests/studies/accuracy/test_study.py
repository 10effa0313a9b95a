import json
import logging
from collections import Counter
from statistics import mean

import duckdb
import pytest

import fimsql
from fimsql.studies.accuracy.trials import Trials
from tests import oracle

BASKETS = oracle.random_baskets(5, baskets=400, items=14, longest=6)
MIN_COUNT, SEED, REPEATS = 20, 3, 3
GRID = {"algorithm": ["ds", "sh"], "sample": 0.3, "relaxation": [0.1, 1.0]}
ONE_RUN = {"min_count": MIN_COUNT, "sample": 0.1, "relaxation": 1.0, "repeats": 1}
SETTING = ("algorithm", "sample", "relaxation")
TRUTH = {items: n for items, n in oracle.itemsets(BASKETS, MIN_COUNT).items() if len(items) > 1}
FREQUENT = Counter(map(len, TRUTH))


@pytest.fixture(scope="module")
def study():
    with fimsql.accuracy(BASKETS, min_count=MIN_COUNT, seed=SEED, repeats=REPEATS, **GRID) as made:
        yield made


@pytest.fixture(scope="module")
def replays(study):
    """Per setting: its row, and what the same runs miss when they are made one by one."""

    def missed(row, seed):
        options = {name: row[name] for name in SETTING}
        with fimsql.frequent_itemsets(BASKETS, min_count=MIN_COUNT, seed=seed, **options) as found:
            assert found.stats["miss_probability"] == row["miss_probability"]
            return TRUTH.keys() - oracle.counts_of(found).keys()

    return [(row, [missed(row, SEED + n) for n in range(REPEATS)]) for row in study.head()]


def rows_of(setting, rows):
    return [row for row in rows if all(row[name] == setting[name] for name in SETTING)]


def test_mismatch_and_discrepancy_equal_the_oracles(study, replays):
    assert len(replays) == 4
    assert {row["mismatch"] for row, _ in replays} >= {0, 1}
    for row, runs in replays:
        lossy = [len(missed) / len(TRUTH) for missed in runs if missed]
        assert row["mismatch"] == len(lossy) / REPEATS
        assert row["discrepancy"] == pytest.approx(mean(lossy or [0]))
        assert row["miss_rate"] == pytest.approx(sum(lossy) / REPEATS)
        assert row["speedup"] == pytest.approx(study.stats["exact_seconds"] / row["seconds"])


def test_discrepancy_per_level_is_averaged_over_the_runs_with_a_mismatch(study, replays):
    for row, runs in replays:
        lossy = [Counter(map(len, missed)) for missed in runs if missed]
        expected = {k: mean(run[k] / n for run in lossy) for k, n in FREQUENT.items() if lossy}
        levels = rows_of(row, study.stats["levels"])
        assert {each["size"]: each["discrepancy"] for each in levels} == pytest.approx(expected)


def test_missed_itemsets_have_their_count_rank_and_number_of_misses(study, replays):
    def rank(items):
        return 1 + sum(len(other) == len(items) and n > TRUTH[items] for other, n in TRUTH.items())

    listed = study.sections["Missed"].head(10_000)
    for row, runs in replays:
        misses = Counter(items for missed in runs for items in missed)
        assert {
            tuple(each["itemset"]): (each["count"], each["rank"], each["frequent"], each["misses"])
            for each in rows_of(row, listed)
        } == {
            items: (TRUTH[items], rank(items), FREQUENT[len(items)], n)
            for items, n in misses.items()
        }


def test_stats_keep_only_the_commonest_misses(monkeypatch):
    monkeypatch.setattr("fimsql.studies.accuracy.study.MISSED_IN_STATS", 2)
    with fimsql.accuracy(BASKETS, **ONE_RUN) as study:
        assert len(study.sections["Missed"]) > 2
        assert study.stats["missed"] == study.sections["Missed"].head(2)


def test_only_the_lengths_asked_for_are_compared():
    with fimsql.accuracy(BASKETS, min_length=3, max_length=3, **ONE_RUN | {"repeats": 4}) as study:
        assert study.stats["itemsets"] == FREQUENT[3]
        assert [level["size"] for level in study.stats["levels"]] == [3]


def test_the_inner_runs_are_quiet_and_later_runs_are_not(caplog):
    with caplog.at_level(logging.INFO, "fimsql"):
        fimsql.accuracy(BASKETS, **ONE_RUN | {"repeats": 2}).close()
        assert caplog.text.count("level 1:") == 1
        assert "repeat 2 of 2" in caplog.text
        assert "Sampled" not in caplog.text
        fimsql.frequent_itemsets(BASKETS, min_count=MIN_COUNT, algorithm="ds").close()
        assert "Sampled" in caplog.text


def test_nothing_is_left_on_a_callers_connection(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    with duckdb.connect() as connection:
        with fimsql.accuracy(BASKETS, connection=connection, **ONE_RUN):
            assert connection.sql("SHOW ALL TABLES").fetchall()
        with pytest.raises(fimsql.LimitError):
            fimsql.accuracy(BASKETS, connection=connection, max_results=20, **ONE_RUN)
        monkeypatch.setattr(Trials, "findings", interrupt)
        with pytest.raises(KeyboardInterrupt):
            fimsql.accuracy(BASKETS, connection=connection, **ONE_RUN)
        assert connection.sql("SHOW ALL TABLES").fetchall() == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "min_support"),
        ({"min_count": 10_000}, "nothing to miss"),
        ({"min_count": 5, "max_length": 1}, "Raise max_length"),
        ({"min_count": 5, "algorithm": "dhp"}, "ds, sh"),
        ({"min_count": 5, "sample": [0.1, 5]}, "sample"),
        ({"min_count": 5, "seed": 2**31}, "seed"),
    ],
)
def test_refusals_say_what_to_change(options, message):
    with pytest.raises(fimsql.OptionError, match=message):
        fimsql.accuracy(BASKETS, **options)


@pytest.mark.parametrize("algorithms", [[], ["--algorithm", "ds", "--algorithm", "sh"]])
def test_the_command_shows_saves_and_draws(cli, long_csv, tmp_path, monkeypatch, algorithms):
    monkeypatch.setenv("COLUMNS", "80")
    stats, plot = tmp_path / "stats.json", tmp_path / "plot.png"
    grid = ["--sample", "10%", "--sample", "100%", "--relaxation", "1", "--repeats", "1"]
    outputs = ["--format", "table", "--stats", stats, "--plot", plot]
    shown = cli("accuracy", long_csv(BASKETS), "--min-count", 20, *algorithms, *grid, *outputs)
    header = next(line.split() for line in shown.stdout.splitlines() if "speedup" in line)
    assert header[-4:] == ["speedup", "mismatch", "discrepancy", "miss_probability"]
    saved = json.loads(stats.read_text())
    assert {row["mismatch"] for row in saved["settings"] if row["sample"] == 1} == {0}
    assert saved["missed"]
    assert plot.read_bytes().startswith(b"\x89PNG")
