"""What the page says is what the oracle counts."""

import random

import pytest

import fimsql
from tests import oracle
from tests.report.pages import SHOP, Page, report_of

BASKETS = oracle.random_baskets(3)


def as_text(items):
    return tuple(map(str, items))


def check_heat_map(cells, baskets, least=None):
    """Every figure is true. With `least`, exactly the rarer pairs are empty."""
    assert any(cells.values())
    for (one, other), figures in cells.items():
        pair = int(one), int(other)
        together = oracle.holding(baskets, pair)
        assert least is None or bool(figures) == (together >= least)
        if figures:
            lift = float(oracle.measures(baskets, pair[:1], pair[1:])["lift"])
            assert figures == (together, pytest.approx(lift, abs=0.0051))


@pytest.mark.parametrize("route", ["baskets", "itemsets", "saved itemsets", "saved rules"])
def test_rules_and_pairs_are_true(route, tmp_path):
    asked = {"min_confidence": 0.3, "max_consequent": 2}
    if "itemsets" in route:
        result = fimsql.frequent_itemsets(BASKETS, min_count=8)
    else:
        result, asked = fimsql.association_rules(BASKETS, min_count=8, **asked), {}
    if "saved" in route:
        result.write(tmp_path / "saved.csv")
        result = fimsql.load(tmp_path / "saved.csv")
    page = report_of(result, tmp_path, **asked)
    shown, expected = page.rules(), oracle.rules(BASKETS, 8, 0.3, 2)
    assert len(shown) == len(expected) > 20
    for (antecedent, consequent), (count, _, _) in expected.items():
        true = oracle.measures(BASKETS, antecedent, consequent) | {"count": count}
        measures = shown[None, as_text(antecedent), as_text(consequent)]
        assert measures == pytest.approx({name: float(true[name]) for name in measures})
    check_heat_map(page.heat_map(), BASKETS, None if route == "saved rules" else 8)
    assert ("the pair is in fewer than 8 baskets" in page.text) == (route == "baskets")
    assert ("The work per level" in page.text) == ("saved" not in route)
    assert ("Different items" in page.text) == ("saved" not in route)
    assert f"Baskets{len(BASKETS)}" in page.text


def test_a_narrowed_search_does_not_call_its_gaps_rare(tmp_path):
    (_, (item,)), *_ = oracle.rules(BASKETS, 5)
    page = report_of(fimsql.association_rules(BASKETS, min_count=5, consequent=item), tmp_path)
    check_heat_map(page.heat_map(), BASKETS)
    assert "this search did not count it" in page.text


def test_groups_take_turns_and_have_their_own_figures(tmp_path):
    groups = {"alone": [[1], [2]], "big": BASKETS * 3, "": oracle.random_baskets(5)}
    rows = [
        f"{store},{store}{number},{item}"
        for store, baskets in groups.items()
        for number, basket in enumerate(baskets)
        for item in basket or [""]
    ]
    (tmp_path / "in.csv").write_text("\n".join(["store,basket,item", *rows]))
    rules = fimsql.association_rules(tmp_path / "in.csv", by="store", min_count=6)
    page = report_of(rules, tmp_path, max_rules=10)
    groups["(none)"] = groups[""]
    assert sorted(group for group, _, _ in page.rules()) == ["(none)"] * 5 + ["big"] * 5
    for (group, antecedent, consequent), measures in page.rules().items():
        assert measures["count"] == oracle.holding(
            groups[group], [*map(int, antecedent + consequent)]
        )
    for group_id, group in page.data["groups"].items():
        check_heat_map(page.heat_map(group_id), groups[group], 6)


def test_of_many_rules_the_best_are_shown_and_it_is_said(tmp_path):
    rules = fimsql.association_rules(BASKETS, min_count=3, sort="leverage")
    total, best = len(rules), [row["leverage"] for row in rules.head(7)]
    page = report_of(rules, tmp_path, max_rules=7)
    assert [measures["leverage"] for measures in page.rules().values()] == best
    assert f"the best 7 of {total:,} rules, by leverage" in page.text


def test_highlights_are_neither_flukes_nor_repeats(tmp_path):
    baskets = [["gin", "tonic", "lime", "ice"]] * 60 + [["tea", "milk"]] * 30 + [["tea"]] * 10
    baskets += [["caviar", "blini"]] * 3 + [["bread"]] * 297
    page = report_of(fimsql.association_rules(baskets, min_count=3), tmp_path, max_rules=5)
    first, second = page.highlights()
    assert "gin" in first
    assert second == (
        "Of the baskets with milk, 100.0% also have tea. "
        "That is 10.00 times the usual 10.0%. Seen in 30 baskets."
    )


def test_an_item_that_was_asked_about_may_repeat(tmp_path):
    baskets = [[item, "gin"] for item in "abcde"] * 20 + [["bread"]] * 400
    page = report_of(fimsql.association_rules(baskets, min_count=3, consequent="gin"), tmp_path)
    assert len(page.highlights()) == 5


def test_noise_has_no_highlights(tmp_path):
    rng = random.Random(1)
    baskets = [[item for item in range(12) if rng.random() < 0.45] for _ in range(400)]
    page = report_of(fimsql.association_rules(baskets, min_count=10), tmp_path)
    assert page.rules()
    assert "No rule stands out" in page.text


def test_values_are_told(tmp_path):
    rows = [f"{n},{item},1.5" for n in range(100) for item in ("ab" if n < 20 else "c")]
    (tmp_path / "in.csv").write_text("\n".join(["basket,item,price", *rows]))
    rules = fimsql.association_rules(tmp_path / "in.csv", min_count=5, value="price")
    assert "were worth 60.00" in report_of(rules, tmp_path).highlights()[0]


def test_sampling_is_said_and_its_figures_are_true(tmp_path):
    baskets = BASKETS * 20
    page = report_of(fimsql.association_rules(baskets, min_count=200, sample=0.3), tmp_path)
    assert "some rules may be missing" in page.text
    check_heat_map(page.heat_map(), baskets)


@pytest.mark.parametrize("saved", [False, True])
@pytest.mark.parametrize("by", [(), "store"])
def test_an_empty_result(by, saved, tmp_path):
    rules = fimsql.association_rules(SHOP, min_support=0.9, by=by)
    if saved:
        rules.write(tmp_path / "rules.parquet")
        rules = fimsql.load(tmp_path / "rules.parquet")
    assert "No rule met the conditions" in report_of(rules, tmp_path).text


def test_no_folder_of_the_author_is_named(tmp_path):
    rules = fimsql.association_rules(SHOP, min_support=0.05, where=f"store <> '{tmp_path}'")
    source = report_of(rules, tmp_path).source
    assert "shop.csv" in source
    assert str(SHOP.parent) not in source
    assert str(tmp_path) not in source


def test_warnings_and_weak_lifts_reach_the_page(tmp_path):
    (tmp_path / "in.csv").write_text(
        "basket,item\n,tea\n"
        + "".join(
            f"{n},{item}\n"
            for n in range(900)
            for item in (["a", "b"] if n < 870 else ["Tea", "tea"][n % 2 :][:1])
        )
    )
    page = report_of(fimsql.association_rules(tmp_path / "in.csv", min_count=50), tmp_path)
    assert "Rows dropped for having no basket id: 1." in page.text
    assert "'Tea' and 'tea' differ only by case" in page.text
    assert "The best lift is only 1.03" in page.text and "Well-founded" not in page.text


def test_with_no_threshold_the_page_has_the_rules_with_most_evidence(cli, tmp_path):
    cli("report", SHOP, "-o", tmp_path / "report.html")
    page, rules = Page(tmp_path / "report.html"), list(fimsql.association_rules(SHOP))
    assert [row["evidence"] for row in page.rules().values()] == [r["evidence"] for r in rules]
    assert "The list is proven to be the best" in page.text
    for told, rule in zip(
        page.highlights(), fimsql.association_rules(SHOP, diverse=True), strict=True
    ):
        assert f"with {rule['antecedent'][0]}," in told
