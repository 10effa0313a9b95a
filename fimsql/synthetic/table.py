"""Fill a table from a model, one bounded chunk of baskets at a time."""

from collections.abc import Callable

import numpy as np

from fimsql.engines.scratch import Scratch, Table
from fimsql.options.synthetic import Synthetic
from fimsql.synthetic import independent, quest
from fimsql.synthetic.quest import Integers

# Chunks draw from one stream in turn, so a change here changes what a seed gives.
ROWS_PER_CHUNK = 2_000_000
# Patterns and baskets must be independent even when their seeds are equal.
_PATTERN_STREAM, _BASKET_STREAM = 1, 2


def generate_table(scratch: Scratch, options: Synthetic) -> Table:
    """Return distinct (basket, item) rows, stored in that order.

    An empty basket is one row with a NULL item.
    """
    draw, is_random = _model(options), options.model == "random"
    basket_size = options.items * options.probability if is_random else options.basket_size
    baskets_per_chunk = max(1, int(ROWS_PER_CHUNK / max(1, basket_size)))
    table: Table | None = None
    for first in range(0, options.baskets, baskets_per_chunk):
        baskets = min(baskets_per_chunk, options.baskets - first)
        with Scratch(scratch.engine) as drawing:
            chunk = drawing.register(dict(zip(("basket", "item"), draw(baskets), strict=True)))
            values = {"chunk": chunk, "first": first, "baskets": baskets}
            table = scratch.accumulate(table, "synthetic/baskets.sql", **values)
    assert table
    return table


def _model(options: Synthetic) -> Callable[[int], tuple[Integers, Integers]]:
    """Return a function that draws the rows of so many more baskets, numbered from 0."""
    rng = np.random.default_rng([_BASKET_STREAM, options.seed])
    if options.model == "random":
        return lambda baskets: independent.draw_baskets(
            rng, options.items, baskets, options.probability
        )
    pattern_seed = options.seed if options.pattern_seed is None else options.pattern_seed
    patterns = quest.draw_patterns(
        np.random.default_rng([_PATTERN_STREAM, pattern_seed]),
        options.patterns,
        options.pattern_size,
        options.items,
    )
    return lambda baskets: quest.draw_baskets(rng, patterns, baskets, options.basket_size)
