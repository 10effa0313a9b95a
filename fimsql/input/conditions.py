"""Find where a condition uses a column as a number, a date, a time or a truth value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fimsql.input.parse_trees import Node, children

_EQUALITIES = re.compile(r"COMPARE_(NOT_?)?(EQUAL|IN|DISTINCT_FROM)")
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "abs", "round", "floor", "ceil")
_CALENDAR = re.compile(
    r"year|quarter|month|week|day|hour|dayofweek|isodow|(day|month)name|date_?(part|trunc|diff)"
    r"|strftime|date_format|yearweek|weekofyear|weekday|dayof(month|year)|last_day|minute"
)
_MOMENTS = re.compile(r"now|today|current_(date|timestamp)|to_(year|month|week|day|hour)s")
EXACT_DIGITS = 15


@dataclass(frozen=True)
class Use:
    reference: Node
    # None where it is compared with text or with other columns, and only its values can tell.
    type: str | None
    # Whether the order of values matters, and not just whether they are equal.
    ordered: bool = True
    # The text literals that it is compared with.
    literals: tuple[Node, ...] = ()


def uses_in(node: Node) -> Iterator[Use]:
    operands = list(_operands(node))
    references = [each for each in operands if each["class"] == "COLUMN_REF"]
    if node["class"] in ("COMPARISON", "BETWEEN") or _EQUALITIES.fullmatch(node["type"]):
        ordered = not _EQUALITIES.fullmatch(node["type"])
        sql_type = next(filter(None, map(_type_of, operands)), None)
        literals = tuple(o for o in operands if o.get("literal", {}).get("kind") == "STRING")
        if sql_type or literals or (ordered and references == operands):
            yield from (Use(each, sql_type, ordered, literals) for each in references)
    elif node.get("function_name") in _ARITHMETIC:
        yield from (Use(each, _type_of(node)) for each in references)
    elif _CALENDAR.fullmatch(node.get("function_name", "")):
        yield from (Use(each, "TIMESTAMP") for each in references)
    for operand in operands:
        yield from uses_in(operand)


def text_of(literal: Node) -> str:
    return str(literal["literal"].get("text", ""))


def _operands(node: Node) -> Iterator[Node]:
    """Yield the expressions right below a node. Those of a subquery name other columns."""
    for key, child in children(node):
        if key not in ("subquery", "type_expr"):
            yield from [child] if "class" in child else _operands(child)


def _type_of(node: Node) -> str | None:
    """Return the type that comparing with this expression implies, if it is not text."""
    if literal := node.get("literal"):
        if literal["kind"] == "INTEGER" and len(text_of(node)) > EXACT_DIGITS:
            return "HUGEINT"
        return {"INTEGER": "DOUBLE", "NUMERIC": "DOUBLE", "BOOLEAN": "BOOLEAN"}.get(literal["kind"])
    if _MOMENTS.fullmatch(node.get("function_name") or node.get("column_names", [""])[-1].lower()):
        return "TIMESTAMP"
    if node["class"] == "CAST":
        name = node["type_expr"].get("type_name", "").lower()
        return "TIMESTAMP" if name.startswith(("date", "timestamp", "interval")) else None
    if node.get("function_name") in _ARITHMETIC:
        return "TIMESTAMP" if "TIMESTAMP" in map(_type_of, _operands(node)) else "DOUBLE"
    return None
