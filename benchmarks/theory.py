"""Time the average-case model: `python -m benchmarks.theory`. Exits 1 if a target is missed."""

import csv
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fimsql.theory import Level, forecast, log_candidate, log_failure, log_success

CELLS = Path(__file__).parents[1] / "tests" / "theory" / "reference" / "success_failure.csv"
REPEATS = 3


def paper_tables(cells: list[dict[str, str]]) -> None:
    for cell in cells:
        evaluate = log_success if cell["quantity"] == "S" else log_failure
        evaluate(Level(int(cell["b"]), float(cell["p"]), int(cell["k"]), int(cell["l"])))


def one_level(baskets: int, probability: float, min_count: int, size: int) -> None:
    log_candidate(Level(baskets, probability, min_count, size))


def cases() -> list[tuple[str, float | None, Callable[[], object]]]:
    """Return each case's name, its target in seconds if it has one, and the work."""
    with CELLS.open(newline="") as file:
        cells = list(csv.DictReader(file))
    zipf = [0.3 / rank for rank in range(1, 1_000_001)]
    dense = [step / 76 for step in range(1, 76)]
    return [
        (f"The paper's four tables ({len(cells)} cells)", 5, partial(paper_tables, cells)),
        ("Level 3, 10M baskets, p = 0.02", 0.5, partial(one_level, 10**7, 0.02, 4000, 3)),
        ("Level 2, 10M baskets, p = 0.5", 0.5, partial(one_level, 10**7, 0.5, 5_001_000, 2)),
        ("Level 4, 10M baskets, p = 0.9", 0.5, partial(one_level, 10**7, 0.9, 7_290_000, 4)),
        ("Level 2, 1B baskets, p = 0.01", None, partial(one_level, 10**9, 0.01, 10_001_000, 2)),
        ("Forecast, 1M Zipf items", None, partial(forecast, zipf, 10**7, 20)),
        ("Forecast, 75 dense items", None, partial(forecast, dense, 3196, 100)),
    ]


def median_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> int:
    print(f"| Case | Seconds (median of {REPEATS}) | Target |\n| --- | ---: | --- |")
    any_missed = False
    for name, target, work in cases():
        seconds = median_seconds(work)
        missed = target is not None and seconds >= target
        any_missed |= missed
        verdict = f"under {target:g}: {'MISSED' if missed else 'met'}" if target else ""
        print(f"| {name} | {seconds:.3f} | {verdict} |")
    return int(any_missed)


if __name__ == "__main__":
    sys.exit(main())
