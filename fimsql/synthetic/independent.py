"""The random model: each basket holds each item with one probability, independently."""

import numpy as np

from fimsql.synthetic.quest import Integers


def draw_baskets(
    rng: np.random.Generator, items: int, baskets: int, probability: float
) -> tuple[Integers, Integers]:
    """Return (basket, item) rows. An empty basket has none."""
    # Jumping from one filled cell of the baskets x items matrix to the next costs nothing
    # for the empty cells between them.
    cells = baskets * items
    filled = []
    last = -1
    while last < cells:
        expected = int((cells - last) * probability) + 1
        # Any longer jump also leaves the matrix, and could overflow the sum.
        jumps = rng.geometric(probability, expected).clip(1, cells + 1)
        reached = last + np.cumsum(jumps)
        filled.append(reached[reached < cells])
        last = int(reached[-1])
    return np.divmod(np.concatenate(filled), items)
