import csv
import subprocess
import sys
from pathlib import Path

DATASETS = Path(__file__).parents[2] / "datasets"


def read(name):
    return list(csv.DictReader((DATASETS / name).read_text().splitlines()))


def test_the_script_reproduces_the_committed_files(tmp_path):
    subprocess.run([sys.executable, DATASETS / "make_shop.py", tmp_path], check=True)
    for name in ("shop.csv", "categories.csv"):
        assert (tmp_path / name).read_bytes() == (DATASETS / name).read_bytes()


def test_every_product_has_a_category_and_a_department():
    links = read("categories.csv")
    parent = {link["child"]: link["parent"] for link in links}
    assert len(parent) == len(links)
    for row in read("shop.csv"):
        assert parent[row["product"]] == row["category"]
        assert parent[row["category"]] not in parent
