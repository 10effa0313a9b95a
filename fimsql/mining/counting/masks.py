"""Per prefix, each distinct basket as one word with a weight. Good when baskets repeat."""

from typing import Any, Self

from fimsql.engines.scratch import Scratch, Table
from fimsql.mining.counting.plan import Plan


class Masks(Plan):
    name = "masks"

    @classmethod
    def start(cls, scratch: Scratch, frequent: Table, candidates: Table, **tables: Any) -> Self:
        # The first masks are the heads', and the candidates' prefixes are one item longer.
        return super().start(scratch, frequent, candidates, **tables).narrowed(frequent, candidates)
