"""Split each frequent itemset into the rules that pass the filters, and measure them."""

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import LimitError, spell
from fimsql.options.rules import STANDARD_MEASURES, RuleOptions
from fimsql.rules.improvement import best_shorter_confidence
from fimsql.rules.keys import Keyed, key_itemsets


def derive_rules(
    kept: Scratch,
    itemsets: Table,
    baskets: int,
    options: RuleOptions,
    min_length: int,
    max_results: int,
) -> tuple[Table, int]:
    """Return the rules and their number. `itemsets` must hold every subset of its itemsets."""
    with Scratch(kept.engine) as work:
        keyed = key_itemsets(work, itemsets)
        longest_consequent = max(min(options.max_consequent or keyed.longest, keyed.longest - 1), 1)
        counts = _split(work, keyed, baskets, options, longest_consequent, min_length, max_results)
        further = options.further_measures
        return kept.create_counted(
            "rules",
            "rules/rules.sql",
            counts=counts,
            keyed=keyed.table,
            basket_count=baskets,
            product_type="BIGINT" if baskets**2 < 2**63 else "HUGEINT",
            longest_consequent=longest_consequent,
            standard=STANDARD_MEASURES,
            further=further,
            best_shorter="improvement" in further
            and best_shorter_confidence(work, keyed, counts, baskets),
            fisher="fisher_p" in further
            and work.create("fisher", "rules/fisher.sql", counts=counts, basket_count=baskets),
        )


def _split(
    work: Scratch,
    keyed: Keyed,
    baskets: int,
    options: RuleOptions,
    longest_consequent: int,
    min_length: int,
    max_results: int,
) -> Table:
    """Grow consequents one item at a time, and return the rules as keys and counts."""
    counts: Table | None = None
    shorter: Table | None = None
    room, at_most = max_results, keyed.total_items
    for size in range(1, longest_consequent + 1):
        last = size == longest_consequent
        asked = {
            "keyed": keyed.table,
            "shorter": shorter,
            "min_length": min_length,
            "min_confidence": options.min_confidence,
        }
        passing = {
            "splits": work.view("splits", "rules/splits.sql", last=True, **asked),
            "keyed": keyed.table,
            "consequent_size": size,
            "min_lift": options.min_lift,
            "basket_count": baskets,
        }
        if at_most > room:
            rules = work.view("counts", "rules/counts.sql", **passing)
            if work.count(rules, most=room + 1) > room:
                raise _too_many(size, max_results)
        counts = work.accumulate(counts, "counts", "rules/counts.sql", **passing)
        if last:
            break
        room = max_results - work.count(counts)
        shorter, splits = work.create_counted("splits", "rules/splits.sql", last=False, **asked)
        at_most = splits * keyed.longest
        if not splits:
            break
    assert counts
    return counts


def _too_many(consequent_size: int, max_results: int) -> LimitError:
    fitting = f"Use {spell('max_consequent', consequent_size - 1)}, which fits, or raise"
    return LimitError(
        f"With consequents of size {consequent_size} there are more rules than "
        f"{spell('max_results', max_results)}. {fitting if consequent_size > 1 else 'Raise'} "
        f"{spell('min_confidence')}, {spell('min_support')} or {spell('max_results')}, "
        f"or set {spell('max_length')}."
    )
