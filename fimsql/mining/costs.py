"""The numbers by which the miner chooses among plans. They affect speed, never the result."""

from dataclasses import dataclass


@dataclass
class Costs:
    # With no more items than this and no constraint, a whole basket is one mask.
    items_in_one_mask: int = 64
    # Pairs are counted in arrays when there are at most so many possible pairs per actual one.
    array_slots_per_pair: float = 1.5
    largest_pair_array: int = (1 << 22) - 2
    # Triples are listed from the baskets if joining pairs would make more candidates than this
    # per occurrence of a pair, unless the baskets hold more triples than that per candidate.
    joined_per_occurrence: float = 0.15
    triples_per_joined: float = 8
    # To count a candidate in one block of a bitmap costs this much of making the candidate.
    candidates_per_block: float = 0.25
    # Siblings on later levels nearly always make a frequent pair, so that test no longer pays.
    last_pruned_level: int = 4
    # The widest table of bits in which a head looks up its partners.
    widest_partner_filter: int = 1 << 13
    # Nanoseconds to narrow a mask, to test one for a candidate, to set a bit, to AND two blocks.
    mask_row: float = 30
    mask_test: float = 3
    bitmap_bit: float = 60
    bitmap_row: float = 800
    # DHP's default table has room for this many times the buckets that its subsets could fill.
    bucket_headroom: int = 16
    most_buckets: int = 1 << 24
    # DHP trims and hashes again while that lists at most this share of the pairs it first hashed,
    # or so few subsets that it costs nothing.
    rehash_share: float = 0.02
    negligible_subsets: int = 50_000


COSTS = Costs()
