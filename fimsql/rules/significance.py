"""The p-value that a rule must reach, given how many rules could have been tested."""

from math import comb, exp, log

from fimsql.options.rules import RuleOptions


def p_limits(options: RuleOptions, items: int, groups: int, longest: int) -> dict[int, float]:
    """Return the limit for each size of rule, by a Bonferroni correction in layers.

    The family is every rule that the data's items could form, frequent or not, so choosing rules
    by their counts cannot bias it. Rules of 2, 3, 4 ... items share 1/2, 1/4, 1/8 ... of alpha.
    """
    limits: dict[int, float] = {}
    if not (alpha := options.significance):
        return limits
    for size in range(2, max(longest, 2) + 1):
        splits = sum(comb(size, n) for n in range(1, options.longest_consequent(size) + 1))
        family = max(groups * comb(items, size) * splits, 1)
        limits[size] = exp(log(alpha) - log(family * 2 ** (size - 1)))
    return limits
