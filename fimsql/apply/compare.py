"""Count what either side of a comparison found on both, and judge the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fimsql.apply.change import Judged, judge
from fimsql.apply.matching import count_itemsets
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import InputError, OptionError, TooManyResults, spell
from fimsql.input.names import listing
from fimsql.notices import announce
from fimsql.options.requests import RuleRequest
from fimsql.prepare.dataset import Dataset
from fimsql.rules.derive import derive_rules


@dataclass
class Comparison:
    """Each group against the `baseline`, or else against all the other baskets."""

    data: Dataset
    request: RuleRequest
    baseline: Sequence[str]

    def __post_init__(self) -> None:
        self.work = self.data.scratch
        if self.data.groups.count < 2:
            raise InputError(
                f"All the baskets have the same {listing(self.request.by)}, so there is nothing to "
                f"compare. Give {spell('by')} a column or an expression with several values."
            )
        values = {"counts": self.data.counts, "baseline": self._baseline_id()}
        self.references = self._create("references", **values)

    @property
    def is_with_rest(self) -> bool:
        """Whether a group's reference is more than one other group."""
        return not self.baseline and self.data.groups.count > 2

    @cached_property
    def pooled(self) -> Dataset:
        return self.data.pooled()

    def of_itemsets(self, kept: Scratch, mined: Table, pooled: Table | None) -> Judged:
        """Judge the rules of the itemsets that were `mined` in groups, and in all the baskets.

        A set that has the support in several groups together has it in one of them, so only a
        minimum count needs the `pooled` itemsets.
        """
        if self.is_with_rest:
            pooled = pooled or self._totals(mined)
        wanted = self._on_either_side("itemset", mined, pooled, thresholds=self.request)
        sets = self._on_both_sides(wanted, mined, pooled)
        sides = self.work.view(
            "apply/compare/frequent_sides.sql", sets=sets, thresholds=self.request
        )
        # No rule is tested by itself, so the numbers of items and groups do not matter.
        rules = derive_rules(self.work, sides, self.request, self.data.counts.baskets, 0, 0)
        rules = self._create("passing", rules=rules)
        [tried] = self.work.row("apply/compare/splits.sql", sets=sets)
        return self._judge(kept, rules, self._with_shorter(rules), sets, int(tried))

    def of_rules(self, kept: Scratch, mined: Table, pooled: Table | None, tried: int) -> Judged:
        """Judge the rules that were `mined` in groups, and in all the baskets."""
        rules = self._on_either_side("antecedent, consequent", mined, pooled, thresholds=None)
        shorter = self._with_shorter(rules)
        wanted = self.work.create("apply/change/parts.sql", rules=shorter)
        sets = self._on_both_sides(
            wanted, None, self._totals(wanted) if self.is_with_rest else None
        )
        return self._judge(kept, rules, shorter, sets, tried)

    def _on_either_side(
        self, columns: str, found: Table, pooled: Table | None, **values: object
    ) -> Table:
        values |= {"columns": columns, "found": found, "theirs": pooled or found}
        either = self.work.view(
            "apply/compare/on_either_side.sql", references=self.references, **values
        )
        most = self.request.max_results
        if self.work.count(either, most + 1) > most:
            raise TooManyResults(
                f"The groups have more sets to count than {spell('max_results', most)}. "
                f"Raise {spell('min_support')}, set {spell('max_length')}, or make fewer groups."
            )
        return self.work.copy(either)

    def _on_both_sides(self, wanted: Table, known: Table | None, totals: Table | None) -> Table:
        values = {"wanted": wanted, "references": self.references}
        unknown = self._create("unknown", known=known, **values)
        announce("counting {} sets where they are rare", unknown.rows)
        counted = [known, totals, count_itemsets(self.work, self.data.counts, unknown)]
        return self._create("both_sides", counted=[*filter(None, counted)], **values)

    def _totals(self, sets: Table) -> Table:
        return count_itemsets(self.work, self.pooled.counts, self._create("pooled_sets", sets=sets))

    def _with_shorter(self, rules: Table) -> Table:
        return self.work.create("apply/change/shorter.sql", rules=rules)

    def _judge(
        self, kept: Scratch, rules: Table, shorter: Table, sets: Table, tried: int
    ) -> Judged:
        cells, others = (self._create("cells", rules=each, sets=sets) for each in (rules, shorter))
        return judge(kept, cells, others, tried, of_rules=True, with_held=False)

    def _baseline_id(self) -> int | None:
        if not self.baseline:
            return None
        groups = self.data.groups
        assert groups.keys
        types = self.work.engine.column_types(groups.keys)
        values = {"groups": groups, "types": types, "values": self.baseline}
        for (group_id,) in self.work.rows("apply/compare/baseline.sql", **values):
            return int(group_id)
        known = [" / ".join(map(str, each["group"])) for each in self.data.stats["group_sizes"]]
        raise OptionError(
            f"{spell('baseline')}: no basket has the {listing(groups.titles)} "
            f"{' / '.join(self.baseline)!r}. The groups are {listing(known)}."
        )

    def _create(self, step: str, **values: object) -> Table:
        return self.work.create(f"apply/compare/{step}.sql", **values)
