"""Apply `where`, reading a text column as numbers or dates wherever it is used as such."""

import json
import re
from collections.abc import Iterator
from typing import Any

from fimsql.engines.dialects import DUCKDB
from fimsql.engines.scratch import Scratch, Table
from fimsql.errors import DatabaseError, InputError, OptionError, spell
from fimsql.input.table import Column, SourceTable

# A node of DuckDB's parse tree.
Node = dict[str, Any]

_PREFIX = "SELECT 1 WHERE "
_EQUALITIES = re.compile(r"COMPARE_(NOT_?)?(EQUAL|IN|DISTINCT_FROM)")
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "abs", "round", "floor", "ceil")
_CALENDAR = ("year", "quarter", "month", "day", "hour", "dayofweek", "isodow", "date_part")
_MOMENTS = re.compile(r"now|today|current_(date|timestamp)|to_(year|month|week|day|hour)s")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T][\d:.]+)?")
_EXACT_DIGITS = 15


def keep_rows(scratch: Scratch, table: Table, source: SourceTable, where: str | None) -> Table:
    if not where:
        return table
    text_columns = {column.name.lower(): column for column in source.columns if column.is_text}
    statement = (_PREFIX + where).encode()
    uses = [
        (reference, column, sql_type, strict)
        for reference, sql_type, strict in _typed_uses(_parse(scratch, _PREFIX + where))
        if (column := text_columns.get(reference["column_names"][-1].lower()))
    ]
    # From the right, so that the positions of the others hold.
    for reference, column, sql_type, strict in sorted(uses, key=lambda u: -u[0]["query_location"]):
        values = {"column": column, "decimal_comma": source.decimal_comma}
        if sql_type is None:
            if scratch.rows("input/unconverted.sql", table=table, type="DOUBLE", **values):
                continue
            sql_type = "DOUBLE"
        elif strict:
            for [value] in scratch.rows(
                "input/unconverted.sql", table=table, type=sql_type, **values
            ):
                raise _unconverted(column, sql_type, value)
        start = reference["query_location"]
        converted = DUCKDB.render("input/converted.sql", type=sql_type, **values).encode()
        end = start + reference["query_location_length"]
        statement = statement[:start] + converted + statement[end:]
    condition = statement.decode().removeprefix(_PREFIX)
    try:
        scratch.engine.relation(DUCKDB.render("input/where.sql", table=table, condition=condition))
    except DatabaseError as error:
        reason = str(error).partition("\n\nLINE ")[0]
        raise OptionError(f"{spell('where')} does not work. {reason}") from error
    return scratch.view("kept", "input/where.sql", table=table, condition=condition)


def _parse(scratch: Scratch, statement: str) -> Node:
    tree = json.loads(scratch.row("input/parse.sql", statement=statement)[0])
    if tree["error"] or len(tree["statements"]) != 1 or "where_clause" not in _root(tree):
        reason = tree.get("error_message", "there is more to it").splitlines()[0]
        raise OptionError(f'{spell("where")} takes a condition such as "Quantity > 0": {reason}.')
    clause: Node = _root(tree)["where_clause"]
    return clause


def _root(tree: Node) -> Node:
    root: Node = tree["statements"][0]["node"]
    return root


def _typed_uses(node: Node) -> Iterator[tuple[Node, str | None, bool]]:
    """Yield a column reference, the type it is used as, and whether every value must convert.

    The type is None where columns are ordered against each other, and only their values can tell.
    """
    operands = list(_operands(node))
    references = [each for each in operands if each["class"] == "COLUMN_REF"]
    if node["class"] in ("COMPARISON", "BETWEEN") or _EQUALITIES.fullmatch(node["type"]):
        ordered = not _EQUALITIES.fullmatch(node["type"])
        sql_type = next(filter(None, (_type_of(each, ordered) for each in operands)), None)
        if sql_type or (ordered and references == operands):
            strict = ordered or sql_type != "DOUBLE"
            yield from ((reference, sql_type, strict) for reference in references)
    elif node.get("function_name") in _ARITHMETIC:
        yield from ((reference, _type_of(node, True), True) for reference in references)
    elif node.get("function_name") in _CALENDAR:
        yield from ((reference, "TIMESTAMP", True) for reference in references)
    for operand in operands:
        yield from _typed_uses(operand)


def _operands(node: Node) -> Iterator[Node]:
    """Yield the expressions right below a node. Those of a subquery name other columns."""
    for key, value in node.items():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, dict) and key not in ("subquery", "type_expr"):
                yield from [child] if "class" in child else _operands(child)


def _type_of(node: Node, ordered: bool) -> str | None:
    """Return the type that comparing with this expression implies, if it is not text."""
    if literal := node.get("literal"):
        text = str(literal.get("text", ""))
        if literal["kind"] == "INTEGER" and len(text) > _EXACT_DIGITS:
            return "HUGEINT"
        if literal["kind"] == "STRING":
            # As text, '12/1/2010' would come before '2009-01-01'.
            return "TIMESTAMP" if ordered and _ISO_DATE.fullmatch(text) else None
        return {"INTEGER": "DOUBLE", "NUMERIC": "DOUBLE", "BOOLEAN": "BOOLEAN"}.get(literal["kind"])
    if _MOMENTS.fullmatch(node.get("function_name") or node.get("column_names", [""])[-1].lower()):
        return "TIMESTAMP"
    if node["class"] == "CAST":
        name = node["type_expr"].get("type_name", "").lower()
        return "TIMESTAMP" if name.startswith(("date", "timestamp", "interval")) else None
    if node.get("function_name") in _ARITHMETIC:
        types = [_type_of(operand, ordered) for operand in _operands(node)]
        return "TIMESTAMP" if "TIMESTAMP" in types else "DOUBLE"
    return None


def _unconverted(column: Column, sql_type: str, value: str) -> InputError:
    name = DUCKDB.ident(column.name)
    if sql_type == "TIMESTAMP":
        wanted, remedy = "a date like 2024-01-31", f"strptime({name}, '%d/%m/%Y')"
    else:
        wanted, remedy = "a number", f"TRY_CAST({name} AS DOUBLE)"
    return InputError(
        f"{spell('where')} needs {column.title!r} to be {wanted}, but it holds {value!r}. "
        f"Convert it in the condition, as in {remedy}."
    )
