"""The page in headless Chromium. A visit also fails on a console error or a request."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

import fimsql
from tests.report.pages import DESKTOP, SHOP


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not installed. On Debian: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    page, faults = browser.new_page(permissions=["clipboard-read"]), []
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
