"""The one way to make a plot: checked first, styled alike, and saved whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from fimsql.errors import OptionError, OutputError
from fimsql.extras import from_extra
from fimsql.results.atomic import check_writable, replacing

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = ("png", "svg", "pdf")

# Okabe and Ito's colours, which colour-blind readers can tell apart, without the faint yellow.
COLORS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
# The report's.
BLUE, ORANGE = "#0b6aa8", "#c8560c"


def level_color(size: int) -> str:
    """Return the colour that a level has in every plot."""
    return COLORS[(size - 1) % len(COLORS)]


def check_plot(path: str | PathLike[str]) -> Path:
    """Raise unless a plot can be drawn to `path`. Call it before slow work that ends in a plot."""
    file = Path(path).expanduser()
    if _format_of(file) not in FORMATS:
        raise OptionError(
            f"Cannot tell how to draw {str(path)!r}. "
            f"End the name with one of: {', '.join('.' + name for name in FORMATS)}."
        )
    check_writable(file)
    require_matplotlib()
    return file


@contextmanager
def figure(path: str | PathLike[str], width: float = 9, height: float = 5) -> Iterator["Figure"]:
    """Yield an empty figure, sized in inches; style it and save it if the block succeeds.

    Neither pyplot nor matplotlib's settings are touched, so a notebook's own plots are safe.
    """
    file = check_plot(path)
    from matplotlib.figure import Figure

    drawing = Figure(figsize=(width, height), layout="constrained", facecolor="white")
    yield drawing
    style(drawing)
    save(drawing, file)


def save(drawing: "Figure", file: Path) -> None:
    with replacing(file) as staging:
        drawing.savefig(staging, format=_format_of(file), dpi=130)


def _format_of(file: Path) -> str:
    return file.suffix.lower().removeprefix(".")


def require_matplotlib() -> None:
    from_extra("plot", "matplotlib.figure", OutputError)


def style(drawing: "Figure") -> None:
    for axes in drawing.axes:
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[["left", "bottom"]].set_color("#777777")
        axes.grid(visible=True, color="#E8E8E8", linewidth=0.8)
        axes.set_axisbelow(True)
        axes.tick_params(which="both", color="#777777", labelsize=9)
        axes.title.set_fontsize(11)
    for legend in [*drawing.legends, *(axes.get_legend() for axes in drawing.axes)]:
        if legend:
            legend.set_frame_on(False)
