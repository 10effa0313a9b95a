"""What reading PostgreSQL adds to a run, beside COPY ... TO STDOUT: python -m benchmarks.postgres

It starts a server of its own on loopback, which shares the machine's cores.
"""

import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from tests import postgres

BASKETS, REPEATS = 1_000_000, 3
IDS = {
    "integer": "{}::bigint",
    "numeric": "{}::numeric(12, 0)",
    "uuid": "md5({}::text)::uuid",
    "text": "'id-' || {}",
}
MINE = [sys.executable, "-m", "fimsql", "rules", "--basket", "basket", "--item", "item"]
MINE += ["--min-support", "0.5%", "--quiet"]
# These run apart, since a child's peak memory starts at its parent's.
LOAD = """
import sys, adbc_driver_postgresql.dbapi as driver, pyarrow.parquet as parquet
with driver.connect(sys.argv[2], autocommit=True) as connection, connection.cursor() as cursor:
    cursor.adbc_ingest("generated", parquet.read_table(sys.argv[1]))
"""
CONVERT = "import sys, duckdb; duckdb.sql(sys.argv[1]).write_parquet(sys.argv[2])"


def measured(command: list[str]) -> tuple[float, float]:
    """Return a process's seconds and its peak memory in MB."""
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0, command[0]
    return time.perf_counter() - started, usage.ru_maxrss / (
        1 << (20 if sys.platform == "darwin" else 10)
    )


def main() -> None:
    with postgres.server() as url, TemporaryDirectory() as folder:
        generated = f"{folder}/generated.parquet"
        subprocess.run(
            [*MINE[:3], "generate", "--baskets", str(BASKETS), "-o", generated], check=True
        )
        subprocess.run([sys.executable, "-c", LOAD, generated, url], check=True)
        psql = [str(postgres.programs() / "psql"), url, "--quiet", "--command"]
        print("| Ids | COPY | From Parquet | From PostgreSQL | Added, against COPY | MB |")
        print("| --- | ---: | ---: | ---: | ---: | ---: |")
        for name, id_of in IDS.items():
            ids = f"SELECT {id_of.format('basket')} AS basket, {id_of.format('item')} AS item"
            file = f"{folder}/{name}.parquet"
            subprocess.run(
                [sys.executable, "-c", CONVERT, f"{ids} FROM '{generated}'", file], check=True
            )
            subprocess.run([*psql, f'CREATE TABLE "{name}" AS {ids} FROM generated'], check=True)
            subprocess.run([*psql, f'VACUUM "{name}"'], check=True)
            commands = (
                [*psql, f'COPY "{name}" TO STDOUT'],
                [*MINE, file],
                [*MINE, url, "--table", name],
            )
            runs = [[measured(command) for command in commands] for _ in range(REPEATS)]
            copy, local, remote = (median(s for s, _ in each) for each in zip(*runs, strict=True))
            times = f"{copy:.1f} | {local:.1f} | {remote:.1f} | {(remote - local) / copy:.2f}x"
            print(f"| {name} | {times} | {runs[-1][-1][1]:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
