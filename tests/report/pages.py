"""Read a report back without a browser."""

import html
import json
import re
from itertools import combinations
from pathlib import Path

SHOP = Path(__file__).parents[2] / "datasets" / "shop.csv"
DESKTOP, PHONE = 1240, 360


class Page:
    def __init__(self, path):
        self.source = path.read_text("utf-8")
        self.data = json.loads(re.search(r'id="data">(.*?)</script>', self.source)[1])
        self.text = text_of(self.source.partition("<body>")[2].partition("<script")[0])

    def rules(self):
        """Return {(group, antecedent, consequent): measures}, the best first."""
        data = self.data
        return {
            (
                data["groups"].get(str(rule["group"])),
                tuple(data["items"][item] for item in rule["antecedent"]),
                tuple(data["items"][item] for item in rule["consequent"]),
            ): dict(zip(data["measures"], rule["values"], strict=True))
            for rule in data["rules"]
        }

    def highlights(self):
        return [
            text_of(card) for card in re.findall(r'<li class="card">(.*?)</li>', self.source, re.S)
        ]

    def heat_map(self, group=0):
        """Return {(row, column): (count, lift)}, with None for an empty cell."""
        names, common = self.data["items"], self.data["commonest"][str(group)]
        known = {frozenset(row[:2]): (row[2], row[5]) for row in self.data["pairs"][str(group)]}
        return {
            (names[a], names[b]): known.get(frozenset((a, b))) for a, b in combinations(common, 2)
        }


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def report_of(result, folder, **options):
    with result:
        result.report(folder / "report.html", **options)
    return Page(folder / "report.html")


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
