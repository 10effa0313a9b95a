"""The order of itemsets and of rules, and the best of them."""

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Table
from fimsql.options.questions import BEST_WHEN_LOW
from fimsql.options.requests import Wanted
from fimsql.rules.splitting import Steps

# Total orders, with the best rows first.
ITEMSET_ORDER: Order = [("count", "DESC"), ("size", "ASC"), ("itemset", "ASC")]
RULE_ORDER: Order = [
    ("lift", "DESC"),
    ("confidence", "DESC"),
    ("count", "DESC"),
    ("antecedent", "ASC"),
    ("consequent", "ASC"),
]


def sorted_by(sort: str | None, usual: Order) -> Order:
    if not sort:
        return usual
    first = (sort, "ASC" if sort in BEST_WHEN_LOW else "DESC")
    return [first, *(key for key in usual if key[0] != sort)]


def order_of(request: Wanted) -> Order:
    """`top` alone means the commonest."""
    sort = request.sort or ("count" if request.top else None)
    return sorted_by(sort, RULE_ORDER if request.rules else ITEMSET_ORDER)


def best(steps: Steps, results: Table, request: Wanted, grouped: bool) -> Table:
    """Return the `top` rows of each group, or all if no number was given."""
    if not request.top:
        return results
    order, top = order_of(request), request.top
    return steps.create("rules/best.sql", results=results, order=order, top=top, grouped=grouped)
