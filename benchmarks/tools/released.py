"""fimsql as it was at an earlier commit of this repository."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from shutil import unpack_archive
from typing import Any

from benchmarks.job import Job, Run


def prepare(job: Job, commit: str, **keywords: Any) -> Run:
    folder = Path(job.path).with_name(commit)
    if not folder.exists():
        archive = folder.with_suffix(".zip")
        subprocess.run(["git", "archive", "--output", archive, commit], check=True)
        unpack_archive(archive, folder)
        # An installed copy has its modules and templates compiled, so this one must too.
        mine = f"fimsql.frequent_itemsets({job.path!r}, min_support={job.min_support})"
        subprocess.run([sys.executable, "-c", f"import fimsql; {mine}"], cwd=folder, check=True)
    sys.path.insert(0, str(folder))
    assert folder in Path(str(import_module("fimsql").__file__)).parents
    run: Run = import_module("benchmarks.tools.fimsql").prepare(job, **keywords)
    return run
