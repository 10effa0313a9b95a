"""Draw whole baskets in one filter over the rows, without knowing how many there are.

The sample is the baskets with the lowest lots. A guess at the size of the data only decides how
many are fetched before it is cut to size, so one seed gives one sample, for any order of the rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.estimates.sizing import LOTS, Size

# Past this share of the baskets a sample saves little. Past the second, a rough draw settles that.
LARGEST_SHARE, HOPELESS_SHARE = 0.5, 0.9
# A draw aims this much higher than it needs, so that it seldom has to be made again.
SURPLUS = 1.25
FIRST_ROWS = 50_000


@dataclass(frozen=True)
class Drawn:
    rows: Table
    # For each group: its keys, its `sample_baskets`, an estimate of its `baskets`, and its `bound`.
    groups: Table


def draw(scratch: Scratch, rows: Table, keys: Sequence[str], size: Size, seed: int) -> Drawn | None:
    """Return a sample of each group that the `keys` make, or None if it would be most of them."""
    bound = size.below or _first_bound(scratch, rows, size)
    if not bound or (size.below and bound > LARGEST_SHARE * LOTS):
        return None
    values: dict[str, Any] = {"keys": keys, "seed": seed, "lots": LOTS, "groups": None}
    while True:
        # The first lot past the sample tells how many baskets there are.
        fetched = scratch.create("estimates/rows.sql", rows=rows, bound=bound, beyond=1, **values)
        # A group that the first draw missed must be looked for.
        may_lack_groups = bool(keys and size.baskets) and bound < LOTS
        groups = scratch.create(
            "estimates/groups.sql", rows=fetched, bound=bound, size=size, surplus=SURPLUS, **values
        )
        unsettled, share, highest = scratch.row("estimates/progress.sql", groups=groups)
        bound, values["groups"] = (LOTS, groups) if keys else (highest or LOTS, None)
        if groups.rows and not (unsettled or may_lack_groups):
            break
        scratch.drop(fetched)
        if size.below or share > HOPELESS_SHARE:
            return None
    drawn = None
    if share <= LARGEST_SHARE:
        drawn = scratch.create("estimates/rows.sql", rows=fetched, bound=bound, beyond=0, **values)
    scratch.drop(fetched)
    return Drawn(drawn, groups) if drawn else None


def _first_bound(scratch: Scratch, rows: Table, size: Size) -> int | None:
    """Guess the number of baskets from the first rows. Return None if there cannot be enough."""
    assert size.baskets
    all_rows = scratch.count(rows)
    if all_rows * LARGEST_SHARE < size.baskets:
        return None
    baskets, first = scratch.row("estimates/first_baskets.sql", rows=rows, most=FIRST_ROWS)
    share = SURPLUS * size.baskets / (all_rows * max(baskets, 1) / first)
    return min(int(share * LOTS), LOTS)
