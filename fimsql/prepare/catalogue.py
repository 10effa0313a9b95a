"""Find the items that the user named, and help with those that are mistyped."""

from collections.abc import Sequence
from dataclasses import dataclass

from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import OptionError, spell
from fimsql.notices import log
from fimsql.options.declare import Request
from fimsql.options.patterns import WILDCARD, Pattern
from fimsql.options.requests import Wanted

_ITEM_OPTIONS = ("contains", "exclude", "antecedent", "consequent")


@dataclass(frozen=True)
class Catalogue:
    """A table with a column `item`; and, if items were renamed, one of (id, name)."""

    scratch: Scratch
    items: Table
    names: Table | None = None
    where: str = "in the source"

    @property
    def item_type(self) -> str:
        return self.scratch.engine.column_types(self.items)["item"]

    def find(self, option: str, asked: Sequence[str], *, needed: bool = True) -> tuple[str, ...]:
        """Return each item as it is written in the data. One that is not `needed` may be absent."""
        found = []
        for item in asked:
            meant, alike = self._look_up(item)
            if meant is None and option in _ITEM_OPTIONS and self._fits_some(item):
                meant = Pattern(item)
            if meant is not None:
                found.append(meant)
                continue
            message = f"{spell(option)}: there is no item {item!r} {self.where}."
            message += f" {self._advice(option, item, alike)}"
            if needed:
                raise OptionError(message)
            log.warning("%s", message)
        return tuple(dict.fromkeys(found))

    def resolved(self, request: Request) -> Request:
        """Return the request with each item that it names as the data writes it."""
        names = [name for name in _ITEM_OPTIONS if name in request.declared]
        found = {n: self.find(n, getattr(request, n), needed=n != "exclude") for n in names}
        resolved = request.changed(**found)
        if isinstance(resolved, Wanted):
            Wanted.check(resolved)
        return resolved

    def _fits_some(self, item: str) -> bool:
        values = {"items": self.items, "pattern": Pattern(item)}
        return WILDCARD in item and bool(self.scratch.rows("prepare/fitting_item.sql", **values))

    def _advice(self, option: str, item: str, alike: Sequence[str]) -> str:
        if WILDCARD in item and option in _ITEM_OPTIONS:
            return "None fits it as a pattern either. Capitals count."
        parts = [part.strip() for part in item.split(",") if part.strip()]
        if len(parts) > 1 and any(self._look_up(part)[0] is not None for part in parts):
            return f"For several items, write {spell(option, parts)}."
        return f"Did you mean {' or '.join(map(repr, alike))}?" if alike else "Check its spelling."

    def _look_up(self, item: str) -> tuple[str | None, list[str]]:
        """Return the item that is meant, if any, and those most like it."""
        rows = self.scratch.rows(
            "prepare/find_item.sql",
            items=self.items,
            names=self.names,
            asked=item,
            item_type=self.item_type,
        )
        alike = [written for written, *_ in rows]
        if rows and rows[0][1]:
            return alike[0], alike
        # Nobody sees the spaces that pad a name, so nobody types them.
        padded = [written for written in alike if written.strip() == item.strip()]
        return (padded[0] if len(padded) == 1 else None), alike
