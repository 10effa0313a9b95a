"""The baskets that cases mine. Each dataset makes integer (basket, item) rows in basket order."""

import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

import fimsql

SEED = 0

Folders = Sequence[Path]


class MissingDataError(Exception):
    """A public set is not in the folder that was given."""


@dataclass(frozen=True)
class Public:
    """A file with a basket on each line."""

    name: str

    def rows(self, public: Folders) -> pl.DataFrame:
        return _long(self.baskets(public))

    def baskets(self, public: Folders) -> pl.Series:
        path = _find(public, f"{self.name}.dat", f"{self.name}.dat.gz")
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as lines:
            baskets = [list(map(int, line.split())) for line in lines if line.strip()]
        return pl.Series(baskets, dtype=pl.List(pl.Int32))


@dataclass(frozen=True)
class Sales:
    """A shop's order lines, in Parquet. Its items are numbered, and its repeats stay."""

    name: str
    basket: str
    item: str

    def rows(self, public: Folders) -> pl.DataFrame:
        return _long(self.baskets(public))

    def baskets(self, public: Folders) -> pl.Series:
        lines = pl.read_parquet(_find(public, f"{self.name}.parquet"))
        lines = lines.select(self.basket, item=pl.col(self.item).rank("dense").cast(pl.Int32))
        return lines.group_by(self.basket, maintain_order=True).agg("item")["item"]


@dataclass(frozen=True)
class Resampled:
    """Baskets drawn with replacement, then thinned so that they are not mere copies."""

    original: Public | Sales
    baskets: int
    keep: float

    def rows(self, public: Folders) -> pl.DataFrame:
        rng = np.random.default_rng(SEED)
        original = self.original.baskets(public)
        rows = _long(original.gather(rng.integers(len(original), size=self.baskets)))
        return rows.filter(rng.random(len(rows), np.float32) < self.keep)


@dataclass(frozen=True)
class Quest:
    baskets: int
    basket_size: int
    pattern_size: int
    items: int = 1000
    patterns: int = 2000

    def rows(self, public: Folders) -> pl.DataFrame:
        with fimsql.generate(**vars(self), seed=SEED) as generated:
            return generated.relation.order("basket, item").pl()


@dataclass(frozen=True)
class LongTail:
    """Quest baskets plus as many items again by Zipf's law. An item may repeat in a basket."""

    patterned: Quest

    def rows(self, public: Folders) -> pl.DataFrame:
        rng = np.random.default_rng(SEED)
        quest = self.patterned
        basket = np.repeat(np.arange(quest.baskets), rng.poisson(quest.basket_size, quest.baskets))
        popularity = 1 / rng.permutation(np.arange(1, quest.items + 1))
        item = rng.choice(quest.items, basket.size, p=popularity / popularity.sum())
        popular = pl.DataFrame({"basket": basket, "item": item.astype(np.int32)})
        return pl.concat([quest.rows(public), popular]).sort("basket", "item")


@dataclass(frozen=True)
class WithGiant:
    """Quest baskets and one of 20,000 items, as when many sales share a stand-in id."""

    others: Quest

    def rows(self, public: Folders) -> pl.DataFrame:
        giant = pl.DataFrame({"basket": -1, "item": np.arange(20_000)})
        return pl.concat([giant, self.others.rows(public)], how="vertical_relaxed")


Dataset = Public | Sales | Resampled | Quest | LongTail | WithGiant


def _find(public: Folders, *names: str) -> Path:
    for path in (folder / name for folder in public for name in names):
        if path.is_file():
            return path
    raise MissingDataError(f"it needs {' or '.join(names)} in a --public folder")


def _long(baskets: pl.Series) -> pl.DataFrame:
    return pl.DataFrame({"basket": np.arange(len(baskets)), "item": baskets}).explode("item")
