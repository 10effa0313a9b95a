"""Excel workbooks, read back with another library than wrote them."""

import datetime

import openpyxl
import pyarrow as pa
import pytest

import fimsql
from fimsql.results import workbook
from tests.baskets import as_parquet, in_rows
from tests.report.pages import SHOP


def test_a_sheet_is_ready_to_use(cli, tmp_path):
    asked = ["--min-support", "1%", "--where", "price > 0", "--by", "store"]
    cli("rules", SHOP, *asked, "-o", tmp_path / "top.xlsx")
    rules = list(fimsql.association_rules(SHOP, min_support=0.01, by="store"))
    sheet, conditions = openpyxl.load_workbook(tmp_path / "top.xlsx")
    header, *rows = sheet.values
    assert header[:7] == (
        "store",
        "If a basket has",
        "Then often also",
        "Baskets",
        "Support",
        "Confidence",
        "Lift",
    )
    assert [row[:4] for row in rows] == [
        (r["store"], ", ".join(r["antecedent"]), ", ".join(r["consequent"]), r["count"])
        for r in rules
    ]
    assert [row[5] for row in rows] == pytest.approx([rule["confidence"] for rule in rules])
    assert sheet["E2"].number_format.endswith("%") and sheet["F2"].number_format.endswith("%")
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", f"A1:K{len(rules) + 1}")
    assert 0 < sheet.column_dimensions["B"].width - max(len(row[1]) for row in rows) < 5
    told = dict(conditions.values)
    assert (told["Source"], told["Rows read"]) == ("shop.csv", "price > 0")
    assert (told["Least support"], told["Least confidence"]) == (
        "1% of the baskets of each group",
        "50%",
    )


@pytest.mark.parametrize(
    "name", ["=1+1", "007", "http://example.com", "1-2", "{=A1}", "a\x07b", "茶, 緑"]
)
def test_text_stays_text(tmp_path, name):
    fimsql.frequent_itemsets([[name]], min_count=1).write(tmp_path / "out.xlsx")
    cell = openpyxl.load_workbook(tmp_path / "out.xlsx").active["A2"]
    assert (cell.data_type, cell.hyperlink) == ("s", None)
    assert openpyxl.utils.escape.unescape(cell.value) == name


def test_dates_long_ids_and_infinity(tmp_path):
    day = datetime.date(2026, 3, 1)
    sales = pa.table({"day": [day] * 3, "basket": [2**60, 2**60, 7], "item": ["a, b", "c", "d"]})
    fimsql.association_rules(sales, by="day", min_count=1).write(tmp_path / "rules.xlsx")
    first = [cell.value for cell in openpyxl.load_workbook(tmp_path / "rules.xlsx").active[2]]
    assert (first[0].date(), first[1], first[8]) == (day, "a, b", "∞")
    fimsql.baskets(sales, contains="c").write(tmp_path / "baskets.xlsx")
    assert list(openpyxl.load_workbook(tmp_path / "baskets.xlsx").active.values)[1] == (
        str(2**60),
        "a, b + c",
    )


def test_too_many_rows_are_refused_with_a_remedy(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(workbook, "MOST_ROWS", 42)
    (tmp_path / "top.xlsx").write_text("earlier")
    outcome = cli("rules", SHOP, "--min-support", "1%", "-o", tmp_path / "top.xlsx", status=3)
    assert "holds 42 rows, and the result has 43. Keep fewer with --top" in outcome.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize(
    ("name", "format"),
    [("a.xlsx", "csv"), ("a.csv", "xlsx"), ("a.xls", "xlsx"), ("a.json", "parquet")],
)
def test_a_format_that_contradicts_the_name_is_refused(cli, tmp_path, name, format):
    outcome = cli("rules", SHOP, "-o", tmp_path / name, "--format", format, status=2)
    assert "contradicts the name" in outcome.stderr and not list(tmp_path.iterdir())


def test_a_workbook_of_results_is_not_taken_for_baskets(cli, long_csv, tmp_path):
    long_csv([["a", "b"]] * 3)
    for _ in range(2):
        assert (
            "from 3 baskets"
            in cli("rules", tmp_path, "--min-count", 1, "-o", tmp_path / "r.xlsx").stderr
        )
    assert "holds results" in cli("recommend", tmp_path / "r.xlsx", "--items", "a", status=2).stderr


def test_on_each_engine(connection, tmp_path):
    source = as_parquet(in_rows([["a", "b"], ["a"]]), tmp_path / "in.parquet")
    with fimsql.frequent_itemsets(source, min_count=1, connection=connection) as found:
        with found.filter("count = 1", contains="b") as some:
            some.write(tmp_path / "out.xlsx")
        assert [row["itemset"] for row in found] == [["a"], ["b"], ["a", "b"]]
    rows = list(openpyxl.load_workbook(tmp_path / "out.xlsx").active.values)
    assert rows[1:] == [("b", 1, 1, 0.5), ("a, b", 2, 1, 0.5)]
