"""The groups that --by makes. Each is mined as data of its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell


@dataclass(frozen=True)
class Groups:
    """The --by columns' titles, and a table of (group_id, carried_1, carried_2 ...)."""

    titles: Sequence[str] = ()
    keys: Table | None = None

    @property
    def columns(self) -> list[str]:
        return [f"carried_{n + 1}" for n in range(len(self.titles))]

    @property
    def count(self) -> int:
        return self.keys.rows if self.keys else 1

    def stats(self, scratch: Scratch, baskets: Table | None) -> dict[str, Any]:
        """Describe the groups, with each one's N from a table that has `group_id` and `baskets`."""
        if not self.keys:
            return {}
        rows = scratch.rows("prepare/listed_groups.sql", groups=self, sizes=baskets)
        sizes = [{"group": values, "baskets": n} for *values, n in rows]
        return {"by": self.titles, "groups": self.count, "group_sizes": sizes}

    def moved(self, move: Callable[[Table], Table]) -> "Groups":
        return replace(self, keys=self.keys and move(self.keys))

    def check_titles(self, own_columns: Iterable[str]) -> None:
        """Refuse a --by column that has the name of another column of the result."""
        taken = set(own_columns)
        for title in self.titles:
            if title.lower() in taken:
                raise OptionError(
                    f"The result has its own column {title.lower()!r}, so {spell('by', title)} "
                    "would clash with it. Rename that column in the source, or name it only once."
                )
            taken.add(title.lower())


def find_groups(scratch: Scratch, rows: Table, titles: Sequence[str]) -> Groups:
    groups = Groups(titles)
    if not titles:
        return groups
    return replace(
        groups, keys=scratch.create("prepare/group_keys.sql", rows=rows, keys=groups.columns)
    )
