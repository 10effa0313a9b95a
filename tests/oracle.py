"""Answers by brute force and exact fractions. It shares no code or idea with the miner."""

import math
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations


def subsets(items, shortest=1, longest=None):
    items = sorted(set(items))
    for size in range(shortest, min(longest or len(items), len(items)) + 1):
        yield from combinations(items, size)


def itemsets(baskets, min_count, max_length=None):
    counts = Counter(subset for basket in baskets for subset in subsets(basket, 1, max_length))
    return {itemset: count for itemset, count in counts.items() if count >= min_count}


def rules(baskets, min_count, min_confidence=0.5, max_consequent=1, max_length=None):
    """Return {(antecedent, consequent): (both, with antecedent, with consequent)}."""
    counts = itemsets(baskets, min_count, max_length)
    found = {}
    for itemset, both in counts.items():
        for consequent in subsets(itemset, 1, max_consequent):
            antecedent = tuple(item for item in itemset if item not in consequent)
            if antecedent and both / counts[antecedent] >= min_confidence:
                found[antecedent, consequent] = (both, counts[antecedent], counts[consequent])
    return found


def holding(baskets, items):
    return sum(set(items) <= set(basket) for basket in baskets)


def fisher_p(n, a, x, y):
    ways = sum(math.comb(y, k) * math.comb(n - y, x - k) for k in range(a, min(x, y) + 1))
    return Fraction(ways, math.comb(n, x))


def divide(top, bottom):
    if bottom:
        return top / bottom
    return math.inf if top else None


def log_likelihood_ratio(hits, trials, rate):
    share = Fraction(hits, trials)
    ratio = sum(
        times * math.log(seen / expected)
        for times, seen, expected in ((hits, share, rate), (trials - hits, 1 - share, 1 - rate))
        if times
    )
    return ratio if share >= rate else -ratio


def evidence(count, antecedent, consequent):
    """`count` gives the baskets that hold any sorted tuple of items."""
    both = count(tuple(sorted(antecedent + consequent)))
    return min(
        log_likelihood_ratio(
            both,
            count(antecedent),
            Fraction(count(tuple(sorted(fewer + consequent))), count(fewer)),
        )
        for fewer in combinations(antecedent, len(antecedent) - 1)
    )


def measures(baskets, antecedent, consequent):
    n = Fraction(len(baskets))
    a = Fraction(holding(baskets, antecedent + consequent))
    x, y = Fraction(holding(baskets, antecedent)), Fraction(holding(baskets, consequent))
    b, c = x - a, y - a
    d = n - a - b - c
    phi = divide(n * a - x * y, math.sqrt(x * y * (n - x) * (n - y)))
    best_shorter = max(
        Fraction(holding(baskets, shorter + consequent), holding(baskets, shorter))
        for shorter in subsets(antecedent, 0)
        if shorter != antecedent
    )
    return {
        "support": a / n,
        "confidence": a / x,
        "lift": n * a / (x * y),
        "leverage": a / n - x * y / n**2,
        "conviction": divide(x * (n - y), n * b),
        "coverage": x / n,
        "reverse_confidence": a / y,
        "added_value": a / x - y / n,
        "certainty": divide(a / x - y / n, 1 - y / n),
        "zhang": divide(n * a - x * y, max(a * (n - x), x * (y - a))),
        "improvement": a / x - best_shorter,
        "jaccard": a / (x + y - a),
        "cosine": a / math.sqrt(x * y),
        "kulczynski": (a / x + a / y) / 2,
        "imbalance": abs(x - y) / (x + y - a),
        "odds_ratio": divide(a * d, b * c),
        "yule_q": divide(a * d - b * c, a * d + b * c),
        "phi": phi,
        "chi_squared": None if phi is None else n * phi**2,
        "fisher_p": fisher_p(int(n), int(a), int(x), int(y)),
        "evidence": evidence(lambda items: holding(baskets, items), antecedent, consequent),
    }


def random_baskets(seed, baskets=60, items=12, longest=7):
    """Baskets with shared patterns, repeated items, twins and, at times, an item in all."""
    rng = random.Random(seed)
    universe = rng.sample(range(-5, 10 * items), items)
    patterns = [rng.sample(universe, rng.randint(1, min(5, items))) for _ in range(items // 2 + 1)]
    everywhere = universe[:1] if seed % 4 == 0 else []
    made = []
    for _ in range(baskets):
        basket = [item for item in rng.choice(patterns) if rng.random() < 0.9]
        basket += rng.choices(universe, k=rng.randint(0, max(longest - len(basket), 0)))
        made.append(basket + everywhere)
    return made + rng.sample(made, baskets // 10)


def counts_of(result):
    rows = result.relation.select("itemset, count").fetchall()
    found = {tuple(itemset): count for itemset, count in rows}
    assert len(found) == len(rows), "an itemset is listed twice"
    return found


def rules_of(result):
    columns = "antecedent, consequent, count, antecedent_count, consequent_count"
    rows = result.relation.select(columns).fetchall()
    found = {(tuple(x), tuple(y)): tuple(counts) for x, y, *counts in rows}
    assert len(found) == len(rows), "a rule is listed twice"
    return found
