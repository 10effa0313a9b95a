"""The numbers by which the miner chooses among plans. They affect speed, never the result."""

from dataclasses import dataclass


@dataclass
class Costs:
    # With no more items than this and no constraint, a whole basket is one mask.
    items_in_one_mask: int = 64
    # The slots of an array of counts. One is used if it has at most so many for each pair to count.
    largest_array: int = 1 << 21
    array_slots_per_pair: float = 4
    # Of very many items so many are common, and so many of those have own cells under a rare head.
    most_common_items: int = 1022
    private_cells: int = 128
    # Nanoseconds to list a pair. For long baskets: to set an item's bit, to count a pair in a
    # block, to weigh a possible pair, and to start at all.
    listed_pair: float = 11
    long_basket_item: float = 25
    long_basket_block: float = 60
    long_basket_pair: float = 100
    long_baskets_at_all: float = 30e6
    # Nanoseconds to project: for a row in a pass, and for a word or an item of a head's basket.
    projection_pass: float = 15
    projected_word: float = 16
    projected_item: float = 10
    # Words are for data of so many rows. A basket has at most so many, and a batch so many.
    least_rows_for_words: int = 1_500_000
    most_words: int = 8
    words_in_batch: int = 4_000_000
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
    # A search that is still growing fast at a level of so many sets is rehearsed, with so many
    # candidates a level. This alone can change an outcome: whether a hopeless run is refused early.
    least_sets_to_rehearse: int = 200_000
    rehearsed_candidates: int = 100_000
    # DHP's default table has room for this many times the buckets that its subsets could fill.
    bucket_headroom: int = 16
    most_buckets: int = 1 << 24
    # DHP trims and hashes again while that lists at most this share of the pairs it first hashed,
    # or so few subsets that it costs nothing.
    rehash_share: float = 0.02
    negligible_subsets: int = 50_000


COSTS = Costs()
