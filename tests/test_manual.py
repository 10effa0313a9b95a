"""The examples on these pages run as they stand, in order, and every link leads somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
RUNNABLE = ["README.md"] + [
    f"docs/{name}.md" for name in ("results", "questions", "algorithms", "pipelines", "report")
]


@pytest.mark.parametrize("page", RUNNABLE)
def test_examples_run(page, cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "datasets", tmp_path / "datasets")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```(sh|python)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    for language, code in blocks:
        if language == "python":
            variables = {}
            exec(code, variables)
            if "connection" in variables:
                variables["connection"].close()
        for line in re.findall(r"^fimsql (.*)", code, re.MULTILINE):
            assert not re.match(
                r"0 ", cli(*shlex.split(line, comments=True)).stderr.splitlines()[-1]
            )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("[bd]*/README.md")]:
        for path, anchor in re.findall(r"\]\(([^:)#]*)#?([^:)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to #{anchor}"
