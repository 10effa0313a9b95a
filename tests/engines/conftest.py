import duckdb
import pytest


@pytest.fixture(params=["duckdb", "spark"])
def connection(request):
    if request.param == "spark":
        return request.getfixturevalue("spark")
    return duckdb.connect()
