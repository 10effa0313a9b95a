"""A suite's results as Markdown tables."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from statistics import geometric_mean

from benchmarks.runner import CaseResult, Outcome

Figure = Callable[[Outcome], float]

BEST_NATIVE = "Best native peer"


def report(suite: str, results: Sequence[CaseResult]) -> str:
    baseline = results[0].outcomes[0].contender.label
    return "\n\n".join(
        [
            f"## {suite}",
            f"Seconds, and in brackets the ratio to {baseline}: above 1, {baseline} is faster.",
            _table(results, attrgetter("seconds"), ".3f"),
            f"Peak resident memory in MB, and the ratio to {baseline}.",
            _table(results, attrgetter("megabytes"), ",.0f"),
        ]
    )


def _table(results: Sequence[CaseResult], figure: Figure, spec: str) -> str:
    by_case = [columns_of(result, figure) for result in results]
    labels = list(dict.fromkeys(label for columns in by_case for label in columns))
    ratios: dict[str, list[float]] = {label: [] for label in labels}
    rows = [["Case", "Itemsets", *labels], ["---", *["---:"] * (len(labels) + 1)]]
    for result, columns in zip(results, by_case, strict=True):
        baseline = columns.get(labels[0])
        cells = dict.fromkeys(labels, "")
        for label, outcome in columns.items():
            cells[label] = outcome.stopped or format(figure(outcome), spec)
            if baseline and outcome is not baseline and not (outcome.stopped or baseline.stopped):
                ratios[label].append(figure(outcome) / figure(baseline))
                cells[label] += f" ({ratios[label][-1]:.2f}x)"
        itemsets = " or ".join(f"{d.itemsets:,}" for d in sorted(result.exact_digests))
        rows.append([result.case.name, itemsets, *cells.values()])
    rows.append(["Geometric mean", "", *(_mean(ratios[label], len(results)) for label in labels)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def columns_of(result: CaseResult, figure: Figure) -> dict[str, Outcome]:
    """Return the fastest outcome under each label, and the best of the native peers."""
    variants: dict[str, list[Outcome]] = {}
    for outcome in result.outcomes:
        variants.setdefault(outcome.contender.label, []).append(outcome)
    columns = {label: _best(each, attrgetter("seconds")) for label, each in variants.items()}
    native = [outcome for outcome in columns.values() if outcome.contender.native_peer]
    if len(native) > 1 and not result.outcomes[0].contender.native_peer:
        columns[BEST_NATIVE] = _best(native, figure)
    return columns


def _best(outcomes: Iterable[Outcome], figure: Figure) -> Outcome:
    return min(outcomes, key=lambda each: float("inf") if each.stopped else figure(each))


def _mean(ratios: Sequence[float], cases: int) -> str:
    if not ratios:
        return ""
    coverage = f" ({len(ratios)} of {cases} cases)" if len(ratios) < cases else ""
    return f"{geometric_mean(ratios):.2f}x{coverage}"
