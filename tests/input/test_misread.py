"""A file gives its right answer, or stops with commands that work, of which the first is right."""

import logging
import re

import pandas as pd
import pytest

import fimsql
from tests.input.misread import CASES, path_of
from tests.readings import agrees, through_cli, through_python


@pytest.mark.parametrize("through", [through_cli, through_python])
@pytest.mark.parametrize("case", CASES)
def test_the_answer_is_right(case, through, tmp_path):
    file, options, answer = CASES[case]
    # Listing them all runs every command that is offered.
    (stops, found), *_ = through(path_of(file, tmp_path), options)
    agrees(found, answer.removeprefix("stop "))
    assert stops == answer.startswith("stop ")


@pytest.mark.parametrize(
    ("case", "answer"),
    [
        ("receipts by day", "2: tea 2; scone 2; jam 1; bread 1"),
        ("ids once", "3: tea 2; jam 1"),
        ("two items a line", "2: milk 2; jam 1"),
        ("id first, untold", "5: 1 3; 2 1; 3 1; 4 1; 5 1; 7 3; 15 3; 44 1; 8 1"),
        ("lists under a repeated id", "2: a|b 1; b|c 1; a 1"),
        ("quantities in brackets", "4: Tea 3; Tea (2) 1; Scone 2; Scone (3) 1; Jam 1"),
        ("bare padding", "4: tea 3; scone 2; jam 2; NA 3"),
        ("a late quantity", "1501: tea 1500"),
    ],
)
def test_the_second_command_does_what_it_says(case, answer, tmp_path):
    file, options, _ = CASES[case]
    agrees(list(through_cli(path_of(file, tmp_path), options))[1][1], answer)


@pytest.mark.parametrize(
    ("case", "options", "told"),
    [
        ("a heading", {}, "'Groceries' at the top .* skip it with header_line=1"),
        ("a heading of two lines", {}, "'Shop', 'May 2026' at the top .* header_line=2"),
        ("a padded heading", {"layout": "baskets"}, "'Shop' at the top .* header_line=1"),
        ("no header, names", {"basket": "1", "item": "2"}, "taken to have no header"),
        ("receipts by day", {"basket": "receipt"}, r"start again.* basket=\['date', 'receipt'\]"),
        ("a footer", {}, "Left out .*'Printed on 01/04/2026'"),
    ],
)
def test_what_cannot_be_known_is_a_warning(case, options, told, tmp_path, caplog):
    fimsql.frequent_itemsets(path_of(CASES[case][0], tmp_path), min_count=1, **options)
    warnings = "\n".join(r.getMessage() for r in caplog.records if r.levelno == logging.WARNING)
    assert re.search(told, warnings)


@pytest.mark.parametrize(
    "case",
    [name for name, (_, asked, answer) in CASES.items() if not asked and "stop" not in answer],
)
def test_a_layout_that_was_not_asked_for_is_announced(case, tmp_path, cli):
    told = cli("itemsets", path_of(CASES[case][0], tmp_path), "--top", 1).stderr
    assert re.search(r"Reading (the \w+ layout|one basket a line|SPMF's format)", told)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("3 5 1:30:10 10 10\n3 4:8:5 3\n", "utility"),
        ("@CONVERTED_FROM_TEXT\n1:5:5\n", "utility"),
        ("1 -1 2 3 -1 -2\n2 -1 -2\n", "sequence"),
    ],
)
def test_other_spmf_formats_are_refused_by_name(write, text, name):
    with pytest.raises(fimsql.InputError, match=f"SPMF's {name} format"):
        fimsql.frequent_itemsets(write(text, "a.txt"), min_count=1)


@pytest.mark.parametrize("through", [through_cli, through_python])
@pytest.mark.parametrize("name", ["{}.csv", "day={}/sales.csv", "{}/sales.jsonl"])
def test_receipt_numbers_that_restart_in_each_file(write, tmp_path, name, through):
    for day, rows in enumerate([["1,tea", "1,scone", "2,jam"], ["1,bread", "2,tea", "2,scone"]]):
        lines = ["receipt,item", *rows]
        if name.endswith("jsonl"):
            lines = ['{{"receipt": {}, "item": "{}"}}'.format(*row.split(",")) for row in rows]
        write("\n".join(lines), name.format(day))
    (stops, apart), (_, merged) = through(tmp_path, {})
    assert stops == 1
    agrees(apart, "4: tea 2; scone 2; jam 1; bread 1")
    agrees(merged, "2: tea 2; scone 2; jam 1; bread 1")


def test_the_file_can_make_the_groups(write, tmp_path):
    write("a,b\na\n", "north.csv")
    write("b,c\nb\n", "south.csv")
    found = fimsql.frequent_itemsets(tmp_path, file_column="shop", by="shop", min_count=2)
    assert [(row["shop"], row["itemset"]) for row in found.head()] == [
        ("north.csv", ["a"]),
        ("south.csv", ["b"]),
    ]


@pytest.mark.parametrize(
    "pair",
    [
        ("SIGN", "SIGN "),
        (" a", "a"),
        ("Tea\u00a0", "tea"),
        ("tea.", "tea"),
        ("é", "e\u0301"),
        ("\uff21", "A"),
    ],
)
def test_items_that_look_alike_are_pointed_out(tmp_path, pair, cli):
    pd.DataFrame({"basket": [1, 2], "item": pair}).to_parquet(tmp_path / "a.parquet")
    assert "count as two items" in cli("itemsets", tmp_path / "a.parquet", "--quiet").stderr


@pytest.mark.parametrize(
    ("values", "condition"),
    [
        (["unknown", "30/12/2025", "02/01/2026"], "d >= '01/01/2026'"),
        (["Tue 30/12/2025", "Fri 02/01/2026"], "d >= '01/01/2026'"),
        (["9:00 AM", "1:00 PM"], "d >= '12:00 PM'"),
        (["12/2025", "01/2026"], "d >= '01/2026'"),
        (["Dec 2025", "Apr 2026"], "d >= 'Jan 2026'"),
        (["30 déc. 2025", "2 janv. 2026"], "d >= '1 janv. 2026'"),
        (["2026-01-02", "2026-01-03"], "d <> '02/01/2026'"),
    ],
)
def test_dates_are_never_compared_as_text(values, condition):
    frame = pd.DataFrame({"order": range(len(values)), "item": "tea", "d": values})
    with pytest.raises(fimsql.FimsqlError, match="date"):
        fimsql.frequent_itemsets(frame, min_count=1, where=condition)


@pytest.mark.parametrize(
    "cell",
    [
        "[   0    1    2 ... 1498 1499]",
        "['a', 'b', ..., 'y', 'z']\nLength: 26\nCategories (26, str): ['a', ..., 'z']",
        "<ArrowStringArray>\n['a', 'b',\n ...\n 'y', 'z']\nLength: 200, dtype: str",
    ],
)
def test_a_list_that_lost_its_middle_is_refused(cell):
    whole = "['a', 'wait ... what']\nCategories (26, str): ['a', ..., 'z']"
    frame = pd.DataFrame({"order": [1, 2], "items": [whole, cell]})
    assert len(fimsql.frequent_itemsets(frame[:1], min_count=1)) == 3
    with pytest.raises(fimsql.InputError, match="items are lost"):
        fimsql.frequent_itemsets(frame, min_count=1)
