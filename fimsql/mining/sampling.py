"""DS and SH (Park, Yu and Chen): a sample decides which pairs to count. The rest is DHP."""

from abc import ABC, abstractmethod

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.dhp import Buckets, Dhp
from fimsql.mining.load import Census, Items, keep_items, list_baskets
from fimsql.mining.log import log
from fimsql.mining.sample_size import Sample
from fimsql.mining.search import Level


class Sampling(Dhp, ABC):
    # Whether the sample rules out pairs as well as items.
    samples_pairs: bool

    def __init__(
        self,
        scratch: Scratch,
        census: Census,
        items: Items,
        min_count: int,
        buckets: int | None,
        sample: Sample,
    ) -> None:
        super().__init__(scratch, census, items, min_count, buckets)
        self.sample = sample

    @abstractmethod
    def bucket_table(self, baskets: Table, sampled: Table, likely: Table) -> Buckets:
        """Return the table from which C_2 is formed."""

    def load(self) -> Table:
        return list_baskets(self.scratch, self.census, self.items, with_ids=True)

    def find_pairs(self, baskets: Table, singles: Level) -> Level:
        sampled = self._draw(baskets)
        likely = self.scratch.create(
            "likely",
            "mining/sampling/likely_items.sql",
            singles=singles.table,
            in_sample=self.count_items(sampled, self.sample.min_count).table,
        )
        buckets = self.bucket_table(baskets, sampled, likely)
        candidates = self.pair_candidates(likely, buckets)
        counted, notes = self.count_pair_candidates(baskets, candidates)
        if not self.sample.verify:
            return self.keep_pairs(counted, candidates.rows, **notes)
        # The negative border: the sample rules out nothing but pairs, and what grows from them.
        border = notes["removed_by_filter"] + notes["removed_by_buckets"] * self.samples_pairs
        recovered = 0
        if border:
            found = self.scratch.count(counted)
            counted = self.count_all_pairs(baskets)
            if recovered := self.scratch.count(counted) - found:
                self.restart_from(baskets)
        log.info("Verified: the sample had missed %d of the frequent pairs.", recovered)
        verified = candidates.rows + border
        return self.keep_pairs(counted, verified, **notes, border=border, recovered=recovered)

    def _draw(self, baskets: Table) -> Table:
        scratch, sample = self.scratch, self.sample
        ids = scratch.create("ids", "mining/sampling/basket_ids.sql", rows=self.census.rows)
        drawn, how_many = scratch.create_counted(
            "drawn",
            "mining/sampling/draw.sql",
            basket_ids=ids,
            share=sample.share,
            seed=sample.seed,
        )
        sampled = scratch.create(
            "sample", "mining/sampling/baskets.sql", baskets=baskets, drawn=drawn
        )
        scratch.drop(ids, drawn)
        chance = 0.0 if sample.verify else sample.miss_probability
        self.stats = {
            "exact": sample.verify or sample.share == 1,
            "sample": sample.share,
            "sample_baskets": how_many,
            "sample_min_count": sample.min_count,
            "relaxation": sample.relaxation,
            "seed": sample.seed,
            "miss_probability": chance,
        }
        if not self.stats["exact"]:
            log.warning(
                "Sampled %s baskets (%.3g%%) at relaxation %.3g. Any one frequent itemset is "
                "missed with probability at most %s; every count shown is true.",
                f"{how_many:,}",
                100 * sample.share,
                sample.relaxation,
                f"{chance:.2g}" if chance else "1e-300",
            )
        return sampled


class DirectSampling(Sampling):
    """DS: the sample gives both L'_1 and H'_2, at the relaxed threshold."""

    name = "ds"
    samples_pairs = True

    def bucket_table(self, baskets: Table, sampled: Table, likely: Table) -> Buckets:
        return self.hash_pairs(sampled, self.sample.min_count)


class SamplingThenHashing(Sampling):
    """SH: the sample gives only L'_1. H_2 comes from all the baskets, at the full threshold."""

    name = "sh"
    samples_pairs = False

    def bucket_table(self, baskets: Table, sampled: Table, likely: Table) -> Buckets:
        filtered, _ = keep_items(self.scratch, baskets, likely, self.items, shortest=2)
        buckets = self.hash_pairs(filtered, self.min_count)
        self.scratch.drop(filtered)
        return buckets
