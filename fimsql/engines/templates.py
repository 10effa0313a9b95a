"""Spell SQL: the Jinja templates in sql/, and the only two ways that text gets into them."""

import math
import operator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the templates inside the package; a checkout holds them beside it.
_TEMPLATES = _PACKAGE / "sql" if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent / "sql"


def ident(name: str | tuple[str, ...]) -> str:
    """Quote a name. A tuple is a qualified name, such as (schema, table)."""
    parts = (name,) if isinstance(name, str) else name
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)


def literal(value: Any) -> str:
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
            return "'" + str(value).replace("'", "''").replace("\0", "' || chr(0) || '") + "'"
        case list() | tuple():
            return "[" + ", ".join(map(literal, value)) + "]"
        case dict():
            return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    return str(operator.index(value))


def render(template: str, /, **values: Any) -> str:
    return _environment().get_template(template).render(values).strip()


class _BytecodeCache(jinja2.FileSystemBytecodeCache):
    """Compiling the templates takes longer than mining a small file. Like Python's own cache,
    this one is skipped where it cannot be written."""

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_BytecodeCache(str(_TEMPLATES / "__pycache__")),
    )
    environment.filters.update(ident=ident, literal=literal)
    return environment
