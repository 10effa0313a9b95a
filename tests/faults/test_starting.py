import signal
import subprocess
import sys
from pathlib import Path

import pytest

INSTALLED = [Path(sys.executable).with_name("fimsql")]
CHECKOUT = [sys.executable, Path(__file__).parents[2] / "cli.py"]
CARRIED_ON = 7


@pytest.mark.parametrize("command", [INSTALLED, CHECKOUT], ids=["installed", "checkout"])
@pytest.mark.parametrize(
    ("inherited", "status"), [(signal.SIG_DFL, 130), (signal.SIG_IGN, CARRIED_ON)]
)
def test_ctrl_c_during_the_imports(command, inherited, status, tmp_path):
    (tmp_path / "duckdb.py").write_text(
        f"import signal, sys; signal.raise_signal(signal.SIGINT); sys.exit({CARRIED_ON})"
    )
    outcome = subprocess.run(
        [*command, "--version"],
        env={"PYTHONPATH": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, inherited),
        capture_output=True,
        text=True,
    )
    assert (outcome.returncode, outcome.stderr) == (status, "")
