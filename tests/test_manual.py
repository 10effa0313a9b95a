"""The examples in the manual run as they stand, and every link leads somewhere.

A page's `sh` and `python` blocks run in order, each as a process on a terminal, in a folder that
starts with a copy of datasets/. Its `pycon` blocks run as one doctest.

- A `text` block straight after a block is its output. Each line must start a line of the real
  output, in order; spacing is ignored, and so are lines with no letter or digit, such as `…`.
- A block that cannot run here has `<!-- not run: the reason -->` on the line above it.
"""

import doctest
import os
import pty
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BIN = Path(sys.executable).parent

EXAMPLE = re.compile(
    r"^(?P<not_run><!-- not run: [^\n]+ -->\n)?```(?P<language>sh|python)\n(?P<code>.*?)^```\n"
    r"(?:\n```text\n(?P<shown>.*?)^```\n)?",
    re.DOTALL | re.MULTILINE,
)
# Ways to write an example that the pattern above would pass over in silence.
UNSEEN_EXAMPLE = re.compile(
    r"^```(bash|shell|console|py|python3)$|^ +```(sh|python)$|(?<=\n\n) {4,}fimsql .*", re.MULTILINE
)
EMPTY_RESULT = re.compile(r"^0 [a-z]+s\b", re.MULTILINE)
PRELUDE = """
# The demo runs on what is installed. The other targets, such as this suite, need only exist.
make() {
    if [ "$1" = demo ]; then command make -f "$ROOT/Makefile" -o .venv/has-core BIN="$BIN" demo
    else command make -C "$ROOT" --dry-run "$@"; fi
}
# Reading on keeps a closed pipe from counting as a failure.
head() { command head "$@"; cat >/dev/null; }
"""
INTERPRETERS = {"sh": ["bash", "-euo", "pipefail", "-c"], "python": [sys.executable, "-c"]}
ENVIRONMENT = {
    "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
    "ROOT": str(ROOT),
    "BIN": str(BIN),
    "TERM": "dumb",
    "COLUMNS": "100",
    "LINES": "50",
}


def run_on_terminal(language, code, folder):
    """Return the exit status, and stdout and stderr as a reader would see them."""
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*INTERPRETERS[language], PRELUDE + code if language == "sh" else code],
        cwd=folder,
        env=os.environ | ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=terminal,
        stderr=terminal,
    ) as process:
        os.close(terminal)
        printed = b""
        with suppress(OSError):  # How Linux reports that the other end has closed.
            while chunk := os.read(screen, 65536):
                printed += chunk
    os.close(screen)
    return process.returncode, printed.decode()


def telling_lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if re.search(r"\w", line)]


def check_examples(text, folder):
    assert not UNSEEN_EXAMPLE.search(text), "Fence it as sh or python, at the margin."
    for example in EXAMPLE.finditer(text):
        if example["not_run"]:
            continue
        status, printed = run_on_terminal(example["language"], example["code"], folder)
        transcript = f"{example['code']}\n{printed}"
        assert status == 0, f"This example fails:\n{transcript}"
        assert not EMPTY_RESULT.search(printed), f"This example finds nothing:\n{transcript}"
        unread = iter(telling_lines(printed))
        for line in telling_lines(example["shown"] or ""):
            found = any(real.startswith(line) for real in unread)
            assert found, f"The page shows {line!r}, which is not printed:\n{transcript}"


@pytest.fixture(scope="module")
def page_runs(request, tmp_path_factory):
    """Start the selected pages side by side, since most of their time goes to starting Python."""
    runs = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for test in request.session.items:
            if getattr(test, "function", None) is test_examples_run:
                page, folder = test.callspec.params["page"], tmp_path_factory.mktemp("page")
                shutil.copytree(ROOT / "datasets", folder / "datasets")
                runs[page] = folder, pool.submit(check_examples, page.read_text("utf-8"), folder)
        yield runs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, page_runs, monkeypatch):
    folder, run = page_runs[page]
    run.result()
    monkeypatch.chdir(folder)
    assert not doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```sh\nfalse | cat\ntrue\n```\n", "fails"),
        ("```sh\nmake no-such-target\n```\n", "fails"),
        ("```python\n1 / 0\n```\n", "fails"),
        ("<!-- not run: slow -->\n```sh\ntrue\n```\n\n```sh\nfalse\n```\n", "fails"),
        ("```sh\necho 0 rules from 9 baskets >&2\n```\n", "finds nothing"),
        ("```sh\necho one; echo two\n```\n\n```text\ntwo\none\n```\n", "shows 'one'"),
        ("```bash\ntrue\n```\n", "Fence it"),
        ("Try:\n\n    fimsql rules sales.csv\n", "Fence it"),
    ],
)
def test_a_wrong_example_is_caught(text, complaint, tmp_path):
    with pytest.raises(AssertionError, match=complaint):
        check_examples(text, tmp_path)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in [
        *PAGES,
        ROOT / "CHANGELOG.md",
        *ROOT.glob("[bd]*/README.md"),
        *ROOT.glob("examples/*/README.md"),
    ]:
        for path, anchor in re.findall(r"\]\(([^:)#]*)#?([^:)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to #{anchor}"
