"""Imports point one way, as docs/architecture.md says, and heavy libraries wait to be needed."""

import ast
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# A package may import only those before it.
LAYERS = [
    "errors",
    "options",
    "theory",
    "engines",
    "synthetic",
    "input",
    "mining",
    "rules",
    "questions",
    "output",
    "standalone",
    "plots",
    "report",
    "studies",
    "api",
    "cli",
]
HEAVY = {"matplotlib", "networkx", "numpy", "pandas", "polars", "pyarrow", "pyspark", "scipy"}


def imported_packages(file):
    """Yield the packages of ours that a file imports, inside its functions too."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                top, *rest = (prefix + alias.name).split(".")
                if top == "fimsql":
                    # What the top level offers is the API.
                    yield rest[0] if rest and rest[0] in LAYERS else "api"


def test_imports_point_one_way():
    for file in ROOT.glob("fimsql/*/**/*.py"):
        package = file.relative_to(ROOT).parts[1]
        assert package in LAYERS, f"Give {package} a place in LAYERS."
        upward = set(imported_packages(file)) - set(LAYERS[: LAYERS.index(package) + 1])
        assert not upward, f"{file.relative_to(ROOT)} imports {upward}"


def test_starting_imports_no_heavy_library():
    code = "import sys, fimsql.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert not HEAVY & set(loaded.split())
