import pyarrow as pa
import pytest

from benchmarks.digest import digest

REFERENCE = digest(pa.array([[0], [1, 2], [3, 4]]), [9, 5, 6])


@pytest.mark.parametrize(
    "itemsets",
    [
        pa.array([[4, 3], [0], [2, 1]]),
        pa.array([[7], [4, 3], [0], [2, 1]], pa.large_list(pa.int32()))[1:],
        pa.chunked_array([[[3, 4]], [[0], [1, 2]]]),
        pa.array([["Tea 4", "Whole milk 3"], ["0"], ["2", "1"]]),
    ],
)
def test_order_and_types_do_not_matter(itemsets):
    assert digest(itemsets, [6, 9, 5]) == REFERENCE


@pytest.mark.parametrize(
    ("itemsets", "counts"),
    [
        ([[0], [1, 2], [3, 4]], [9, 6, 5]),
        ([[0], [1, 2], [3, 4]], [9, 5, 7]),
        ([[0], [1, 3], [2, 4]], [9, 5, 6]),
        ([[0], [1, 2], [2, 5]], [9, 5, 6]),
        ([[0], [0, 1, 2], [3, 4]], [9, 5, 6]),
        ([], []),
    ],
)
def test_any_other_difference_matters(itemsets, counts):
    assert digest(pa.array(itemsets), counts).checksum != REFERENCE.checksum
