"""What the theory's plot shows."""

import pytest
from matplotlib.figure import Figure

from fimsql.errors import OptionError
from fimsql.plots.theory import plot_theory


@pytest.fixture
def drawn(monkeypatch, tmp_path):
    """Draw, and return the panels in place of saving them."""
    saved = []
    monkeypatch.setattr(Figure, "savefig", lambda drawing, *_, **__: saved.append(drawing))

    def draw(**options):
        plot_theory(tmp_path / "plot.png", **options)
        return saved.pop().axes

    return draw


def test_the_curves_are_the_exact_values(drawn):
    success, failure, work = drawn(baskets=4, probability=0.5, min_count=2, max_length=2, items=5)
    assert dict(success.lines[1].get_xydata())[2] == pytest.approx(67 / 256)
    assert dict(failure.lines[1].get_xydata())[2] == pytest.approx(27 / 128)
    assert 10 ** dict(work.lines[2].get_xydata())[2] == pytest.approx(10 * 121 / 256)
    assert len(success.collections) == len(failure.collections) == 2
    assert list(success.lines[-1].get_xdata()) == [2, 2]


def test_a_sweep_sets_the_range(drawn):
    panels = drawn(baskets=1024, probability=0.5, min_count=[200, 300], sweep=5, max_length=1)
    assert [axes.get_xlim() for axes in panels] == [(200, 300)] * 2


def test_too_many_levels(tmp_path):
    with pytest.raises(OptionError, match="max_length=8"):
        plot_theory(tmp_path / "plot.png", baskets=1000, probability=0.99, min_count=2)
