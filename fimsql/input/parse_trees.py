"""DuckDB's parse trees, made on a connection of their own where no text can do harm."""

import json
from collections.abc import Iterator
from typing import Any

import duckdb

Node = dict[str, Any]


def parse(statement: str) -> Node:
    """Return the tree of a SELECT. If there is none, its "error" is true."""
    tree: Node = json.loads(_call("json_serialize_sql", statement))
    return tree


def selecting(expression: Node) -> str:
    """Return the text of a query that selects one expression."""
    tree = parse("SELECT 1")
    tree["statements"][0]["node"]["select_list"] = [expression]
    return _call("json_deserialize_sql", json.dumps(tree))


def children(node: Node) -> Iterator[tuple[str, Node]]:
    for key, value in node.items():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, dict):
                yield key, child


def descendants(node: Node) -> Iterator[Node]:
    yield node
    for _, child in children(node):
        yield from descendants(child)


def _call(function: str, argument: str) -> str:
    with duckdb.connect() as connection:
        return str(
            connection.execute(f"SELECT {function}(?::VARCHAR)", [argument]).fetchall()[0][0]
        )
