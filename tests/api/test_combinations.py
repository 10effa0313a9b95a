"""Each question alone, and random combinations of them, against brute force."""

import math
import random
from collections import Counter
from fractions import Fraction

import pyarrow as pa
import pytest

import fimsql
from tests import oracle

ITEMSET_QUESTIONS = [
    "closed",
    "maximal",
    "top",
    "top within a threshold",
    "contains",
    "exclude",
    "by",
    "value",
    "taxonomy",
    "labels",
    "max_length",
    "min_length",
    "algorithm",
]
RULE_QUESTIONS = ["antecedent", "consequent", "non_redundant", "significance", "max_consequent"]


class Shop:
    """Random rows, random options, and the answers that they should give."""

    def __init__(self, seed, questions):
        rng = self.rng = random.Random(seed)
        many = seed % 5 == 0 and "taxonomy" not in questions
        drawn = oracle.random_baskets(seed, 400 if many else 90, 80 if many else 9, longest=5)
        self.rows = [
            {"basket": n, "store": store, "item": item, "price": rng.randint(-4, 40) / 4}
            for n, basket in enumerate(drawn)
            for store in rng.choices(["north", "south", None], [4, 2, 1])
            for item in basket or [None]
        ]
        self.common = [item for item, _ in Counter(i for b in drawn for i in b).most_common(7)]
        self.parents, self.labels = [], {}
        self.options = rng.choice([{"min_count": 3}, {"min_support": 0.02 if many else 0.06}])
        for question in sorted(questions, key=lambda name: name not in ("taxonomy", "labels")):
            self.options |= self.ask(question)
        if "top" in questions:
            self.options |= {"min_count": None, "min_support": None, "sort": None}

    def ask(self, question):
        rng, common = self.rng, self.common
        if question == "taxonomy":
            self.parents = [(str(item), rng.choice("XY")) for item in common[1:6]]
            self.parents += [("X", "Z"), (str(common[1]), "Z"), (str(common[2]), "X")]
            return {
                "taxonomy": pa.table(list(zip(*self.parents, strict=True)), ["child", "parent"])
            }
        if question == "labels":
            self.labels = {str(item): f"#{rng.random():.6f}" for item in common[::2]}
            return {"labels": pa.table({"id": [*self.labels], "name": [*self.labels.values()]})}
        return {
            "closed": {"kind": "closed"},
            "maximal": {"kind": "maximal"},
            "top": {"top": rng.choice([1, 7, 40])},
            "top within a threshold": {"top": 9, "sort": "support"},
            "contains": {"contains": [self.name(i) for i in common[: rng.randint(1, 2)]]},
            "exclude": {"exclude": self.name(common[4])},
            "by": {"by": "store"},
            "value": {"value": "price"},
            "max_length": {"max_length": rng.choice([2, 3])},
            "min_length": {"min_length": 2},
            "algorithm": rng.choice(
                [{"algorithm": "apriori"}, {"algorithm": "dhp"}, {"sample": 0.3, "verify": True}]
            ),
            "antecedent": {"antecedent": self.name(common[1])},
            "consequent": {"consequent": [self.name(i) for i in common[2 : rng.randint(3, 4)]]},
            "non_redundant": {"non_redundant": True},
            "significance": {"significance": 0.9},
            "max_consequent": {"max_consequent": 0},
        }[question]

    def name(self, item):
        return self.labels.get(str(item), str(item)) if self.parents or self.labels else item

    def ancestors(self, item):
        parents = {parent for child, parent in self.parents if child == str(item)}
        return parents.union(*map(self.ancestors, parents))

    def groups(self):
        """Return {store: baskets}, each basket as {item: value}."""
        groups = {}
        for row in self.rows:
            store = row["store"] if "by" in self.options else None
            basket = groups.setdefault(store, {}).setdefault(row["basket"], {})
            for item in [] if row["item"] is None else {row["item"], *self.ancestors(row["item"])}:
                basket[self.name(item)] = basket.get(self.name(item), 0) + row["price"]
        return {store: list(baskets.values()) for store, baskets in groups.items()}

    def itemsets(self, baskets):
        """Return the counts of all frequent itemsets, and those of them that were asked for."""
        asked = self.options
        kin = [
            {self.name(child), self.name(ancestor)}
            for child, _ in self.parents
            for ancestor in self.ancestors(child)
        ]
        frequent = {
            itemset: count
            for itemset, count in oracle.itemsets(baskets, asked.get("min_count") or 1).items()
            if count / len(baskets) >= (asked.get("min_support") or 0)
            and asked.get("exclude") not in itemset
            and not any(pair <= set(itemset) for pair in kin)
        }
        covered = {
            subset
            for itemset, count in frequent.items()
            for subset in oracle.subsets(itemset, len(itemset) - 1, len(itemset) - 1)
            if subset != itemset
            if asked.get("kind") == "maximal"
            or (asked.get("kind") == "closed" and frequent.get(subset) == count)
        }
        return frequent, [
            itemset
            for itemset in frequent.keys() - covered
            if set(asked.get("contains", ())) <= set(itemset)
            and asked.get("min_length", 1) <= len(itemset) <= asked.get("max_length", 99)
        ]

    def worth(self, baskets, itemset, side):
        return sum(basket[i] for basket in baskets if set(itemset) <= set(basket) for i in side)

    def expected_itemsets(self, baskets):
        frequent, wanted = self.itemsets(baskets)
        wanted.sort(key=lambda itemset: (-frequent[itemset], len(itemset), itemset))
        for itemset in wanted[: self.options.get("top")]:
            count = frequent[itemset]
            row = {"itemset": list(itemset), "count": count, "support": count / len(baskets)}
            if "value" in self.options:
                row["value"] = self.worth(baskets, itemset, itemset)
            yield row

    def significant(self, n, cells, size):
        groups = self.groups()
        items = len({item for baskets in groups.values() for b in baskets for item in b})
        splits = size if self.options.get("max_consequent", 1) else 2**size - 2
        family = len(groups) * math.comb(items, size) * splits * 2 ** (size - 1)
        return oracle.fisher_p(n, *cells) * family <= self.options["significance"]

    def expected_rules(self, baskets):
        asked, n, rules = self.options, len(baskets), []
        frequent, wanted = self.itemsets(baskets)
        frequent[()] = n

        def confidence(x, y):
            return Fraction(frequent[tuple(sorted(x + y))], frequent[x])

        for itemset in wanted:
            for y in oracle.subsets(itemset, 1, asked.get("max_consequent", 1)):
                x = tuple(item for item in itemset if item not in y)
                cells = frequent[itemset], frequent[x], frequent[y]
                shorter = [confidence(s, y) for s in oracle.subsets(x, 0) if s != x]
                if (
                    x
                    and confidence(x, y) >= Fraction(1, 2)
                    and asked.get("antecedent", x[0]) in x
                    and set(y) <= set(asked.get("consequent", y))
                    and not (asked.get("non_redundant") and confidence(x, y) <= max(shorter))
                    and ("significance" not in asked or self.significant(n, cells, len(itemset)))
                ):
                    lift = n * cells[0] / (cells[1] * cells[2])
                    rank = (-cells[0] * ("top" in asked), -lift, -confidence(x, y), -cells[0], x, y)
                    rules.append((rank, itemset, x, y, cells, lift))
        for _, itemset, x, y, cells, lift in sorted(rules)[: asked.get("top")]:
            row = {"antecedent": list(x), "consequent": list(y), "lift": lift}
            row |= zip(("count", "antecedent_count", "consequent_count"), cells, strict=True)
            if "value" in asked:
                row["antecedent_value"] = self.worth(baskets, itemset, x)
                row["consequent_value"] = self.worth(baskets, itemset, y)
            yield row

    def check(self, rules):
        """Compare every row, in order, and return how many there are."""
        mine = fimsql.association_rules if rules else fimsql.frequent_itemsets
        expect = self.expected_rules if rules else self.expected_itemsets
        expected = [
            row | ({"store": store} if "by" in self.options else {})
            for store, baskets in sorted(self.groups().items(), key=lambda group: group[0] or "~")
            for row in expect(baskets)
        ]
        source = pa.Table.from_pylist(self.rows)
        found = mine(source, basket="basket", item="item", **self.options).head(10**6)
        assert len(found) == len(expected)
        assert [
            {k: got[k] for k in row} for got, row in zip(found, expected, strict=True)
        ] == expected
        return len(found)


@pytest.mark.parametrize("question", ITEMSET_QUESTIONS)
def test_each_question_of_itemsets(question):
    assert sum(Shop(seed, [question]).check(rules=False) for seed in (4, 5))


@pytest.mark.parametrize("question", ITEMSET_QUESTIONS + RULE_QUESTIONS)
def test_each_question_of_rules(question):
    assert sum(Shop(seed, [question]).check(rules=True) for seed in (3, 10))


@pytest.mark.parametrize("seed", range(60))
def test_random_combinations(seed):
    rng, rules = random.Random(seed), seed % 2
    questions = rng.sample(ITEMSET_QUESTIONS + RULE_QUESTIONS * rules, rng.randint(2, 6))
    shop = Shop(seed, questions)
    if "top" in questions and shop.options.get("kind") == "maximal":
        with pytest.raises(fimsql.OptionError, match="depends on the threshold"):
            shop.check(rules)
    else:
        shop.check(rules)
