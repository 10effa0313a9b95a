"""Rules are compared as files: each tool writes Parquet, which is digested afterwards."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from benchmarks.digest import Digest, digest
from benchmarks.job import Run

MIN_CONFIDENCE = 0.5


def writing_rules(write: Callable[[Path], None]) -> Run:
    """Time `write`, whose file has the columns antecedent, consequent and count."""

    def work() -> TemporaryDirectory[str]:
        folder = TemporaryDirectory()
        write(Path(folder.name) / "rules.parquet")
        return folder

    def summarise(folder: TemporaryDirectory[str]) -> Digest:
        with folder:
            rules = pl.read_parquet(Path(folder.name) / "rules.parquet")
        antecedent, consequent = (
            pl.concat_list(side).cast(pl.List(pl.Int64)) for side in ("antecedent", "consequent")
        )
        # An offset marks the consequent's items, so that a rule digests as one itemset.
        items = rules.select(pl.concat_list(antecedent, consequent + 2**40)).to_series()
        return digest(items.to_arrow(), rules["count"].to_numpy())

    return Run(work, summarise)
