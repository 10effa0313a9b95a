import duckdb
import pytest


@pytest.fixture(params=["duckdb", pytest.param("spark", marks=pytest.mark.spark)])
def connection(request):
    if request.param == "spark":
        return request.getfixturevalue("spark")
    return duckdb.connect()
