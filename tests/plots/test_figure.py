"""The shared figure: formats, refusals, and leaving no trace."""

import sys

import matplotlib
import pytest

from fimsql.errors import OptionError, OutputError
from fimsql.plots.figure import figure


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_the_extension_picks_the_format(tmp_path, name, start):
    settings = matplotlib.rcParams.copy()
    with figure(tmp_path / name) as drawing:
        drawing.subplots().plot([1, 2])
    assert (tmp_path / name).read_bytes().startswith(start)
    assert [file.name for file in tmp_path.iterdir()] == [name]
    assert drawing.canvas.manager is None  # pyplot would have given it one
    assert matplotlib.rcParams.copy() == settings


def test_a_failed_drawing_keeps_the_old_file(tmp_path):
    file = tmp_path / "a.png"
    file.write_text("old")
    with pytest.raises(ValueError, match="nonsense"), figure(file) as drawing:
        drawing.suptitle(r"$\nonsense$")  # fails only once it is being saved
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [("a.jpg", OptionError, r"\.png, \.svg, \.pdf"), ("no/a.png", OutputError, "does not exist")],
)
def test_a_bad_path_is_refused_before_drawing(tmp_path, name, error, words):
    with pytest.raises(error, match=words), figure(tmp_path / name):
        pytest.fail("The block ran.")


def test_missing_matplotlib_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    with pytest.raises(OutputError, match=r'pip install "\.\[plot\]"'), figure(tmp_path / "a.png"):
        pytest.fail("The block ran.")
