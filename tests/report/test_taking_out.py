"""Rules that leave the page: as a file, on the clipboard and on paper."""

import csv
import io

import pdfplumber
import pytest

from tests.report.pages import listed

NAMES = [f"WHITE HANGING HEART HOLDER NUMBER{n}" for n in range(40)]
BASKETS = [
    [name, f"RETROSPOT CAKESTAND {name[-8:].strip()}X"]
    for n, name in enumerate(NAMES)
    for _ in range(10 + n)
]


def test_a_download_has_every_filtered_rule(visit, shop):
    file, rules = shop
    page = visit(file)
    page.locator("#lift").fill("8")
    least = sorted({rule["lift"] for rule in rules})[8]
    with page.expect_download() as started:
        page.click("#download")
    header, *rows = csv.reader(io.StringIO(started.value.path().read_text("utf-8-sig")))
    assert header == [
        "If a basket has",
        "Then often also",
        "Baskets",
        "Support",
        "Confidence",
        "Lift",
    ]
    assert len(rows) > 10
    assert sorted([*row[:2], *map(float, row[2:])] for row in rows) == sorted(
        [
            ", ".join(r["antecedent"]),
            ", ".join(r["consequent"]),
            r["count"],
            r["support"],
            r["confidence"],
            r["lift"],
        ]
        for r in rules
        if r["lift"] >= least
    )


def test_copies_keep_names_apart_and_formulas_inert(visit, reports):
    page = visit(reports([["=1+1", 'a "b"', "c"]] * 9 + [["z"]], min_count=2, consequent="c")[0])
    page.click("#copy")
    copied = page.evaluate("navigator.clipboard.readText()")
    rows = list(csv.reader(io.StringIO(copied), delimiter="\t"))
    assert sorted(row[0] for row in rows[1:]) == ["'=1+1", '\'=1+1, a "b"', 'a "b"']
    assert rows[1][1:] == ["c", "9", "90.0%", "100.0%", "1.11"]
    selected = page.evaluate("getSelection().selectAllChildren(one('#rules')), `${getSelection()}`")
    assert '=1+1, a "b"' in selected


@pytest.mark.parametrize("measure", [(), "all"])
def test_paper_has_every_filtered_rule_and_column(visit, reports, tmp_path, measure):
    file, rules = reports(BASKETS, min_count=5, measure=measure)
    page = visit(file)
    page.locator("#support").fill("3")
    page.pdf(path=tmp_path / "report.pdf", format="A4")
    with pdfplumber.open(tmp_path / "report.pdf") as paper:
        text = " ".join(
            " ".join(each.extract_text(use_text_flow=True) for each in paper.pages).split()
        )
    assert "74 rules with support at least 1.1%, among the 80 rules in this page" in text
    table = text.partition("rules in this page")[2].partition("How many baskets have")[0]
    kept = [rule for rule in rules if rule["count"] >= 13]
    for rule in kept:
        assert f"{rule['antecedent'][0]} {'→ ' * bool(measure)}{rule['consequent'][0]}" in table
        figures = f"{rule['count']} {rule['support']:.1%} 100.0% {rule['lift']:.2f}"
        assert measure or f"{rule['consequent'][0]} {figures}" in table
    assert table.count("Confidence 100.0%" if measure else "% 100.0%") == len(kept)
    assert table.count("Evidence") >= len(kept) * bool(measure)
    assert page.locator("#rules tbody tr").count() == 10 and len(listed(page)) == len(kept)
