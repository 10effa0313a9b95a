"""What every way of counting candidates must do.

A plan's folder in sql/mining/counting/ holds `cost.sql`, an expression for what a head would cost
it; `start.sql`, which makes its table from projected baskets; `narrow.sql`, which cuts that down
for the next level; and `count.sql`, which counts the candidates in it.
"""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from fimsql.engines.scratch import Scratch, Table


@dataclass(frozen=True)
class Plan:
    name: ClassVar[str]

    scratch: Scratch
    # What the plan holds of the baskets of those heads that chose it.
    table: Table

    @classmethod
    def template(cls, step: str) -> str:
        return f"mining/counting/{cls.name}/{step}.sql"

    @classmethod
    def start(cls, scratch: Scratch, frequent: Table, candidates: Table, **tables: Any) -> Self:
        """Return the plan, ready for the first `candidates`, which grow from `frequent` sets.

        The `tables` are the `projection`, the heads' `partners` and their chosen `plans`.
        """
        return cls(scratch, scratch.create(cls.template("start"), plan=cls, **tables))

    def narrowed(self, frequent: Table, candidates: Table) -> Self:
        """Return the plan for the next level's candidates. This one is then gone."""
        values = {"plan": self, "frequent": frequent, "candidates": candidates}
        table = self.scratch.create(self.template("narrow"), **values)
        self.scratch.drop(self.table)
        return replace(self, table=table)
