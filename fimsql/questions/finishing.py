"""Value, rank and present what was found."""

from collections.abc import Iterable
from dataclasses import dataclass

from fimsql.engines.engine import Order
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.mining.load import Census
from fimsql.options.questions import BEST_WHEN_LOW, Questions
from fimsql.questions.containment import sets_in_baskets
from fimsql.questions.dataset import Segments


@dataclass(frozen=True)
class Shape:
    # A total order, with the best rows first.
    order: Order
    # All of a row's items, sorted; and which of its lists each value column sums.
    items: str
    values: dict[str, str]


ITEMSETS = Shape(
    [("count", "DESC"), ("size", "ASC"), ("itemset", "ASC")], "itemset", {"value": "itemset"}
)
RULES = Shape(
    [
        ("lift", "DESC"),
        ("confidence", "DESC"),
        ("count", "DESC"),
        ("antecedent", "ASC"),
        ("consequent", "ASC"),
    ],
    "list_sort(antecedent || consequent)",
    {"antecedent_value": "antecedent", "consequent_value": "consequent"},
)


def ranking(shape: Shape, sort: str | None) -> Order:
    if not sort:
        return shape.order
    first = (sort, "ASC" if sort in BEST_WHEN_LOW else "DESC")
    return [first, *(key for key in shape.order if key[0] != sort)]


def by_group(segments: Segments, order: Order) -> Order:
    return [*((title, "ASC") for title in segments.titles), *order]


def finish(
    kept: Scratch,
    results: Table,
    shape: Shape,
    questions: Questions,
    segments: Segments,
    census: Census | None = None,
) -> tuple[Table, Order]:
    """Return the rows as the user gets them, and their order. Values need the `census`."""
    order = ranking(shape, questions.ranked_by)
    # Values are costly, so they wait for the best rows unless they decide which those are.
    values_first = questions.sort in shape.values
    if census and values_first:
        results = _add_values(kept, results, shape, census)
    if questions.top:
        results = kept.create(
            "best",
            "questions/best.sql",
            results=results,
            order=order,
            top=questions.top,
            segmented=bool(segments.keys),
        )
    if census and questions.value and not values_first:
        results = _add_values(kept, results, shape, census)
    return present(kept, results, segments), by_group(segments, order)


def check_titles(titles: Iterable[str], own_columns: Iterable[str]) -> None:
    """Refuse a --by column that has the name of another column of the result."""
    taken = set(own_columns)
    for title in titles:
        if title.lower() in taken:
            raise OptionError(
                f"The result has its own column {title.lower()!r}, so {spell('by', title)} would "
                "clash with it. Rename that column in the source, or name it only once."
            )
        taken.add(title.lower())


def present(kept: Scratch, results: Table, segments: Segments) -> Table:
    if segments.titles:
        check_titles(segments.titles, kept.engine.column_types(results).keys() - {"segment"})
    return kept.view(
        "result",
        "questions/presented.sql",
        results=results,
        by=segments.titles,
        segment_keys=segments.keys,
    )


def _add_values(kept: Scratch, results: Table, shape: Shape, census: Census) -> Table:
    with Scratch(kept.engine) as work:
        containment = sets_in_baskets(work, census, results, shape.items, with_values=True)
        return kept.create(
            "valued",
            "questions/valued.sql",
            results=results,
            items=shape.items,
            sides=shape.values,
            item_values=work.create("values", "questions/item_values.sql", **containment),
        )
