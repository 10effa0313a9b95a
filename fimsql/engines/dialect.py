"""Spell SQL: the Jinja templates in sql/, and the only two ways that text gets into them."""

import math
import operator
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2

from fimsql.options.requests import Wanted

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the templates inside the package; a checkout holds them beside it.
_TEMPLATES = _PACKAGE / "sql" if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent / "sql"


class Dialect(ABC):
    """An engine's folder in sql/ holds its `dialect.sql`, and any templates that it overrides."""

    folder: str
    # What the header of a standalone query calls the engine.
    title: str
    # Further folders whose templates take the place of the shared ones.
    overrides: tuple[str, ...] = ()
    # Whether DuckDB's parser takes all of this dialect.
    parsed_by_duckdb = True

    def render(self, template: str, /, **values: Any) -> str:
        return self._environment.get_template(template).render(values).strip()

    def spelling(self, name: str) -> Any:
        """Return one of the words or macros of `dialect.sql`."""
        return self._environment.globals[name]

    def ident(self, name: str | tuple[str, ...]) -> str:
        """Quote a name. A tuple is a qualified name, such as (schema, table)."""
        return ".".join(map(self._quoted, (name,) if isinstance(name, str) else name))

    def literal(self, value: Any) -> str:
        """Spell a value, so that each statement stands alone and can define a view."""
        match value:
            case None:
                return "NULL"
            case bool():
                return "TRUE" if value else "FALSE"
            case float():
                # Without an exponent the database would read a DECIMAL.
                return f"{value:.17e}" if math.isfinite(value) else f"CAST('{value}' AS DOUBLE)"
            case str() | Path():
                return self._text(str(value))
            case list() | tuple():
                return str(self.spelling("list_of")(", ".join(map(self.literal, value))))
            case dict():
                pairs = (f"{self.literal(k)}: {self.literal(v)}" for k, v in value.items())
                return "{" + ", ".join(pairs) + "}"
        return str(operator.index(value))

    def header_of(self, template: str) -> str:
        """Return the comment with which a template says what it gives."""
        assert self._environment.loader
        source = self._environment.loader.get_source(self._environment, template)[0]
        return " ".join(source.partition("#}")[0].removeprefix("{#").split())

    def check_standalone(self, request: Wanted) -> None:
        """Refuse a standalone query that the engine could not plan."""
        return

    def with_standard_quotes(self, sql: str) -> str:
        """Return SQL of the same length, with names in double quotes and text in single ones."""
        return sql

    @abstractmethod
    def _quoted(self, name: str) -> str: ...

    @abstractmethod
    def _text(self, text: str) -> str: ...

    @cached_property
    def _environment(self) -> jinja2.Environment:
        folders = [_TEMPLATES / folder for folder in (self.folder, *self.overrides)]
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader([*folders, _TEMPLATES]),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_BytecodeCache(str(_TEMPLATES / self.folder / "__pycache__")),
        )
        environment.filters.update(ident=self.ident, literal=self.literal)
        environment.globals["fragment"] = _fragment
        for shared in ("dialect.sql", "macros.sql"):
            names = vars(environment.get_template(shared).module)
            environment.globals.update({k: v for k, v in names.items() if not k.startswith("_")})
        return environment


@jinja2.pass_context
def _fragment(context: jinja2.runtime.Context, template: str, /, **values: Any) -> str:
    """Render a part of a statement, which sees the values of the whole."""
    return context.environment.get_template(template).render(context.get_all(), **values).strip()


class _BytecodeCache(jinja2.FileSystemBytecodeCache):
    """Compiling the templates takes longer than mining a small file. Like Python's own cache,
    this one is skipped where it cannot be written."""

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)
