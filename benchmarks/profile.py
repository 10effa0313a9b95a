"""Check `profile`: its estimates against the truth, and its time against mining's."""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import fimsql
from benchmarks.cases import CLASSIC
from benchmarks.command import DEFAULT_BASKETS
from benchmarks.datasets import MissingDataError, Public, Quest
from benchmarks.files import Files

WITHIN = 2
SUPPORT = "0.1%"


def check_estimates(files: Files) -> bool:
    print("| Data | Count | True itemsets | Profile | Basis | Ratio | If independent |")
    print("| --- | ---: | ---: | ---: | --- | ---: | ---: |")
    ratios = []
    for name, known in CLASSIC.items():
        try:
            path = files.path(Public(name), "parquet")
        except MissingDataError as error:
            print(f"Skipped {name}: {error}.", file=sys.stderr)
            continue
        with fimsql.profile(path, basket="basket", item="item", at=list(known)) as study:
            rungs = {row["min_count"]: row for row in study.head(len(study))}
        for count, truth in known.items():
            rung = rungs[count]
            ratios.append(rung["itemsets"] / truth)
            print(
                f"| {name} | {count:,} | {truth:,} | {rung['itemsets']:,} | {rung['basis']} "
                f"| {ratios[-1]:.2f} | {rung['independent']:,} |"
            )
    met = bool(ratios) and all(1 / WITHIN <= ratio <= WITHIN for ratio in ratios)
    return _verdict(f"{len(ratios)} estimates within {WITHIN}x", met)


def check_time(files: Files, baskets: int, repeats: int) -> bool:
    path = files.path(Quest(baskets, 10, 4), "parquet")
    commands = {"profile": ["profile"], "mining": ["itemsets", "--min-support", SUPPORT]}
    times: dict[str, list[float]] = {name: [] for name in commands}
    # Taking turns spreads any drift in the machine's speed over both.
    for _ in range(repeats):
        for name, command in commands.items():
            times[name].append(_seconds([*command, str(path)]))
    profile, mining = median(times["profile"]), median(times["mining"])
    print(f"| Quest T10.I4 | Profile (s) | Mining at {SUPPORT} (s) | Ratio |")
    print("| --- | ---: | ---: | ---: |")
    print(f"| {baskets:,} baskets | {profile:.2f} | {mining:.2f} | {profile / mining:.2f} |")
    return _verdict("profile costs less than mining", profile < mining)


def _seconds(arguments: list[str]) -> float:
    """Time a whole process, so that the imports which only `profile` needs count against it."""
    launcher = Path(__file__).parents[1] / "cli.py"
    options = ["--basket", "basket", "--item", "item", "--quiet"]
    started = time.perf_counter()
    subprocess.check_call(
        [sys.executable, str(launcher), *arguments, *options], stdout=subprocess.DEVNULL
    )
    return time.perf_counter() - started


def _verdict(target: str, met: bool) -> bool:
    print(f"\nTarget, {target}: {'met' if met else 'MISSED'}.\n")
    return met


def main() -> int:
    """Return 1 if a target is missed."""
    parser = argparse.ArgumentParser("python -m benchmarks.profile", description=__doc__)
    add = parser.add_argument
    add("--public", type=Path, metavar="FOLDER", help="the public sets; see datasets/README.md")
    add("--only", choices=["estimates", "time"], help="run one part")
    add("--baskets", type=int, default=DEFAULT_BASKETS, help="size of the timed input")
    add("--repeats", type=int, default=5, help="report the median of so many runs")
    add("--cache", type=Path, default=Path(__file__).parent / ".data", help="where inputs are kept")
    options = parser.parse_args()
    files = Files(options.cache, options.public)
    met = []
    if options.only != "time":
        met.append(check_estimates(files))
    if options.only != "estimates":
        met.append(check_time(files, options.baskets, options.repeats))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
