"""Reduce a result to two numbers that do not depend on the order of its rows or items."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray


class Digest(NamedTuple):
    itemsets: int
    checksum: int


def digest(itemsets: pa.Array | pa.ChunkedArray, counts: ArrayLike) -> Digest:
    """Digest lists of items and their counts. A text item stands for the number that ends it."""
    if isinstance(itemsets, pa.ChunkedArray):
        itemsets = itemsets.combine_chunks()
    if not len(itemsets):
        return Digest(0, 0)
    sizes = itemsets.value_lengths().to_numpy()
    item_hashes = _mix(_numbers(itemsets.flatten()))
    itemset_hashes = np.add.reduceat(item_hashes, np.cumsum(sizes) - sizes)
    row_hashes = _mix(_mix(itemset_hashes) + np.asarray(counts).astype(np.uint64))
    return Digest(len(itemsets), int(row_hashes.sum()))


def _numbers(items: pa.Array) -> NDArray[np.uint64]:
    encoded = items.dictionary_encode()
    numbers = [int(str(item).split()[-1]) for item in encoded.dictionary.to_pylist()]
    return np.array(numbers, np.uint64)[encoded.indices.to_numpy()]


def _mix(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """SplitMix64, so that sums of different values do not coincide."""
    values = values + 0x9E3779B97F4A7C15
    values = (values ^ (values >> 30)) * 0xBF58476D1CE4E5B9
    values = (values ^ (values >> 27)) * 0x94D049BB133111EB
    return values ^ (values >> 31)
