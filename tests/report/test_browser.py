"""The page as its reader explores it."""

import pytest

import fimsql
from tests.baskets import in_stores
from tests.report.pages import DESKTOP, PHONE, SHOP, listed, sides

AWKWARD = [
    "</script><script>window.ran = 1</script>",
    "<img src=x onerror='window.ran = 1'>",
    "<!-- &amp; \"a\" 'b'",
    r"$\frac$ or $5",
    "{{ 7 * 7 }}",
    "牛乳とパン",
    "حليب",
    "Crème",
    "label0",
    "W" * 500,
    "a\u202eb\x00c",
]
AS_SHOWN = [*AWKWARD[:-1], r"a\u202eb\x00c"]


@pytest.fixture(scope="module")
def awkward(reports):
    baskets = [[item, "hub"] for item in AWKWARD] * 30 + [["other"]] * 600
    return reports(baskets, heading=AWKWARD[0], min_count=5)[0]


def test_sliders_filter_the_table_and_the_plot(visit, shop):
    file, rules = shop
    page, kept = visit(file), rules
    for measure in ("support", "confidence", "lift"):
        page.locator(f"#{measure}").fill("8")
        least = sorted({rule[measure] for rule in rules})[8]
        before, kept = kept, [rule for rule in kept if rule[measure] >= least]
        assert 0 < len(kept) < len(before)
        assert sorted(listed(page)) == sides(kept)
        assert page.locator("[data-rule]:not(.faded)").count() == len(kept)
    page.click("#reset")
    assert sorted(listed(page)) == sides(rules)


def test_search_needs_every_word(visit, shop):
    file, rules = shop
    page = visit(file)
    page.fill("#search", "TONIC lim")
    page.press("#search", "Enter")
    wanted = {"tonic water", "limes"}
    kept = [rule for rule in rules if wanted <= {*rule["antecedent"], *rule["consequent"]}]
    assert sorted(listed(page)) == sides(kept) != []
    page.fill("#search", "no such thing")
    assert page.inner_text("#status").startswith("0 rules")


def test_headers_sort_both_ways(visit, shop):
    file, rules = shop
    page = visit(file)
    lifts = {str([rule["antecedent"], rule["consequent"]]): rule["lift"] for rule in rules}
    for descending in (True, False):
        page.click("[data-sort=lift]")
        shown = [lifts[str(rule)] for rule in listed(page)]
        assert shown == sorted(lifts.values(), reverse=descending)
    page.click("[data-sort=consequent]")
    assert listed(page)[0][1] == min(rule["consequent"] for rule in rules)


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_a_click_in_the_network_shows_that_items_rules(visit, shop, width):
    file, rules = shop
    page = visit(file, width)
    node = page.get_by_role("button", name="spaghetti", exact=True)
    node.click()
    kept = [rule for rule in rules if "spaghetti" in rule["antecedent"] + rule["consequent"]]
    assert f"{len(kept)} rules with spaghetti" in page.inner_text("#item-rules")
    assert 0 <= page.locator("#item-rules li").first.bounding_box()["y"] < 700
    assert sorted(listed(page)) == sides(kept)
    node.press("Enter")
    assert len(listed(page)) == len(rules)
    node.click()
    page.keyboard.press("Escape")
    assert len(listed(page)) == len(rules)


def test_sorting_keeps_the_rows_and_search_is_the_first_stop(visit, shop):
    page = visit(shop[0])
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "search"
    page.click("#more")
    page.click("[data-sort=lift]")
    assert page.locator("#rules tbody tr").count() == len(shop[1])


def test_a_whole_name_means_that_item_on_the_side_asked(visit, reports):
    baskets = [
        ["butter milk", "jam"],
        ["butter", "whole milk"],
        ["type=p", "x"],
        ["veil_type=p", "y"],
    ]
    page = visit(reports(baskets * 10, min_count=5)[0])
    for text, other in (("Butter Milk", "jam"), ("type=p", "x")):
        name = text.lower()
        for box, expected in (
            ("#search", [[[name], [other]], [[other], [name]]]),
            ("#antecedent", [[[name], [other]]]),
            ("#consequent", [[[other], [name]]]),
        ):
            page.fill(box, text)
            assert sorted(listed(page)) == sorted(expected)
            page.click("#reset")


def lines(page):
    return {
        frozenset(names)
        for names in page.evaluate(
            """all("[data-line]").map(line =>
                line.dataset.line.split(" ").map(n => data.items[n]))"""
        )
    }


def test_the_network_has_only_attraction_and_follows_the_search(visit, shop):
    page = visit(shop[0])
    attracting = {
        frozenset(row["antecedent"] + row["consequent"])
        for row in fimsql.association_rules(
            SHOP, min_count=5, min_confidence=0, min_lift=1.1, max_length=2
        )
    }
    assert frozenset({"beer", "pizza"}) in lines(page) <= attracting
    page.fill("#search", "toothp")
    assert lines(page) == {frozenset({"toothbrush", "toothpaste"})}


def test_a_common_item_with_no_rule_shows_its_companions(visit, cli, long_csv, tmp_path):
    baskets = (
        [["gin", "lime"]] * 200 + [["soda", "candy"]] * 15 + [["soda"]] * 185 + [["tea"]] * 600
    )
    cli("report", long_csv(baskets), "--min-support", "10%", "-o", tmp_path / "report.html")
    page = visit(tmp_path / "report.html")
    page.fill("#search", "soda")
    assert page.inner_text("#companions ul") == "candy in 7.5% of its baskets, 5.0 times the usual"
    assert listed(page) == [] and lines(page) == {frozenset({"soda", "candy"})}


def test_a_dot_tells_its_own_rule(visit, shop):
    file, rules = shop
    page = visit(file)
    dots = page.locator("[data-rule]").all()
    min(dots, key=lambda dot: dot.bounding_box()["y"]).hover()
    best = max(rules, key=lambda rule: rule["confidence"])
    assert page.locator("#tip bdi").all_inner_texts() == best["antecedent"] + best["consequent"]


def test_one_choice_of_group_serves_the_page_also_after_back(visit, reports, shop):
    file, rules = reports(SHOP, min_support=0.05, by="store", value="price")
    page = visit(file)
    page.select_option("#group", label="Lakeside")
    page.goto(shop[0].as_uri())
    page.go_back()
    own = [rule for rule in rules if rule["store"] == "Lakeside"]
    assert page.locator("#group option:checked").inner_text() == "Lakeside"
    assert sorted(listed(page)) == sides(own)
    assert "beer" in page.locator("#highlights li:visible").first.inner_text()
    assert "energy drink" not in page.inner_text("#highlights")
    assert page.inner_text("#pairs h3").endswith("in Lakeside")
    [beer] = [rule for rule in own if rule["antecedent"] == ["beer"]]
    assert page.inner_text(r"[data-tip^='beer\a pizza']") == f"{beer['lift']:.1f}"

    page.click("[data-sort=value]")
    most = max(rule["antecedent_value"] + rule["consequent_value"] for rule in own)
    assert page.locator("td[data-title=Value]").first.inner_text() == f"{most:,.2f}"
    assert "What the “then” items were worth" in page.inner_text("#meanings")


def test_filters_survive_a_reload(visit, shop):
    page = visit(shop[0])
    page.fill("#consequent", "s")
    page.locator("#lift").fill("5")
    page.click("[data-sort=confidence]")
    before = listed(page), page.inner_text("#status")
    page.reload()
    assert (listed(page), page.inner_text("#status")) == before
    assert 1 < len(before[0]) < len(shop[1])


@pytest.mark.parametrize("saved", [False, True])
def test_a_comparison_is_told_and_plotted(visit, tmp_path, saved):
    before = [["gin", "lime"]] * 20 + [["gin"]] * 80 + [["tea", "jam"]] * 50 + [["lime"]] * 99
    after = [["gin", "lime"]] * 70 + [["gin"]] * 30 + [["tea", "jam"]] * 50 + [["lime"]] * 49
    stores = in_stores(May=before, June=after)
    changes = fimsql.compare(stores, by="store", baseline="May", min_count=10)
    if saved:
        changes.write(tmp_path / "changes.csv")
        changes = fimsql.load(tmp_path / "changes.csv")
    changes.report(tmp_path / "report.html")
    page = visit(tmp_path / "report.html")
    [told] = page.locator("#highlights li:visible").all_inner_texts()
    assert "with gin, 70.0% also have lime, up from 20.0%" in told
    assert ("in the baseline." if saved else "in May.") in told
    assert "Confidence in the baseline" in page.text_content("#scatter")
    assert page.locator("[data-rule]").count() == len(listed(page)) == 4
    assert page.locator("td[data-title=Change]").all_inner_texts()[1:3] == [
        "stronger",
        "no clear change",
    ]


def test_an_evaluation_shows_rules_that_the_baskets_lack(visit, tmp_path):
    rules = fimsql.association_rules([["gin", "lime"], ["tea", "jam"]] * 40, min_count=5)
    fimsql.evaluate(rules, baskets=[["gin"], ["lime"]] * 40).report(tmp_path / "report.html")
    page = visit(tmp_path / "report.html")
    assert len(listed(page)) == 4
    assert "down from 100.0% when the rule was found" in page.inner_text("#highlights")
    assert "0 held" in page.inner_text("#method")


def test_infinity_sorts_first_and_null_last(visit, reports):
    baskets = [["a", "b", "all"]] * 2 + [["a", "all"], ["all"]]
    page = visit(reports(baskets, min_count=2, measure="conviction")[0])
    page.click("[data-sort=conviction]")
    listed(page)
    cells = page.locator("td[data-title=Conviction]").all_inner_texts()
    assert (cells[0], cells[-1]) == ("∞", "\N{EN DASH}")


def test_an_empty_report_opens(visit, reports):
    assert "No rule met" in visit(reports([["a"], ["b"]], min_count=1)[0]).inner_text("main")


def test_names_stay_text(visit, awkward):
    page = visit(awkward)
    assert sorted(item for (item,), _ in listed(page)) == sorted(AS_SHOWN)
    assert page.inner_text("h1") == page.title() == AWKWARD[0]
    for chart in ("#network", "#heat-map"):
        assert {*AWKWARD[3:9]} <= {*page.locator(f"{chart} bdi").all_text_contents()}
    page.get_by_role("button", name=AWKWARD[1]).hover()
    assert page.text_content("#tip") == AWKWARD[1]
    page.get_by_role("button", name=AWKWARD[1]).click()
    assert AWKWARD[1] in page.text_content("#status")
    page.click("#reset")
    page.fill("#search", "creme")
    assert listed(page) == [[["Crème"], ["hub"]]]
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_no_sideways_scrolling_or_zoom_is_needed(visit, shop, awkward, width):
    for file in (shop[0], awkward):
        page = visit(file, width)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.locator("#listing").evaluate("card => card.scrollWidth <= card.clientWidth")
        scales = page.locator("svg:visible").evaluate_all(
            "charts => charts.map(chart => chart.getScreenCTM().a)"
        )
        assert len(scales) == 3
        assert min(scales) > 0.85
