"""The best confidence among a rule's shorter rules, found without listing every subset."""

from fimsql.engines.scratch import Scratch, Table
from fimsql.rules.keys import Keyed


def best_shorter_confidence(scratch: Scratch, keyed: Keyed, counts: Table) -> Table:
    """Return (antecedent_key, consequent_key, confidence) for at least each rule in `counts`."""
    # Going down, find the rules that are needed. Going up, each takes the best of those below it.
    by_size: list[Table] = []
    for size in range(max(keyed.longest - 1, 1), 0, -1):
        by_size.append(
            scratch.create(
                "rules/shorter_rules.sql",
                keyed=keyed.table,
                counts=counts,
                size=size,
                longer=by_size[-1] if by_size else None,
            )
        )
    best: Table | None = None
    for pairs in reversed(by_size):
        best = scratch.accumulate(
            best,
            "rules/best_shorter.sql",
            keyed=keyed.table,
            pairs=pairs,
            known=best,
        )
        scratch.drop(pairs)
    assert best
    return best
