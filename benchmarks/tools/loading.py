"""The peers' way from a long Parquet file to numbered items, grouped by basket."""

from dataclasses import dataclass

import numpy as np
import polars as pl
import pyarrow as pa
import pyarrow.compute
import pyarrow.dataset  # Reading Parquet imports these two.
import pyarrow.parquet as pq
from numpy.typing import NDArray
from scipy.sparse import csr_matrix


@dataclass(frozen=True)
class Baskets:
    """Basket b holds `items[code]` for each of `codes[offsets[b] : offsets[b + 1]]`."""

    items: pa.Array
    codes: NDArray[np.int32]
    offsets: NDArray[np.int32]

    def matrix(self) -> csr_matrix:
        shape = (len(self.offsets) - 1, len(self.items))
        # Merging repeats writes to the codes, which may be Arrow's read-only memory.
        codes = np.require(self.codes, np.int32, "W")
        matrix = csr_matrix((np.ones(len(codes), bool), codes, self.offsets), shape)
        matrix.sum_duplicates()
        return matrix


def read_baskets(path: str) -> Baskets:
    items, codes = _read_items(path)
    ids = pl.read_parquet(path, columns=["basket"])["basket"]
    runs = ids.rle().struct
    # Rows that are already grouped by basket need no sorting, and few of their ids need hashing.
    if runs["value"].n_unique() < len(runs["value"]):
        order = ids.arg_sort()
        codes, runs = codes[order.to_numpy()], ids.gather(order).rle().struct
    offsets = np.zeros(len(runs["len"]) + 1, np.int32)
    np.cumsum(runs["len"].to_numpy(), out=offsets[1:])
    return Baskets(items, codes, offsets)


def _read_items(path: str) -> tuple[pa.Array, NDArray[np.int32]]:
    # Parquet has numbered text items already, and small integers are their own numbers.
    column = pq.read_table(path, columns=["item"], read_dictionary=["item"])["item"]
    if pa.types.is_integer(column.type):
        values = column.to_numpy()
        if values.min() >= 0 and (highest := values.max()) < len(values):
            return pa.array(np.arange(highest + 1)), values
    encoded = column.dictionary_encode().combine_chunks()
    return encoded.dictionary, encoded.indices.to_numpy()
