"""Run a case's contenders in turn, each in its own process, and check that they agree."""

import json
import signal
import subprocess
import sys
from bisect import bisect_left
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.cases import Case, Contender
from benchmarks.digest import Digest
from benchmarks.files import Files
from benchmarks.job import Job, Measurement
from benchmarks.worker import TOO_LARGE_STATUS

FAILED = "failed"


@dataclass
class Outcome:
    """A contender's runs of one case."""

    contender: Contender
    runs: list[Measurement] = field(default_factory=list)
    # Why it has no figures, if so.
    stopped: str | None = None

    @property
    def seconds(self) -> float:
        return median(run.seconds for run in self.runs)

    @property
    def megabytes(self) -> float:
        return median(run.peak_bytes for run in self.runs) / 1e6

    @property
    def digests(self) -> set[Digest]:
        return {run.digest for run in self.runs if run.digest}


@dataclass
class CaseResult:
    case: Case
    outcomes: list[Outcome]

    @property
    def exact_digests(self) -> set[Digest]:
        return {d for each in self.outcomes if each.contender.exact for d in each.digests}

    def problems(self) -> list[str]:
        problems = [f"{o.contender.label} failed" for o in self.outcomes if o.stopped == FAILED]
        if len(self.exact_digests) > 1:
            problems.append("the results differ: " + "; ".join(map(_found, self.outcomes)))
        known = self.case.known_itemsets
        for exact in self.exact_digests:
            if known is not None and exact.itemsets != known:
                problems.append(f"found {exact.itemsets:,} itemsets, not the known {known:,}")
            problems += [
                f"a sampled result is no subset of the exact one: {_found(each)}"
                for each in self.outcomes
                if not each.contender.exact
                and any(d != exact and d.itemsets >= exact.itemsets for d in each.digests)
            ]
        return problems


def run_case(case: Case, files: Files, repeats: int, time_limit: float) -> CaseResult:
    min_support, min_count = thresholds(case.threshold, files.count_baskets(case.dataset))
    jobs = [
        Job(
            contender.tool,
            dict(contender.keywords),
            str(files.path(case.dataset, contender.form).resolve()),
            min_support,
            min_count,
            time_limit if contender.time_limited else None,
        )
        for contender in case.contenders
    ]
    outcomes = [Outcome(contender) for contender in case.contenders]
    # Taking turns spreads any drift in the machine's speed over all of the tools.
    for _ in range(repeats):
        for job, outcome in zip(jobs, outcomes, strict=True):
            if not outcome.stopped:
                _run(job, outcome)
    return CaseResult(case, outcomes)


def thresholds(threshold: float, baskets: int) -> tuple[float, int]:
    """Return a support and the least count that reaches it, given either."""
    if isinstance(threshold, int):
        return threshold / baskets, threshold
    return threshold, bisect_left(range(baskets + 1), threshold, key=lambda n: n / baskets)


def _run(job: Job, outcome: Outcome) -> None:
    with TemporaryDirectory() as folder:
        result = Path(folder) / "result.json"
        command = [sys.executable, "-m", "benchmarks.worker", json.dumps(asdict(job)), str(result)]
        # Whatever a tool prints must stay out of the report.
        status = subprocess.call(command, cwd=Path(__file__).parents[1], stdout=subprocess.DEVNULL)
        if status == 0:
            seconds, peak, digest = json.loads(result.read_text()).values()
            outcome.runs.append(Measurement(seconds, peak, digest and Digest(*digest)))
        elif status == -signal.SIGALRM:
            outcome.stopped = f"> {job.time_limit:g} s"
        else:
            outcome.stopped = "too large" if status == TOO_LARGE_STATUS else FAILED


def _found(outcome: Outcome) -> str:
    found = [f"{d.itemsets:,} itemsets with checksum {d.checksum:x}" for d in outcome.digests]
    return f"{outcome.contender.label} found {' and '.join(found) or 'nothing to compare'}"
