"""The command line against Spark processes on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import fimsql
from tests import oracle

BASKETS = oracle.random_baskets(7, baskets=300, items=80, longest=4)
MINING = ["--min-count", "3", "--max-length", "3"]
LOOPBACK = "127.0.0.1"
QUICK_JAVA = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"


def free_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


@pytest.fixture
def start(java, tmp_path):
    """Start a program in a process group of its own, which ends with the test."""
    import pyspark

    home, started = Path(pyspark.__file__).parent, []
    (tmp_path / "spark-defaults.conf").write_text(
        f"spark.driver.host {LOOPBACK}\nspark.ui.enabled false\nspark.executor.memory 600m\n"
        "spark.sql.shuffle.partitions 4\nspark.scheduler.minRegisteredResourcesRatio 1\n"
        "spark.cores.max 2\n"
    )
    environment = os.environ | {
        "SPARK_HOME": str(home),
        "SPARK_CONF_DIR": str(tmp_path),
        "SPARK_LOCAL_IP": LOOPBACK,
        "SPARK_LOCAL_DIRS": str(tmp_path),
        "JAVA_TOOL_OPTIONS": QUICK_JAVA,
    }

    def start(program, *arguments, until=None):
        folder = Path(sys.executable).parent if program in ("fimsql", "python") else home / "bin"
        log = tmp_path / f"{len(started)}.log"
        with log.open("w") as file:
            process = subprocess.Popen(
                [folder / program, *map(str, arguments)],
                env=environment,
                cwd=tmp_path,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )
        started.append(process)
        process.log = log
        while until and until not in log.read_text():
            assert process.poll() is None, log.read_text()
            time.sleep(0.05)
        return process

    yield start
    for process in started:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def test_two_workers_of_which_one_is_killed(start, long_csv, tmp_path):
    port, deploy = free_port(), "org.apache.spark.deploy"
    master, here = f"spark://{LOOPBACK}:{port}", ["--host", LOOPBACK, "--webui-port", 0]
    start("spark-class", f"{deploy}.master.Master", *here, "--port", port, until="ALIVE")
    workers = [
        start(
            "spark-class",
            f"{deploy}.worker.Worker",
            *here,
            *("--cores", 1, "--memory", "1g", "--work-dir", tmp_path / name, master),
            until="Successfully registered",
        )
        for name in ("first", "second")
    ]
    source, output = long_csv(BASKETS), tmp_path / "itemsets.parquet"
    run = start(
        "fimsql", "itemsets", source, *MINING, "--master", master, "-o", output, until="level 1"
    )
    assert all("Launch command" in worker.log.read_text() for worker in workers)
    os.killpg(workers[0].pid, signal.SIGKILL)
    assert run.wait(300) == 0, run.log.read_text()
    on_duckdb = fimsql.frequent_itemsets(source, min_count=3, max_length=3)
    assert fimsql.load(output).to_arrow() == on_duckdb.to_arrow()


def test_spark_connect(start, long_csv, cli, tmp_path):
    port = free_port()
    start(
        "spark-submit",
        *("--class", "org.apache.spark.sql.connect.service.SparkConnectServer"),
        *("--master", "local[2]", "--conf", f"spark.connect.grpc.binding.port={port}"),
        *("--conf", f"spark.connect.grpc.binding.address={LOOPBACK}"),
        until="Spark Connect server started",
    )
    arguments = ["rules", long_csv(BASKETS), "--min-count", "3", "--max-length", "2"]
    run = start("fimsql", *arguments, "--remote", f"sc://{LOOPBACK}:{port}", "--quiet")
    assert run.wait(300) == 0, run.log.read_text()
    expected = cli(*arguments).stdout
    assert expected.count("\n") > 10
    assert run.log.read_text().endswith(expected)


def test_a_session_of_our_own(start, long_csv):
    script = f"""
import fimsql, pytest
options = dict(engine="spark", threads=1, min_count=3, max_length=1)
first, second = (fimsql.frequent_itemsets("{long_csv(BASKETS)}", **options) for _ in range(2))
first.close()
assert len(second) == {len(oracle.itemsets(BASKETS, 3, 1))}
with pytest.raises(fimsql.OptionError, match="vanish"):
    second.to_table("spark_catalog.default.itemsets")
with pytest.raises(fimsql.OptionError, match="already running"):
    fimsql.frequent_itemsets("{long_csv(BASKETS)}", **options | dict(threads=2))
"""
    run = start("python", "-c", script)
    assert run.wait(300) == 0, run.log.read_text()


def test_ctrl_c_on_local_spark(start, long_csv, tmp_path):
    output = tmp_path / "itemsets.csv"
    arguments = [long_csv(BASKETS), *MINING, "--engine", "spark", "-o", output]
    run = start("fimsql", "itemsets", *arguments, until="Reading the long layout")
    os.killpg(run.pid, signal.SIGINT)
    assert run.wait(60) == 130
    assert "Traceback" not in run.log.read_text()
    assert not output.exists()
