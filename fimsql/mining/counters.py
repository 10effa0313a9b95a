"""The two ways to count candidates, and the choice between them for each head."""

from dataclasses import dataclass
from typing import ClassVar

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.costs import COSTS


@dataclass(frozen=True)
class Masks:
    """Per prefix, each distinct basket as one word with a weight. Good when baskets repeat."""

    table: Table
    name: ClassVar[str] = "masks"
    count_template: ClassVar[str] = "mining/masks/count.sql"

    def narrowed(self, scratch: Scratch, frequent: Table, candidates: Table) -> "Masks | None":
        table, rows = scratch.create_counted(
            "masks", "mining/masks/narrow.sql", masks=self.table, candidates=candidates
        )
        scratch.drop(self.table)
        return Masks(table) if rows else None


@dataclass(frozen=True)
class Bitmaps:
    """Per set, one bit for each basket of its head. Good when they do not."""

    table: Table
    words: ClassVar[int] = 8
    name: ClassVar[str] = "bitmaps"
    count_template: ClassVar[str] = "mining/bitmaps/count.sql"

    def narrowed(self, scratch: Scratch, frequent: Table, candidates: Table) -> "Bitmaps | None":
        table, rows = scratch.create_counted(
            "bitmaps",
            "mining/bitmaps/narrow.sql",
            counter=self,
            frequent=frequent,
            candidates=candidates,
        )
        scratch.drop(self.table)
        return Bitmaps(table) if rows else None


Counter = Masks | Bitmaps


def project(
    scratch: Scratch,
    baskets: Table,
    partners: Table,
    item_count: int,
    least_partners: int,
    *,
    by_head: bool = False,
) -> Table:
    """Return each head's baskets, cut down to its partners and merged."""
    # All heads' filters are in memory at once, so very many items get narrower ones.
    width = min(item_count, COSTS.widest_partner_filter, max(64, 2**29 // item_count))
    return scratch.create(
        "projection",
        "mining/projection.sql",
        baskets=scratch.in_parts(baskets),
        partners=partners,
        width=1 << (width - 1).bit_length(),
        least_partners=least_partners,
        by_head=by_head,
    )


def list_triples(
    scratch: Scratch, projection: Table, pairs: Table, item_count: int, min_count: int
) -> tuple[Table, Table, int]:
    """Return the pairs that frequent triples grow from; those triples as candidates; how many."""
    occurring = scratch.create(
        "triples",
        "mining/triples/occurring.sql",
        projection=scratch.in_parts(projection),
        pairs=pairs,
        n=item_count,
        min_count=min_count,
    )
    needed = find_partners(scratch, pairs, occurring)
    partners = scratch.create("partners", "mining/triples/renumbered.sql", partners=needed)
    candidates = scratch.create_counted(
        "candidates", "mining/triples/candidates.sql", occurring=occurring, pairs=partners
    )
    scratch.drop(occurring, needed)
    return partners, *candidates


def start_by_head(
    scratch: Scratch, projection: Table, partners: Table, pairs: Table, candidates: Table
) -> list[Counter]:
    """Return counters for the candidates of size 3, from the projected baskets."""
    plans, choices = _plan(scratch, projection, candidates, as_masks=False)
    counters: list[Counter | None] = []
    if True in choices:
        masks = scratch.create(
            "masks",
            "mining/masks/from_lists.sql",
            projection=projection,
            plans=plans,
            partners=partners,
        )
        counters.append(Masks(masks).narrowed(scratch, pairs, candidates))
    if False in choices:
        counters.append(_bitmaps(scratch, projection, plans, partners))
    scratch.drop(partners, projection, plans)
    return [counter for counter in counters if counter]


def start_from_masks(
    scratch: Scratch, masks: Masks, item_count: int, singles: Table, candidates: Table
) -> list[Counter]:
    """Return a counter for the candidates of size 2, from whole baskets as masks."""
    plans, choices = _plan(scratch, masks.table, candidates, as_masks=True)
    if False not in choices:
        narrowed = masks.narrowed(scratch, singles, candidates)
        return [narrowed] if narrowed else []
    lists = scratch.view(
        "lists", "mining/masks/to_lists.sql", masks=masks.table, item_count=item_count
    )
    bitmaps = _bitmaps(scratch, lists, plans, find_partners(scratch, singles, candidates))
    scratch.drop(lists, masks.table)
    return [bitmaps]


def find_partners(scratch: Scratch, frequent: Table, candidates: Table) -> Table:
    return scratch.create(
        "partners", "mining/partners.sql", frequent=frequent, candidates=candidates
    )


def _plan(
    scratch: Scratch, projection: Table, candidates: Table, *, as_masks: bool
) -> tuple[Table, set[bool]]:
    """Return, per head, whether to use masks; and which of the two answers occur."""
    plans = scratch.create(
        "plans",
        "mining/plans.sql",
        projection=projection,
        as_masks=as_masks,
        candidates=candidates,
        costs=COSTS,
    )
    return plans, {choice for (choice,) in scratch.rows("mining/plans_used.sql", plans=plans)}


def _bitmaps(scratch: Scratch, projection: Table, plans: Table, partners: Table) -> Bitmaps:
    return Bitmaps(
        scratch.create(
            "bitmaps",
            "mining/bitmaps/from_lists.sql",
            projection=projection,
            plans=plans,
            partners=partners,
            words=Bitmaps.words,
        )
    )
