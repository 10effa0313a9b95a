"""The page in headless Chromium. Every test also fails on a console error or a request."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

import fimsql
from tests.report.pages import SHOP

DESKTOP, PHONE = 1240, 360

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
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not installed. On Debian: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    page, faults = browser.new_page(), []
    page.set_default_timeout(10_000)
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent.url))

    def open_at(file, width=DESKTOP):
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(file.as_uri())
        return page

    yield open_at
    page.close()
    assert faults == []


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """Write a report, and return its file and its rules."""

    def write(source, heading="Sales", **options):
        file = tmp_path_factory.mktemp("report") / "report.html"
        with fimsql.association_rules(source, **options) as rules:
            rules.report(file, heading=heading)
            return file, rules.head(1000)

    return write


@pytest.fixture(scope="module")
def shop(reports):
    return reports(SHOP, min_support=0.01)


@pytest.fixture(scope="module")
def awkward(reports):
    baskets = [[item, "hub"] for item in AWKWARD] * 30 + [["other"]] * 600
    return reports(baskets, heading=AWKWARD[0], min_count=5)[0]


def listed(page):
    """Return the table's rules, as (antecedent, consequent)."""
    while page.is_visible("#more"):
        page.click("#more")
    return page.evaluate(
        """[...document.querySelectorAll("#rules tbody tr")].map(row =>
            [".antecedent", ".consequent"].map(side =>
                [...row.querySelectorAll(side + " bdi")].map(item => item.textContent)))"""
    )


def sides(rules):
    return sorted([rule["antecedent"], rule["consequent"]] for rule in rules)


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
    assert sorted(listed(page)) == sides(kept)
    node.press("Enter")
    assert len(listed(page)) == len(rules)


def test_a_dot_tells_its_own_rule(visit, shop):
    file, rules = shop
    page = visit(file)
    dots = page.locator("[data-rule]").all()
    min(dots, key=lambda dot: dot.bounding_box()["y"]).hover()
    best = max(rules, key=lambda rule: rule["confidence"])
    assert page.locator("#tip bdi").all_inner_texts() == best["antecedent"] + best["consequent"]


def test_a_group_can_be_picked(visit, reports):
    file, rules = reports(SHOP, min_support=0.05, by="store")
    page = visit(file)
    page.select_option("#group", label="Downtown")
    assert sorted(listed(page)) == sides(rule for rule in rules if rule["store"] == "Downtown")
    [group] = page.select_option("#pairs-group", label="University")
    assert page.locator("[data-map]:visible").get_attribute("data-map") == group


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
    for chart in ("#network-wide", "#pairs-0-wide"):
        assert {*AWKWARD[3:9]} <= {*page.locator(f"{chart} text").all_text_contents()}
    page.get_by_role("button", name=AWKWARD[1]).click()
    assert AWKWARD[1] in page.text_content("#status")
    assert page.text_content("#tip") == AWKWARD[1]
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
        assert len(scales) == 4
        assert min(scales) > 0.85
