"""A taxonomy whose parents are numbered like its items."""

from pathlib import Path

import pytest

from tests.readings import through_cli, through_python

FAULTS = Path(__file__).parents[1] / "input/faults"


@pytest.mark.parametrize(
    ("taxonomy", "prefix"),
    [
        ((FAULTS / "ids_aisles.csv").read_text(), "aisle_id="),
        ("1,2\n7,8\n", "parent="),
        ("sku;group\n1;2\n2;2\n", "group="),
    ],
)
def test_a_parent_is_not_the_item_with_its_id(tmp_path, taxonomy, prefix):
    (tmp_path / "aisles.csv").write_text(taxonomy)
    source, options = (FAULTS / "ids.csv"), {"taxonomy": tmp_path / "aisles.csv"}
    for through in (through_cli, through_python):
        (stops, (_, apart)), (_, (_, merged)) = through(source, options)
        assert (stops, apart["2"], merged["2"]) == (1, 2, 4)
        assert apart[f"{prefix}2"] >= 2
