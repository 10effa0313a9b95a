"""What the analyst wants to know, beyond everything that is frequent."""

from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Items, Options, Texts, option
from fimsql.options.parsers import item, one_of, repeated, text, whole_number
from fimsql.options.rules import FURTHER_MEASURES, STANDARD_MEASURES

MEASURES = ("count", "support", *STANDARD_MEASURES, *FURTHER_MEASURES)
BEST_WHEN_LOW = ("fisher_p", "imbalance")
# The columns that --value adds.
ITEMSET_VALUES, RULE_VALUES = ("value",), ("antecedent_value", "consequent_value")


def source(name: str, value: Any) -> Any:
    """Take a file, or in Python anything that can be a source. Reading it checks it."""
    return value


class Naming(Options):
    title = "Questions"

    taxonomy: Any = option(
        None, source, "FILE", "Rows of (child, parent). Items then also count as their ancestors."
    )
    parent_prefix: str | None = option(
        None,
        text,
        "TEXT",
        "Put this before each parent's id, to keep it apart from the items' ids.",
    )
    labels: Any = option(
        None, source, "FILE", "A table of the items, such as rows of (id, name), to name them from."
    )
    label: str | None = option(
        None, text, "COL", "Name items from this column: of --labels, or else of the source."
    )
    level: str | None = option(
        None, text, "COL", "Mine this column's values, such as aisles, in place of the items."
    )

    @property
    def source_label(self) -> str | None:
        """The column of the source that names the items."""
        return self.label if self.labels is None else None

    def check(self) -> None:
        if self.parent_prefix is not None and self.taxonomy is None:
            raise OptionError(f"{spell('parent_prefix')} goes with {spell('taxonomy', 'FILE')}.")


class Filters(Options):
    title = "Questions"

    top: int | None = option(
        None, whole_number(1), "N", "Only the N best rows: the commonest, unless sorted otherwise."
    )
    sort: str | None = option(
        None,
        one_of(*MEASURES, "size", *ITEMSET_VALUES, *RULE_VALUES),
        "MEASURE",
        "Rank by this column or measure, the best first.",
    )
    contains: Items = option(
        (), repeated(item), "ITEM", "Only results with this item. Repeat to require more."
    )
    exclude: Items = option(
        (), repeated(item), "ITEM", "Mine as if this item were not there. Repeat for more."
    )
    by: Texts = option(
        (),
        repeated(text),
        "COL",
        "Mine each value of this column, or of an expression such as 'year(day)', by itself. "
        "Repeat for more.",
    )

    @property
    def wants_commonest(self) -> bool:
        return self.top is not None and self.sort in (None, "count", "support")


class Questions(Filters):
    kind: str = option(
        "all",
        one_of("all", "closed", "maximal"),
        "KIND",
        "closed: no superset has the same count. maximal: no superset is frequent.",
    )
    value: str | None = option(
        None, text, "COL", "Sum this column, or a product such as 'quantity * price', per result."
    )
