"""Read a report back without a browser."""

import html
import json
import re
from pathlib import Path

SHOP = Path(__file__).parents[2] / "datasets" / "shop.csv"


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
        chart = re.search(rf'id="pairs-{group}-wide".*?</svg>', self.source, re.S)[0]
        cells = {}
        for tip in re.findall(r'data-tip="(.*?)"', chart):
            row, column, figures = html.unescape(tip).split("\n")
            found = re.match(r"Together in (\d+) baskets?, lift (.*)", figures)
            cells[row, column] = found and (int(found[1]), float(found[2]))
        return cells


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def report_of(result, folder, **options):
    with result:
        result.report(folder / "report.html", **options)
    return Page(folder / "report.html")
