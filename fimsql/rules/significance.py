"""The p-value that a rule must reach, given how many rules could have been tested."""

from dataclasses import dataclass
from math import comb, exp, log

from fimsql.options.rules import RuleOptions

USUAL_LEVEL = 0.05


@dataclass(frozen=True)
class Family:
    """Every rule that the data's items could form, frequent or not, so that choosing rules by their
    counts cannot bias a test. Rules of 2, 3, 4 ... items share 1/2, 1/4, 1/8 ... of the level.
    """

    options: RuleOptions
    items: int
    groups: int

    def least_evidence(self, size: int) -> float:
        """By Chernoff's bound, chance gives an evidence of e at most once in exp(e) times."""
        splits = sum(comb(size, n) for n in range(1, self.options.longest_consequent(size) + 1))
        rules = max(self.groups * comb(self.items, size) * splits, 1)
        return log(rules * 2 ** (size - 1)) - log(self.options.significance or USUAL_LEVEL)


def p_limits(options: RuleOptions, items: int, groups: int, longest: int) -> dict[int, float]:
    """Return the limit for each size of rule, by a Bonferroni correction in layers."""
    family = Family(options, items, groups)
    sizes = range(2, max(longest, 2) + 1) if options.significance else ()
    return {size: exp(-family.least_evidence(size)) for size in sizes}
