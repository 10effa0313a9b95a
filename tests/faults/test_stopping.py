"""However a run ends, the previous output is intact and nothing is left lying about."""

import resource
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

LAUNCHER = Path(__file__).parents[2] / "cli.py"
PREVIOUS, PATIENCE = "the previous output\n", 60
# Two equal baskets of n items give 2^n itemsets at once, so all the time goes into the listing.
SMALL, LARGE, ENDLESS = 14, 20, 25


class Run:
    """A command with folders of its own to work in, to write to and to spill to."""

    def __init__(self, root, items, options, largest_file, stdout):
        self.work, self.out, self.spill = (root / name for name in ("work", "out", "spill"))
        for folder in (self.work, self.out, self.spill):
            folder.mkdir()
        formats = [each.partition("=")[2] for each in options if each.startswith("--format=")]
        self.output = self.out / f"result.{[*formats, 'csv'][0]}"
        self.output.write_text(PREVIOUS)
        source = root / "twins.dat"
        source.write_text((" ".join(map(str, range(items))) + "\n") * 2)

        def prepare():
            for number in (signal.SIGINT, signal.SIGHUP):
                signal.signal(number, signal.SIG_DFL)
            if largest_file:
                resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

        command = [sys.executable, LAUNCHER, "itemsets", source, "--min-count=2", "--threads=2"]
        self.process = subprocess.Popen(
            [*command, *options, *([] if stdout else ["-o", self.output])],
            cwd=self.work,
            env={"TMPDIR": str(self.spill), "PYTHONDONTWRITEBYTECODE": "1"},
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=prepare,
        )

    def wait_for_line(self, start):
        assert any(line.startswith(start) for line in self.process.stderr)

    def wait_for_spill(self):
        for _ in self.process.stderr:
            if files := list(self.spill.glob("*/*")):
                return files
        raise AssertionError("nothing was spilled")

    def ends_cleanly(self, status):
        """Return the last messages."""
        self.process.wait(PATIENCE)
        messages = self.process.stderr.read()
        assert self.process.returncode == status, messages
        assert "Traceback" not in messages
        assert self.output.read_text() == PREVIOUS
        left = [*self.out.iterdir(), *self.spill.iterdir(), *self.work.iterdir()]
        assert left == [self.output]
        return messages


@pytest.fixture
def start(tmp_path):
    with ExitStack() as running:

        def start(items, *options, largest_file=None, stdout=None):
            run = Run(tmp_path, items, options, largest_file, stdout)
            running.enter_context(run.process)
            running.callback(run.process.kill)
            return run

        yield start


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_while_spilling(start, number):
    run = start(ENDLESS, "--memory-limit=60MB")
    [file, *_] = run.wait_for_spill()
    assert file.parent.stat().st_mode & 0o077 == 0
    assert not any(run.work.iterdir())
    run.process.send_signal(number)
    assert run.ends_cleanly(128 + number).endswith("Interrupted.\n")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_writing(start, number):
    run = start(LARGE, "--show-sql")
    run.wait_for_line("COPY (")
    assert len(list(run.out.iterdir())) == 2
    run.process.send_signal(number)
    run.ends_cleanly(128 + number)


def test_a_killed_run_leaves_no_partial_output(start):
    run = start(LARGE, "--show-sql")
    run.wait_for_line("COPY (")
    run.process.kill()
    assert run.process.wait(PATIENCE) == -signal.SIGKILL
    assert run.output.read_text() == PREVIOUS
    assert [file for file in run.out.iterdir() if not file.name.startswith(".")] == [run.output]


@pytest.mark.parametrize("format", ["csv", "parquet", "json"])
def test_no_room_for_the_output(start, format):
    run = start(SMALL, f"--format={format}", largest_file=10_000)
    assert "Free some space" in run.ends_cleanly(3)


def test_no_room_to_spill(start):
    run = start(ENDLESS, "--memory-limit=60MB", largest_file=100_000)
    assert "--temp-dir" in run.ends_cleanly(3)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_no_room_for_stdout(start):
    with Path("/dev/full").open("w") as full:
        assert "Free some space" in start(SMALL, stdout=full).ends_cleanly(3)


def test_no_memory(start):
    assert "--memory-limit" in start(LARGE, "--memory-limit=2MB").ends_cleanly(3)


def test_a_closed_pipe(start):
    run = start(SMALL, "--quiet", stdout=subprocess.PIPE)
    assert run.process.stdout.readline() == "itemset,size,count,support\n"
    run.process.stdout.close()
    assert run.ends_cleanly(141) == ""
