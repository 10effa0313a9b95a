"""Record the tables and files that a DuckDB query reads, through any views and macros."""

import glob
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import duckdb

from fimsql.engines.duckdb.dialect import DUCKDB
from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch
from fimsql.errors import DatabaseError
from fimsql.input.parse_trees import Node, children, parse, selecting

_UP_TO_VIEW_BODY = re.compile(r'(?:"[^"]*"|[^"])*? AS ')


@dataclass(frozen=True)
class _Entry:
    """A table, a view or a macro, as reading/catalog.sql gives it."""

    kind: str
    catalog: str
    file: str | None
    schema: str
    name: str
    on_search_path: bool
    definition: str | None
    parameters: list[str] | None = field(compare=False)


@dataclass(frozen=True)
class _Scope:
    # The view or macro whose text this is.
    owner: _Entry | None = None
    ctes: frozenset[str] = frozenset()
    arguments: Mapping[str, Node] = field(default_factory=dict)


def record_query(reads: Reads, evaluate: Callable[[str], Any], query: str) -> None:
    """`evaluate` returns the one value of a query, on the connection that will run this one."""
    _Tracer(reads, evaluate).trace(query)


def record_relation(scratch: Scratch, relation: duckdb.DuckDBPyRelation) -> None:
    """The relation may belong to another connection, which only the relation itself can reach."""

    def evaluate(query: str) -> Any:
        return relation.limit(0).aggregate(f"count(*), ({query})").fetchall()[0][1]

    try:
        query = relation.sql_query()
    except duckdb.Error:
        query = ""
    record_query(scratch.engine.reads, evaluate, query)


class _Tracer:
    """Where a name could mean several things, all of them count as read."""

    def __init__(self, reads: Reads, evaluate: Callable[[str], Any]) -> None:
        self._reads, self._evaluate = reads, evaluate
        self._entries: dict[str, list[_Entry]] = {}
        self._open: list[_Entry] = []
        try:
            entries = evaluate(DUCKDB.render("reading/catalog.sql"))
        except duckdb.Error as error:
            raise DatabaseError(str(error)) from error
        for each in entries or ():
            self._entries.setdefault(each["name"].lower(), []).append(_Entry(**each))

    def trace(self, query: str, scope: _Scope | None = None) -> None:
        if query and not (tree := parse(query))["error"]:
            self._walk(tree, scope or _Scope())
            return
        for entries in self._entries.values():
            for table in (each for each in entries if each.kind == "table"):
                self._enter(table)

    def _walk(self, node: Node, scope: _Scope) -> None:
        for cte in node.get("cte_map", {}).get("map", ()):
            self._walk(cte["value"], scope)
            scope = _Scope(scope.owner, scope.ctes | {cte["key"].lower()}, scope.arguments)
        if node.get("type") == "BASE_TABLE":
            path = node["qualified_name"]["path"]
            if len(path) > 1 or path[0].lower() not in scope.ctes:
                self._read(path, scope)
        if node.get("type") == "TABLE_FUNCTION":
            self._read_named_by(node["function"], scope)
        for macro in self._entries.get(str(node.get("function_name")).lower(), ()):
            if macro.kind == "macro":
                self._enter(macro, _arguments(node, macro.parameters or [], scope))
        for key, child in children(node):
            if key != "cte_map":
                self._walk(child, scope)

    def _read(self, path: list[str], scope: _Scope) -> None:
        *qualifiers, name = (part.lower() for part in path if part)
        for entry in self._entries.get(name, ()):
            catalog, schema = entry.catalog.lower(), entry.schema.lower()
            owner = scope.owner or entry
            beside_owner = (
                scope.owner
                and owner.catalog == entry.catalog
                and entry.schema in (owner.schema, "main")
            )
            in_reach = entry.on_search_path or catalog == "temp" or beside_owner
            named = qualifiers in ([schema], [catalog], [catalog, schema])
            if entry.kind != "macro" and (named if qualifiers else in_reach):
                self._enter(entry)
        # A name that is no table's may be a file's, even without quotes.
        if path[-1].lower() not in self._entries:
            self._read_files(".".join(filter(None, path)))

    def _read_named_by(self, function: Node, scope: _Scope) -> None:
        """A table function's first argument may name files or tables, or be a query."""
        for argument in function.get("arguments", [])[:1]:
            # One that refers to a column cannot be worked out here.
            with suppress(duckdb.Error):
                value = self._evaluate(selecting(_bound(argument["expression"], scope.arguments)))
                for text in value if isinstance(value, list) else [value]:
                    if isinstance(text, str) and function["function_name"] == "query":
                        self.trace(text, scope)
                    elif isinstance(text, str) and function["function_name"] == "query_table":
                        self._read(text.replace('"', "").split("."), scope)
                    elif isinstance(text, str):
                        self._read_files(text)

    def _read_files(self, pattern: str) -> None:
        # Other text may be too long for a path.
        with suppress(OSError, ValueError, RuntimeError):
            path = Path(pattern.removeprefix("file://")).expanduser()
            matches = glob.glob(str(path), recursive=True, include_hidden=True)  # noqa: PTH207
            inside = path.rglob("*") if pattern and path.is_dir() else ()
            found = (path, *map(Path, matches), *inside)
            self._reads.add_files(each for each in found if each.is_file())

    def _enter(self, entry: _Entry, arguments: Mapping[str, Node] | None = None) -> None:
        if entry.kind == "table":
            database = Path(entry.file) if entry.file else entry.catalog
            self._reads.add_table(database, entry.schema, entry.name)
        elif entry not in self._open:
            text = entry.definition or ""
            body = _UP_TO_VIEW_BODY.sub("", text, count=1) if entry.kind == "view" else text
            self._open.append(entry)
            self.trace(body, _Scope(entry, arguments=arguments or {}))
            self._open.pop()


def _arguments(call: Node, parameters: list[str], scope: _Scope) -> dict[str, Node]:
    given = zip(parameters, call.get("arguments", ()), strict=False)
    return {
        (argument.get("name") or parameter).lower(): _bound(argument["expression"], scope.arguments)
        for parameter, argument in given
    }


def _bound(value: Any, arguments: Mapping[str, Node]) -> Any:
    """Return a part of a tree with a macro's arguments in place of its parameters."""
    if isinstance(value, list):
        return [_bound(each, arguments) for each in value]
    if not isinstance(value, dict):
        return value
    if value.get("class") == "COLUMN_REF":
        return arguments.get(value["column_names"][-1].lower(), value)
    return {key: _bound(each, arguments) for key, each in value.items()}
