"""Given itemsets get their exact counts, on both engines and with more items than a mask holds."""

import random

import pytest

from fimsql.apply.matching import count_itemsets
from fimsql.engines.choosing import engine_class
from fimsql.engines.scratch import Scratch
from fimsql.options.requests import ItemsetRequest
from fimsql.prepare.counts import count_baskets
from tests import oracle


@pytest.mark.parametrize("items", [6, 200])
def test_counts_equal_the_oracle(connection, items):
    rng = random.Random(items)
    baskets = [rng.sample(range(items), rng.randint(1, items // 2)) for _ in range(12)]
    baskets = [basket for basket in baskets for _ in range(rng.randint(1, 70))]
    asked = {tuple(sorted(rng.sample(basket, min(len(basket), 3)))) for basket in baskets}
    # Every item is in some set, and the last is in no basket.
    asked |= {(item, item + 1) for item in range(items)}
    asked |= {(item,) for item in range(0, items + 1, 2)}
    request = ItemsetRequest(connection=connection)
    with Scratch(engine_class(request).opened_for(request)) as scratch:
        rows = ", ".join(f"({n}, {item})" for n, basket in enumerate(baskets) for item in basket)
        brackets = "[{}]" if "duckdb" in type(connection).__module__ else "array({})"
        sets = ", ".join(f"(0, {brackets.format(', '.join(map(str, each)))})" for each in asked)
        view = "CREATE OR REPLACE TEMPORARY VIEW {} AS SELECT * FROM (VALUES {}) t({})"
        scratch.engine.run(view.format("given_rows", rows, "basket, item"))
        scratch.engine.run(view.format("given_sets", sets, "group_id, itemset"))
        rows, sets = (scratch.create("select.sql", table=t) for t in ("given_rows", "given_sets"))
        counted = count_itemsets(scratch, count_baskets(scratch, rows), sets)
        found = scratch.engine.run(f"SELECT itemset, count FROM {counted}")
    assert {tuple(each): count for each, count in found} == {
        each: oracle.holding(baskets, each) for each in asked
    }
