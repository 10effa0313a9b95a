"""The heat map of how much more often than by chance two items share a basket."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from markupsafe import Markup

from fimsql.errors import counted
from fimsql.report.names import LETTER_WIDTH, LINE_HEIGHT, readable, shortened, wrapped
from fimsql.report.selection import Selection
from fimsql.report.svg import BLUE, INK, ORANGE, drawing
from fimsql.results.display import cell

CELL_HEIGHT, WIDEST_CELL = 30, 64
# Colours are full at this lift or the strongest one, so that weak effects stay pale.
LEAST_FULL_LIFT = 3


class Pair(NamedTuple):
    one: str
    other: str
    baskets: int
    lift: float


class Size(NamedTuple):
    name: str
    width: int
    # The room for names, in pixels.
    margin: int
    items: int


SIZES = (Size("wide", 660, 170, 14), Size("narrow", 330, 112, 7))


def heat_maps(selection: Selection, group_id: int) -> dict[str, Markup]:
    """Return a group's map for each width of screen."""
    values = {"sets": selection.sets, "group_id": group_id}
    return {
        size.name: _draw(f"pairs-{group_id}-{size.name}", [Pair(*row) for row in rows], size)
        for size in SIZES
        if (rows := selection.scratch.rows("report/pairs.sql", most=size.items, **values))
    }


def _draw(name: str, pairs: Sequence[Pair], size: Size) -> Markup:
    from matplotlib.colors import LinearSegmentedColormap
    from matplotlib.patches import Rectangle

    items = list(dict.fromkeys(item for pair in pairs for item in pair[:2]))
    known = {frozenset(pair[:2]): pair for pair in pairs}
    colors = LinearSegmentedColormap.from_list("lift", [ORANGE, "#eef0f2", BLUE])
    full = max(log(LEAST_FULL_LIFT), *(abs(log(pair.lift)) for pair in pairs))
    names, room = [readable(item) for item in items], size.margin / LETTER_WIDTH - 1
    margin = min(size.margin, 16 + 1.25 * LETTER_WIDTH * max(map(len, names)))
    step = min((size.width - margin - 1) / len(items), WIDEST_CELL)
    bottom = CELL_HEIGHT * len(items)
    with drawing(name, size.width, bottom + 0.72 * margin + 14) as chart:
        axes = chart.canvas()
        for row, one in enumerate(items):
            y, middle = row * CELL_HEIGHT + 1, margin + (row + 0.5) * step
            baseline, lines = y + CELL_HEIGHT / 2 + 4, wrapped(names[row], room, 2)
            for number, line in enumerate(lines):
                shift = (number - (len(lines) - 1) / 2) * LINE_HEIGHT
                chart.label(axes, margin - 7, baseline + shift, line, ha="right")
            title = shortened(names[row], room)
            chart.label(axes, middle + 4, bottom + 14, title, ha="right", rotation=45)
            for column, other in enumerate(items):
                x, pair = margin + column * step, known.get(frozenset((one, other)))
                box = Rectangle((x, y), step, CELL_HEIGHT, facecolor="white", edgecolor="#dde2e7")
                axes.add_artist(box)
                if one == other:
                    axes.plot([x, x + step], [y, y + CELL_HEIGHT], color="#dde2e7", linewidth=1)
                    continue
                box.set_url(chart.mark(tip=_tip(one, other, pair)))
                if pair:
                    strength = log(pair.lift) / full
                    box.set_facecolor(colors(0.5 + strength / 2))
                    ink = "white" if abs(strength) > 0.7 else INK
                    axes.text(x + step / 2, baseline, _figure(pair.lift), ha="center", color=ink)
        return chart.svg("The lift of each pair of common items")


def _figure(lift: float) -> str:
    """Write a lift in at most four characters."""
    if lift >= 999.5:
        return f"{lift / 1000:.0f}k"
    return f"{lift:.0f}" if lift >= 9.95 else f"{lift:.1f}" if lift >= 0.05 else "<.05"


def _tip(one: str, other: str, pair: Pair | None) -> str:
    names = "\n".join(shortened(readable(item), 80) for item in (one, other))
    if not pair:
        return f"{names}\nNo figure for this pair"
    return f"{names}\nTogether in {counted(pair.baskets, 'basket')}, lift {cell('lift', pair.lift)}"
