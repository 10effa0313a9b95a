"""Write shop.csv and categories.csv: a year of orders at an imaginary grocer with three stores."""

import argparse
import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import TypeVar

T = TypeVar("T")

SEED = 1
ORDERS = 2500
FIRST_ORDER_ID = 10001
DAYS = [date(2025, 1, 1) + timedelta(days) for days in range(365)]
STORES = ("Downtown", "Lakeside", "University")

# department -> category -> product -> price
CATALOGUE = {
    "Fresh": {
        "Fruit": {"bananas": 1.29, "apples": 2.49, "strawberries": 3.99, "limes": 1.49},
        "Vegetables": {"tomatoes": 2.29, "onions": 1.19, "carrots": 0.99, "avocados": 2.99},
        "Dairy": {"milk": 1.39, "butter": 2.79, "eggs": 3.19, "parmesan": 4.49, "cream": 1.89},
        "Meat": {"chicken": 6.99, "bacon": 3.79, "burgers": 5.49},
        "Bakery": {"bread": 2.19, "burger buns": 1.79, "croissants": 2.59},
    },
    "Pantry": {
        "Staples": {"spaghetti": 1.09, "rice": 1.99, "flour": 1.15, "sugar": 1.25},
        "Sauces": {"tomato sauce": 1.69, "salsa": 2.39, "curry paste": 2.69, "ketchup": 2.09},
        "Breakfast": {"cereal": 3.29, "jam": 2.45},
        "Snacks": {"tortilla chips": 1.95, "chocolate": 1.59, "marshmallows": 1.45},
        "Frozen": {"pizza": 3.49, "ice cream": 4.29},
    },
    "Drinks": {
        "Hot drinks": {"coffee": 5.99, "tea": 2.89, "cocoa": 3.39},
        "Soft drinks": {"orange juice": 2.75, "tonic water": 1.35, "energy drink": 1.85},
        "Alcohol": {"beer": 7.49, "red wine": 8.99, "gin": 17.99},
    },
    "Household": {
        "Personal care": {"toothpaste": 2.25, "toothbrush": 2.95, "shampoo": 3.59},
        "Baby": {"diapers": 9.99, "baby wipes": 2.35},
        "Home": {"dish soap": 1.75, "paper towels": 3.09, "charcoal": 6.49},
    },
}
PRODUCTS = {
    product: (category, price)
    for categories in CATALOGUE.values()
    for category, prices in categories.items()
    for product, price in prices.items()
}

# What is picked up in passing, whatever the errand, by weight.
IN_PASSING = dict.fromkeys(PRODUCTS, 1) | {"milk": 9, "bread": 8, "bananas": 8, "apples": 4}
# The weights of picking up 0, 1, 2 ... products in passing.
PICK_UPS = (3, 4, 2, 1)


@dataclass(frozen=True)
class Errand:
    """A reason to shop: its weight among the errands, and the chance of buying each product."""

    weight: float
    chances: dict[str, float]
    stores: Sequence[str] = STORES
    months: Sequence[int] = range(1, 13)


SUMMER, WINTER = (5, 6, 7, 8), (11, 12, 1, 2)
ERRANDS = (
    Errand(16, {"milk": 0.5, "bread": 0.5, "bananas": 0.4, "eggs": 0.2}),
    Errand(9, {"spaghetti": 0.9, "tomato sauce": 0.8, "parmesan": 0.45}),
    Errand(8, {"cereal": 0.9, "milk": 0.85}),
    Errand(6, {"bacon": 0.75, "eggs": 0.9}),
    Errand(5, {"jam": 0.7, "bread": 0.9}),
    Errand(5, {"flour": 0.85, "sugar": 0.7, "butter": 0.5}),
    Errand(6, {"tortilla chips": 0.9, "salsa": 0.75}),
    Errand(5, {"curry paste": 0.8, "rice": 0.85, "chicken": 0.45}),
    Errand(4, {"gin": 0.75, "tonic water": 0.95, "limes": 0.4}),
    Errand(5, {"diapers": 0.9, "baby wipes": 0.75}),
    Errand(4, {"toothbrush": 0.6, "toothpaste": 0.95}),
    Errand(14, {"burgers": 0.9, "burger buns": 0.85, "charcoal": 0.4}, months=SUMMER),
    Errand(12, {"strawberries": 0.95, "cream": 0.7}, months=SUMMER),
    Errand(14, {"cocoa": 0.9, "marshmallows": 0.7}, months=WINTER),
    Errand(16, {"coffee": 0.9, "croissants": 0.8}, stores=["Downtown"]),
    Errand(14, {"pizza": 0.9, "energy drink": 0.8}, stores=["University"]),
    Errand(10, {"pizza": 0.9, "beer": 0.8}, stores=["Lakeside"]),
)


def pick(rng: Random, choices: Sequence[T], weights: Iterable[float]) -> T:
    """Choose by weight, using only `random()`: Python keeps its sequence across versions."""
    weighted = list(zip(choices, weights, strict=True))
    remaining = rng.random() * sum(weight for _, weight in weighted)
    for choice, weight in weighted[:-1]:
        remaining -= weight
        if remaining < 0:
            return choice
    return choices[-1]


def fill_basket(rng: Random, day: date, store: str) -> list[str]:
    errands = [each for each in ERRANDS if store in each.stores and day.month in each.months]
    basket: list[str] = []
    while not basket:
        errand = pick(rng, errands, (each.weight for each in errands))
        basket += [product for product, chance in errand.chances.items() if rng.random() < chance]
    for _ in range(pick(rng, range(len(PICK_UPS)), PICK_UPS)):
        basket.append(pick(rng, list(IN_PASSING), IN_PASSING.values()))
    return sorted(set(basket))


def shop_rows() -> Iterable[Sequence[object]]:
    rng = Random(SEED)
    yield "order_id", "date", "store", "product", "category", "price"
    days = sorted(DAYS[int(rng.random() * len(DAYS))] for _ in range(ORDERS))
    for order_id, day in enumerate(days, FIRST_ORDER_ID):
        store = STORES[int(rng.random() * len(STORES))]
        for product in fill_basket(rng, day, store):
            category, price = PRODUCTS[product]
            yield order_id, day, store, product, category, f"{price:.2f}"


def category_rows() -> Iterable[Sequence[object]]:
    yield "child", "parent"
    for department, categories in CATALOGUE.items():
        for category, prices in categories.items():
            yield category, department
            yield from ((product, category) for product in prices)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    folder = parser.parse_args().folder
    for name, rows in ("shop.csv", shop_rows()), ("categories.csv", category_rows()):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main()
