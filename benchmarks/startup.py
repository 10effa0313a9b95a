"""Time the demo as a whole process, beside importing DuckDB: `python -m benchmarks.startup`."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[1]
DEMO = "cli.py rules datasets/shop.csv --basket order_id --item product"
COMMANDS = {"import duckdb": ["-c", "import duckdb"], "demo": [*DEMO.split(), "--format", "table"]}
REPEATS = 15


def seconds(arguments: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=ROOT, check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    rounds = [[seconds(arguments) for arguments in COMMANDS.values()] for _ in range(REPEATS)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, time_taken in zip(COMMANDS, medians, strict=True):
        print(f"{name}: {time_taken:.3f} s ({time_taken / medians[0]:.1f}x)")
