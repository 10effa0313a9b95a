"""The steps from itemsets to rules: those of `fimsql.rules`, for every size up to the cap."""

from fimsql.options.rules import STANDARD_MEASURES, RuleOptions
from fimsql.rules.significance import p_limits
from fimsql.standalone.query import Query, Sql
from fimsql.standalone.reading import Source
from fimsql.standalone.request import QueryRequest


def add_rules(query: Query, source: Source, keyed: Sql, request: QueryRequest) -> Sql:
    options, measures, longest = request.rules, request.measures, request.longest
    assert options
    wholes = query.add(
        "wholes",
        "Each itemset as a rule with an empty consequent. A set's key is its item ids.",
        "rules/wholes.sql",
        keyed=keyed,
        min_length=request.thresholds.min_length,
        **dict.fromkeys(("only", "required", "excluded", "antecedent", "consequent"), False),
    )
    longest_consequent = options.longest_consequent(longest)
    counts = _split(query, keyed, wholes, options, longest_consequent)
    return query.add(
        "rules",
        "The rules X -> Y, measured. Of N baskets, nX hold X, nY hold Y, and a hold both.",
        "rules/rules.sql",
        counts=counts,
        keyed=keyed,
        huge=True,
        longest_consequent=longest_consequent,
        standard=STANDARD_MEASURES,
        further=measures,
        best_shorter=options.needs_shorter_rules(measures)
        and query.add(
            "best_shorter_rules",
            "For each rule, the best confidence that any part of its antecedent has.",
            "standalone/best_shorter.sql",
            counts=counts,
            keyed=keyed,
        ),
        non_redundant=options.non_redundant,
        fisher="fisher_p" in measures
        and query.add("p_values", "Fisher's exact test.", "rules/fisher.sql", counts=counts),
        p_limits=options.significance
        and _p_limits(query, source, options.significance, longest, options.max_consequent),
    )


def _split(query: Query, keyed: Sql, splits: Sql, options: RuleOptions, longest: int) -> Sql:
    by_size = []
    for size in range(1, longest + 1):
        splits = query.add(
            f"splits_{size}",
            f"The confident rules with a consequent of {size}.",
            "rules/splits.sql",
            keyed=keyed,
            shorter=splits,
            min_confidence=options.min_confidence,
            last=size == longest,
        )
        counts = query.add(
            f"rule_counts_{size}",
            "The same with the consequent's count.",
            "rules/counts.sql",
            splits=splits,
            keyed=keyed,
            consequent_size=size,
            min_lift=options.min_lift,
        )
        by_size.append(counts)
    return query.union("rule_counts", "The rules with consequents of all sizes.", by_size)


def _p_limits(
    query: Query, source: Source, alpha: float, longest: int, max_consequent: int
) -> dict[int, Sql]:
    sizes = range(2, longest + 1)
    family = query.add(
        "family",
        "How many sets could have been tested, which the significance is shared among.",
        "standalone/family.sql",
        sizes=sizes,
        item_rows=source.item_rows,
        segments=source.segments,
    )
    # As many items as a set has can form just that one set.
    of_one_set = {size: p_limits(alpha, size, 1, size, max_consequent)[size] for size in sizes}
    return {
        size: Sql(f"{limit:.17e} / (SELECT sets_of_{size} FROM {family})")
        for size, limit in of_one_set.items()
    }
