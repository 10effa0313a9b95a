"""DS and SH (Park, Yu and Chen): a sample decides which pairs to count. The rest is DHP."""

from dataclasses import dataclass, field, replace

from fimsql.engines.scratch import Table
from fimsql.mining.dhp import Dhp, Trimmed
from fimsql.mining.levelwise import Candidates
from fimsql.mining.load import Baskets
from fimsql.mining.sample_size import Sample
from fimsql.notices import log


@dataclass
class Sampling(Dhp):
    keeps_basket_ids = True

    sample: Sample = field(kw_only=True)

    def likely_items(self, sampled: Baskets) -> Table:
        """L'_1: the frequent items that also reach the relaxed threshold in the sample."""
        in_sample = self.items_reaching(self.sample.min_count, sampled)
        values = {"singles": self.found[1].table, "in_sample": in_sample}
        return self.scratch.create("mining/sampling/likely_items.sql", **values)

    def without_filter(self, used: Table) -> Baskets:
        """The projection skips F by itself, so the full data needs no pass to take it out."""
        return self.baskets

    def unproven(self, candidates: Candidates) -> int:
        """The negative border: how many pairs only the sample has ruled out."""
        return int(candidates.notes["removed_by_filter"])

    def count_pair_candidates(self, candidates: Candidates) -> tuple[Table, Candidates]:
        counted, candidates = super().count_pair_candidates(candidates)
        if not self.sample.verify:
            return counted, candidates
        found = counted.rows
        if border := self.unproven(candidates):
            counted = self.count_all_pairs()
        if recovered := counted.rows - found:
            # The projection lacks the pairs that turned out to be frequent.
            self.trimmed = Trimmed(self.baskets, 2)
        log.info("Verified: the sample had missed %d of the frequent pairs.", recovered)
        notes = candidates.notes | {"border": border, "recovered": recovered}
        return counted, replace(candidates, size=candidates.size + border, notes=notes)

    def draw(self) -> Baskets:
        """Return the baskets of the sample, and note what it guarantees."""
        scratch, sample = self.scratch, self.sample
        drawn = scratch.create(
            "mining/sampling/draw.sql",
            basket_ids=self.counts.ids,
            share=sample.share,
            seed=sample.seed,
        )
        sampled = scratch.create(
            "mining/sampling/baskets.sql", baskets=self.baskets.table, drawn=drawn
        )
        scratch.drop(drawn)
        chance = 0.0 if sample.verify else sample.miss_probability
        self.stats = {
            "exact": sample.verify or sample.share == 1,
            "sample": sample.share,
            "sample_baskets": drawn.rows,
            "sample_min_count": sample.min_count,
            "relaxation": sample.relaxation,
            "seed": sample.seed,
            "miss_probability": chance,
        }
        if not self.stats["exact"]:
            log.warning(
                "Sampled %s baskets (%.3g%%) at relaxation %.3g. Any one frequent itemset is "
                "missed with probability at most %s; every count shown is true.",
                f"{drawn.rows:,}",
                100 * sample.share,
                sample.relaxation,
                f"{chance:.2g}" if chance else "1e-300",
            )
        return replace(self.baskets, table=sampled)


class DirectSampling(Sampling):
    """DS: the sample gives both L'_1 and H'_2, at the relaxed threshold."""

    name = "ds"

    def pair_candidates(self) -> Candidates:
        sampled = self.draw()
        return self.pairs_in(
            self.hash_pairs(sampled, self.sample.min_count), self.likely_items(sampled)
        )

    def unproven(self, candidates: Candidates) -> int:
        return super().unproven(candidates) + int(candidates.notes["removed_by_buckets"])


class SamplingThenHashing(Sampling):
    """SH: the sample gives only L'_1. H_2 comes from all the baskets, at the full threshold."""

    name = "sh"

    def pair_candidates(self) -> Candidates:
        likely = self.likely_items(self.draw())
        if likely.rows == self.items.rows:
            return self.pairs_in(self.hash_pairs(self.baskets, self.min_count), likely)
        filtered = self.keep_items(likely)
        buckets = self.hash_pairs(filtered, self.min_count)
        self.scratch.drop(filtered.table)
        return self.pairs_in(buckets, likely)
