import csv
import io
import json
import random

import duckdb
import pytest

import fimsql
from fimsql.engines.duckdb.writer import DuckDBWriter
from tests import oracle

AWKWARD = ["a,b", "O'Neil", '12" pan', "[x]", "{{ x }}", "<b>", "=1+1", "new\nline", "é\\"]


def read_itemsets(path):
    if path.suffix == ".parquet":
        return [row[0] for row in duckdb.read_parquet(str(path)).fetchall()]
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".csv":
        return [json.loads(row["itemset"]) for row in csv.DictReader(io.StringIO(text))]
    rows = json.loads(text) if path.suffix == ".json" else map(json.loads, text.splitlines())
    return [row["itemset"] for row in rows]


@pytest.fixture(params=["parquet", "csv", "json", "jsonl"])
def target(request, tmp_path):
    return tmp_path / f"it's {{{{ out }}}} [1].{request.param}"


def test_awkward_items_read_back_exactly(target, long_csv):
    result = fimsql.frequent_itemsets(long_csv([AWKWARD]), min_count=1, max_length=2)
    result.write(target)
    plain = target.rename(target.with_stem("plain"))
    assert read_itemsets(plain) == [list(s) for s in oracle.subsets(AWKWARD, 1, 2)]


def test_an_empty_result_is_a_valid_file(target):
    fimsql.frequent_itemsets([["A"]], min_count=2).write(target)
    assert read_itemsets(target.rename(target.with_stem("plain"))) == []


def test_the_bytes_depend_on_neither_threads_nor_row_order(target):
    baskets = [list(range(17))] * 2 + oracle.random_baskets(3, baskets=300, items=90)
    written = set()
    for threads in (1, 4):
        random.Random(threads).shuffle(baskets)
        fimsql.frequent_itemsets(baskets, min_count=2, threads=threads).write(target)
        written.add(target.read_bytes())
    assert len(written) == 1


def test_infinity_is_null_in_json(tmp_path):
    fimsql.association_rules([["A", "B"], ["C"]], min_count=1).write(tmp_path / "rules.json")
    rules = json.loads((tmp_path / "rules.json").read_text())
    assert [rule["conviction"] for rule in rules] == [None, None]


def test_the_input_is_never_replaced(long_csv, tmp_path):
    source = long_csv(["AB"])
    (tmp_path / "link.csv").symlink_to(source)
    before = source.read_bytes()
    for path in (source, tmp_path / "link.csv"):
        with pytest.raises(fimsql.OutputError, match="is an input"):
            fimsql.frequent_itemsets(source, min_count=1).write(path)
    assert source.read_bytes() == before


def test_a_failed_write_leaves_the_previous_file_alone(tmp_path, monkeypatch):
    path = tmp_path / "out.csv"
    path.write_text("previous")

    def fail_midway(self, staging, format):
        staging.write_text("half")
        raise KeyboardInterrupt

    monkeypatch.setattr(DuckDBWriter, "_copy", fail_midway)
    with pytest.raises(KeyboardInterrupt):
        fimsql.frequent_itemsets([["A"]], min_count=1).write(path)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "previous")]


def test_a_replaced_file_stays_private(target):
    target.touch(mode=0o600)
    fimsql.frequent_itemsets([["A"]], min_count=1).write(target)
    assert target.stat().st_mode & 0o777 == 0o600


def test_frames_come_in_the_same_order():
    result = fimsql.frequent_itemsets([["B", "A"], ["B"]], min_count=1)
    expected = [["B"], ["A"], ["A", "B"]]
    assert [list(itemset) for itemset in result.to_pandas()["itemset"]] == expected
    assert result.to_polars()["itemset"].to_list() == expected
    assert result.to_arrow()["itemset"].to_pylist() == expected


def test_a_notebook_shows_items_as_text():
    page = fimsql.frequent_itemsets([["<b>"]], min_count=1)._repr_html_()
    assert "&lt;b&gt;" in page
    assert "<b>" not in page


def test_a_closed_result_says_so_and_leaves_no_spill_folder(tmp_path):
    with fimsql.frequent_itemsets([["A"]], min_count=1, temp_dir=tmp_path) as result:
        assert len(list(tmp_path.iterdir())) == 1
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(fimsql.FimsqlError, match="closed"):
        result.head()
