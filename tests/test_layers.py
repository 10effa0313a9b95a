"""Imports point one way, as docs/architecture.md says, and heavy libraries wait to be needed."""

import ast
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
# A package may import only those before it.
LAYERS = [
    "errors",
    "extras",
    "notices",
    "options",
    "theory",
    "engines",
    "input",
    "prepare",
    "mining",
    "estimates",
    "rules",
    "results",
    "apply",
    "thresholds",
    "plots",
    "report",
    "engines.duckdb",
    "engines.spark",
    "engines.choosing",
    "synthetic",
    "standalone",
    "studies",
    "api",
    "cli",
]
HEAVY = {"matplotlib", "numpy", "pandas", "polars", "pyarrow", "pyspark", "scipy", "xlsxwriter"}
HEAVY |= {"adbc_driver_manager", "deltalake"}


def layer(module):
    """Return the place of a module of ours in LAYERS. What the top level offers is the API."""
    parts = module.split(".")[1:]
    names = [name for name in (".".join(parts[:2]), *parts[:1]) if name in LAYERS]
    return LAYERS.index(names[0] if names else "api")


def imported(node):
    """Yield the modules that code imports when it runs, inside its functions too."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        yield from (prefix + alias.name for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


def test_imports_point_one_way():
    upward = []
    for file in ROOT.glob("fimsql/*/**/*.py"):
        parts = file.relative_to(ROOT).with_suffix("").parts
        assert parts[1] in LAYERS, f"Give {parts[1]} a place in LAYERS."
        upward += [
            f"{'.'.join(parts)} imports {module}"
            for module in imported(ast.parse(file.read_text("utf-8")))
            if module.startswith("fimsql") and layer(module) > layer(".".join(parts))
        ]
    assert not upward, "\n".join(upward)


def test_starting_imports_no_heavy_library():
    code = "import sys, fimsql.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert not HEAVY & set(loaded.split())
