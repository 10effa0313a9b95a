"""Write each dataset once, in each form that a case reads."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import polars as pl

from benchmarks.datasets import Dataset, Folders

Form = Literal["parquet", "text.parquet", "shop.parquet", "csv"]

# Small enough that every reader can spread a file over its threads.
ROWS_PER_GROUP = 2**17
STORES = 20
# An item's name ends in its number, which lets one digest compare text and integer results.
_PRODUCTS = ("Tea", "Whole milk", "Red spotted lunch bag", "White hanging heart candle holder")


@dataclass(frozen=True)
class Files:
    cache: Path
    public: Folders

    def path(self, dataset: Dataset, form: Form) -> Path:
        parameters = hashlib.sha256(repr(dataset).encode()).hexdigest()[:12]
        path = self.cache / f"{type(dataset).__name__.lower()}-{parameters}.{form}"
        if not path.exists():
            self._write(dataset, form, path)
        return path

    def count_baskets(self, dataset: Dataset) -> int:
        return pl.read_parquet(self.path(dataset, "parquet"), columns=["basket"]).n_unique()

    def _write(self, dataset: Dataset, form: Form, path: Path) -> None:
        if form == "parquet":
            rows = dataset.rows(self.public)
        else:
            rows = pl.read_parquet(self.path(dataset, "parquet"))
        if form == "shop.parquet":
            cents = 50 + pl.col("item") * 7 % 1900
            rows = rows.with_columns(store=pl.col("basket") % STORES, price=cents / 100)
        if form != "parquet":
            rows = _as_text(rows)
        self.cache.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(path.name + ".partial")
        if form == "csv":
            rows.write_csv(partial)
        else:
            rows.write_parquet(
                partial, compression="snappy", row_group_size=ROWS_PER_GROUP, use_pyarrow=True
            )
        partial.replace(path)


def _as_text(rows: pl.DataFrame) -> pl.DataFrame:
    item = pl.col("item")
    product = (item % len(_PRODUCTS)).replace_strict(dict(enumerate(_PRODUCTS)))
    return rows.with_columns(
        basket=pl.format("ORDER-{}", pl.col("basket").cast(pl.String).str.zfill(10)),
        item=pl.format("{} {}", product, item),
    )
