"""Collect rendered templates as the named steps of one statement."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fimsql.engines.dialect import Dialect
from fimsql.engines.engine import Table

# Stand-ins that keep their place while the text is tidied. No option can hold a lone surrogate.
_USERS_NEWLINE, _DBT_RELATION = "\ud800", "\ud801"


class Sql(Table):
    """A step's name or an expression of ours, which `ident` and `literal` leave as it is."""


# Where a dbt model has its ref or source.
DBT_RELATION = Sql(_DBT_RELATION)


@dataclass(frozen=True)
class Step:
    name: str
    comment: str
    body: str
    # Whether to compute it again for each use, because it is cheap and has many rows.
    streamed: bool


def verbatim(text: str) -> str:
    """Shield the user's text from tidying, which would change a name or value of several lines."""
    return text.replace("\n", _USERS_NEWLINE)


class _Readable(Dialect):
    """An engine's dialect, spelled for people to read."""

    overrides = ("standalone",)

    def __init__(self, engine: Dialect) -> None:
        self.folder = engine.folder
        self._engine = engine

    def literal(self, value: Any) -> str:
        if isinstance(value, float):
            return repr(value) if "e" in repr(value) else f"{value!r}e0"
        return value if isinstance(value, Sql) else super().literal(value)

    def _quoted(self, name: str) -> str:
        return name if isinstance(name, Sql) else verbatim(self._engine.ident(name))

    def _text(self, text: str) -> str:
        return verbatim(self._engine.literal(text))


class Query:
    """Does for a standalone query what `Scratch` does for the engine, and runs nothing."""

    def __init__(self, engine: Dialect) -> None:
        self._dialect = _Readable(engine)
        self._steps: list[Step] = []

    def add(
        self, name: str, comment: str, template: str, /, streamed: bool = False, **values: Any
    ) -> Sql:
        body = "    " + self._render(template, **values).replace("\n", "\n    ")
        self._steps.append(Step(name, comment, body, streamed))
        return Sql(name)

    def create(self, template: str, /, streamed: bool = False, **values: Any) -> Sql:
        """Add a step that is named after its template, and described as that describes itself."""
        name = f"{Path(template).stem}_{len(self._steps) + 1}"
        comment = (
            self._dialect.header_of(template).partition("One output row is ")[2].partition(". ")[0]
        )
        return self.add(name, f"One row is {comment.rstrip('.')}.", template, streamed, **values)

    def view(self, template: str, /, **values: Any) -> Sql:
        return self.create(template, streamed=True, **values)

    def accumulate(self, table: Table | None, template: str, /, **values: Any) -> Sql:
        added = self.create(template, **values)
        return self.create("standalone/union.sql", tables=[table, added]) if table else added

    def text(self, header: Sequence[str], dbt_call: str | None, **result: Any) -> str:
        """Return the statement; as a dbt model if there is a call that names its table."""
        text = self._dialect.render(
            "standalone/statement.sql",
            header=header,
            steps=self._steps,
            result=self._render("standalone/result.sql", **result),
        ).replace(_USERS_NEWLINE, "\n")
        if dbt_call:
            # Every tag starts with a brace. Jinja would also rewrite a carriage return.
            text = re.sub("[{\r]", lambda found: f"{{{{ {found[0]!r} }}}}", text)
            text = text.replace(_DBT_RELATION, f"{{{{ {dbt_call} }}}}")
        return text + "\n"

    def _render(self, template: str, /, **values: Any) -> str:
        lines = self._dialect.render(template, **values).split("\n")
        return "\n".join(line.rstrip() for line in lines if line.strip())
