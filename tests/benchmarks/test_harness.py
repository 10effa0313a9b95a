from dataclasses import replace

import pytest

from benchmarks import cases
from benchmarks.cases import Case, Contender
from benchmarks.command import main
from benchmarks.datasets import Quest
from benchmarks.digest import Digest
from benchmarks.files import Files
from benchmarks.job import Measurement
from benchmarks.report import report
from benchmarks.runner import CaseResult, Outcome, run_case, thresholds

OURS = Contender("ours", "fimsql")
PEER = Contender("peer", "pyfim", native_peer=True)
OTHER = Contender("other", "rusket", native_peer=True)
SAMPLED = Contender("sampled", "fimsql", exact=False)
CASE = Case("suite", "case", Quest(300, 5, 2, items=30, patterns=10), (OURS,), 0.1)
RIGHT = Digest(10, 1)


def outcome(contender, *seconds, digest=RIGHT, megabytes=100):
    return Outcome(contender, [Measurement(each, megabytes * 1e6, digest) for each in seconds])


def test_a_support_and_a_count_mean_the_same_threshold():
    assert thresholds(0.07, 100) == (0.07, 7)
    assert thresholds(0.071, 100) == (0.071, 8)
    assert thresholds(44, 88_162) == thresholds(44 / 88_162, 88_162)


@pytest.mark.parametrize(
    ("second", "known", "problem"),
    [
        (outcome(PEER, 1), 10, None),
        (outcome(PEER, 1), 11, "not the known 11"),
        (outcome(PEER, 1, digest=Digest(10, 2)), None, "the results differ"),
        (outcome(SAMPLED, 1, digest=Digest(9, 2)), 10, None),
        (outcome(SAMPLED, 1, digest=Digest(10, 2)), 10, "no subset"),
        (Outcome(PEER, stopped="too large"), 10, None),
        (Outcome(PEER, stopped="failed"), 10, "peer failed"),
    ],
)
def test_wrong_results_are_problems(second, known, problem):
    result = CaseResult(replace(CASE, known_itemsets=known), [outcome(OURS, 1), second])
    assert [problem in found for found in result.problems()] == ([True] if problem else [])


def test_the_report_has_medians_best_variants_ratios_and_means():
    first = [
        outcome(OURS, 1, 9, 2),
        outcome(PEER, 8),
        outcome(PEER, 4, megabytes=300),
        outcome(OTHER, 6, megabytes=50),
    ]
    second = [outcome(OURS, 1), outcome(PEER, 8), Outcome(OTHER, stopped="> 60 s")]
    lines = report("suite", [CaseResult(CASE, first), CaseResult(CASE, second)]).splitlines()
    assert {
        "| Case | Itemsets | ours | peer | other | Best native peer |",
        "| case | 10 | 2.000 | 4.000 (2.00x) | 6.000 (3.00x) | 4.000 (2.00x) |",
        "| case | 10 | 1.000 | 8.000 (8.00x) | > 60 s | 8.000 (8.00x) |",
        "| Geometric mean |  |  | 4.00x | 3.00x (1 of 2 cases) | 4.00x |",
        "| case | 10 | 100 | 300 (3.00x) | 50 (0.50x) | 50 (0.50x) |",
    } <= set(lines)


def test_workers_take_keywords_forms_and_a_time_limit(tmp_path):
    contenders = (
        OURS,
        replace(OURS, form="text.parquet"),
        replace(OURS, keywords={"max_length": 1}),
        replace(OURS, time_limited=True),
    )
    case = replace(CASE, contenders=contenders)
    result = run_case(case, Files(tmp_path, None), repeats=1, time_limit=0.001)
    plain, text, singles, limited = result.outcomes
    assert plain.digests == text.digests
    assert 0 < singles.runs[0].digest.itemsets < plain.runs[0].digest.itemsets
    assert limited.stopped == "> 0.001 s"
    assert 10 < plain.megabytes < 2000


@pytest.mark.parametrize(("known", "status"), [(9, 0), (8, 1)])
def test_the_command_checks_known_counts(tmp_path, monkeypatch, capsys, known, status):
    (tmp_path / "worked.dat").write_text("1 3 4\n2 3 5\n1 2 3 5\n2 5\n")
    monkeypatch.setattr(cases, "CLASSIC", {"worked": {2: known, 3: 3}})
    folders = ["--public", str(tmp_path), "--cache", str(tmp_path)]
    assert main([*folders, "--case", "wor* 2", "--tools", "fimsql", "--repeats", "1"]) == status
    assert "| worked 2 | 9 |" in capsys.readouterr().out


def test_the_command_says_when_nothing_could_run(tmp_path, capsys):
    assert main(["--suite", "classic", "--cache", str(tmp_path)]) == 2
    assert "retail.dat" in capsys.readouterr().err
