"""Let each head choose its cheapest plan, and start the plans that were chosen."""

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS
from fimsql.mining.counting.bitmaps import Bitmaps
from fimsql.mining.counting.masks import Masks
from fimsql.mining.counting.plan import Plan

# A tie goes to the earlier.
PLANS: tuple[type[Plan], ...] = (Masks, Bitmaps)


def find_partners(scratch: Scratch, frequent: Table, candidates: Table) -> Table:
    return scratch.create("mining/counting/partners.sql", frequent=frequent, candidates=candidates)


def start_plans(
    scratch: Scratch, projection: Table, partners: Table, pairs: Table, triples: Table
) -> list[Plan]:
    """Return the plans that count the candidates of size 3, from the projected baskets."""
    plans, chosen = _choose(scratch, projection, triples, as_masks=False)
    tables = {"projection": projection, "partners": partners, "plans": plans}
    started = [plan.start(scratch, pairs, triples, **tables) for plan in chosen]
    scratch.drop(*tables.values())
    return [plan for plan in started if plan.table.rows]


def plans_from_masks(masks: Masks, items: int, singles: Table, pairs: Table) -> list[Plan]:
    """Return the plan that counts the candidates of size 2, from whole baskets as masks."""
    scratch = masks.scratch
    plans, [plan] = _choose(scratch, masks.table, pairs, as_masks=True)
    if plan is Masks:
        return [masks.narrowed(singles, pairs)]
    lists = scratch.view("mining/counting/masks/to_lists.sql", masks=masks.table, item_count=items)
    partners = find_partners(scratch, singles, pairs)
    started = plan.start(scratch, singles, pairs, projection=lists, partners=partners, plans=plans)
    scratch.drop(lists, masks.table)
    return [started]


def _choose(
    scratch: Scratch, projection: Table, candidates: Table, *, as_masks: bool
) -> tuple[Table, list[type[Plan]]]:
    """Return each head's plan by name, and the plans that any head has chosen."""
    values = {"projection": projection, "candidates": candidates, "as_masks": as_masks}
    plans = scratch.create("mining/counting/cheapest_plans.sql", plans=PLANS, costs=COSTS, **values)
    used = {name for (name,) in scratch.rows("mining/counting/plans_used.sql", plans=plans)}
    return plans, [plan for plan in PLANS if plan.name in used]
