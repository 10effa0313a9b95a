"""Split each frequent itemset into the rules that pass the filters, and measure them."""

from collections.abc import Sequence
from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import TooManyResults, spell
from fimsql.options.rules import STANDARD_MEASURES, RuleOptions
from fimsql.rules.improvement import best_shorter_confidence
from fimsql.rules.keys import Keyed, key_itemsets
from fimsql.rules.significance import p_limits


@dataclass(frozen=True)
class RuleRequest:
    options: RuleOptions
    measures: Sequence[str]
    min_length: int
    max_results: int
    # Items that a rule must have on either side, and items that it may not have.
    required: Sequence[str] = ()
    excluded: Sequence[str] = ()


@dataclass(frozen=True)
class Population:
    """What the itemsets were mined from."""

    baskets: int
    items: int
    segments: int


def derive_rules(
    kept: Scratch,
    itemsets: Table,
    population: Population,
    request: RuleRequest,
    only: Table | None = None,
) -> Table:
    """Return the rules of `itemsets`, which holds all its own subsets; or of `only` those."""
    options, measures = request.options, request.measures
    with Scratch(kept.engine) as work:
        keyed = key_itemsets(work, itemsets)
        wholes = work.view(
            "wholes",
            "rules/wholes.sql",
            keyed=keyed.table,
            salt=keyed.salt,
            item_type=work.engine.column_types(keyed.table)["itemset"].removesuffix("[]"),
            only=only,
            min_length=request.min_length,
            required=[*request.required, *options.antecedent],
            excluded=request.excluded,
            antecedent=options.antecedent,
            consequent=options.consequent,
        )
        longest_consequent = options.longest_consequent(keyed.longest)
        counts = _split(work, keyed, wholes, request, longest_consequent)
        needs_shorter = options.needs_shorter_rules(measures)
        return kept.create(
            "rules",
            "rules/rules.sql",
            counts=counts,
            keyed=keyed.table,
            huge=population.baskets**2 >= 2**63,
            longest_consequent=longest_consequent,
            standard=STANDARD_MEASURES,
            further=measures,
            best_shorter=needs_shorter and best_shorter_confidence(work, keyed, counts),
            non_redundant=options.non_redundant,
            fisher="fisher_p" in measures
            and work.create("fisher", "rules/fisher.sql", counts=counts),
            p_limits=options.significance
            and p_limits(
                options.significance,
                population.items,
                population.segments,
                keyed.longest,
                options.max_consequent,
            ),
        )


def _split(
    work: Scratch, keyed: Keyed, shorter: Table, request: RuleRequest, longest_consequent: int
) -> Table:
    """Grow consequents one item at a time, and return the rules as keys and counts."""
    counts: Table | None = None
    room, at_most = request.max_results, keyed.total_items
    for size in range(1, longest_consequent + 1):
        splitting = {
            "keyed": keyed.table,
            "shorter": shorter,
            "min_confidence": request.options.min_confidence,
        }
        passing = {
            "splits": work.view("splits", "rules/splits.sql", last=True, **splitting),
            "keyed": keyed.table,
            "consequent_size": size,
            "min_lift": request.options.min_lift,
        }
        # Counting rules takes no memory, so where they might not fit they are counted first.
        if at_most > room:
            rules = work.view("counts", "rules/counts.sql", **passing)
            if work.count(rules, most=room + 1) > room:
                raise _too_many(size, request.max_results)
        counts = work.accumulate(counts, "counts", "rules/counts.sql", **passing)
        if size == longest_consequent:
            break
        room = request.max_results - work.count(counts)
        shorter, splits = work.create_counted("splits", "rules/splits.sql", last=False, **splitting)
        at_most = splits * keyed.longest
        if not splits:
            break
    assert counts
    return counts


def _too_many(consequent_size: int, max_results: int) -> TooManyResults:
    fitting = f"Use {spell('max_consequent', consequent_size - 1)}, which fits, or raise"
    return TooManyResults(
        f"With consequents of size {consequent_size} there are more rules than "
        f"{spell('max_results', max_results)}. {fitting if consequent_size > 1 else 'Raise'} "
        f"{spell('min_confidence')}, {spell('min_support')} or {spell('max_results')}, "
        f"or set {spell('max_length')}."
    )
