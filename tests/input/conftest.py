import pytest

from fimsql.engines.duckdb.engine import DuckDBEngine
from fimsql.engines.scratch import Scratch
from fimsql.input import read_source
from fimsql.options.input import Input
from fimsql.options.resources import Resources


@pytest.fixture
def read_rows():
    """Read a source; return its BasketRows and their (basket, item, carried...) tuples."""

    def read(source, *, connection=None, carry=(), **options):
        with Scratch(DuckDBEngine(Resources(), connection)) as scratch:
            rows = read_source(scratch, source, Input(**options), by=carry)
            carried = "".join(f", carried_{n + 1}" for n in range(len(carry)))
            return rows, scratch.engine.run(f"SELECT basket, item{carried} FROM {rows.table}")

    return read


@pytest.fixture
def read(read_rows):
    """Read a source as a sorted list of sorted baskets."""

    def baskets(source, **options):
        found = {}
        for basket, item in read_rows(source, **options)[1]:
            if basket is not None:
                found.setdefault(repr(basket), set()).add(item)
        return sorted(sorted(items - {None}) for items in found.values())

    return baskets


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="data.csv"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file
