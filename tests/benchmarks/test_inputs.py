import gzip

import polars as pl
import pytest

from benchmarks.datasets import LongTail, MissingDataError, Public, Quest, Resampled
from benchmarks.files import Files
from benchmarks.tools.loading import read_baskets


def test_a_public_set_is_read_plain_or_gzipped(tmp_path):
    (tmp_path / "plain.dat").write_text("1 2 \n\n3\n")
    (tmp_path / "packed.dat.gz").write_bytes(gzip.compress(b"1 2\n3"))
    for name in ("plain", "packed"):
        assert Public(name).rows([tmp_path]).rows() == [(0, 1), (0, 2), (1, 3)]
    with pytest.raises(MissingDataError):
        Public("absent").rows([tmp_path])


def test_resampling_keeps_baskets_apart_and_thins_them(tmp_path):
    (tmp_path / "two.dat").write_text("1 2 3 4\n11 12 13 14\n")
    rows = Resampled(Public("two"), 2000, keep=0.75).rows([tmp_path])
    assert len(rows) == pytest.approx(2000 * 4 * 0.75, rel=0.03)
    spans = rows.group_by("basket").agg(pl.max("item") - pl.min("item"))
    assert spans["item"].max() == 3


def test_the_long_tail_has_best_sellers_and_many_rare_items():
    rows = LongTail(Quest(2000, 5, 4, items=50_000, patterns=200)).rows(None)
    counts = rows["item"].value_counts()["count"]
    assert counts.max() > 500
    assert counts.median() == 1


def test_inputs_are_cached_by_their_parameters(tmp_path):
    files = Files(tmp_path, None)
    path = files.path(Quest(50, 5, 2), "parquet")
    written = path.stat().st_mtime_ns
    assert files.count_baskets(Quest(50, 5, 2)) == 50
    assert files.count_baskets(Quest(60, 5, 2)) == 60
    assert path.stat().st_mtime_ns == written


@pytest.mark.parametrize("items", [(0, 1, 2), (-1, 7, 2**40), ("a", "b", "c")])
@pytest.mark.parametrize("order", [range(6), (0, 3, 1, 5, 4, 2)])
def test_peers_get_the_same_baskets_for_any_ids_and_row_order(tmp_path, items, order):
    a, b, c = items
    rows = [("x", b), ("x", a), ("x", b), ("y", c), ("y", a), ("z", c)]
    frame = pl.DataFrame([rows[i] for i in order], ["basket", "item"], orient="row")
    frame.write_parquet(tmp_path / "rows.parquet", row_group_size=2)
    baskets = read_baskets(str(tmp_path / "rows.parquet"))
    found = [baskets.items.take(row.indices).to_pylist() for row in baskets.matrix()]
    assert list(map(sorted, found)) == [[a, b], [a, c], [c]]
