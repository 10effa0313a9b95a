"""The network of items that rules link."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from typing import Any, NamedTuple

from markupsafe import Markup

from fimsql.report.names import LETTER_WIDTH, LINE_HEIGHT, readable, wrapped
from fimsql.report.selection import Selection
from fimsql.report.svg import BLUE, drawing

ROW_HEIGHT, MOST_LINES = 68, 3
LINKS_PER_ITEM = 2
# Spare places let linked items stay near each other.
PLACES_PER_ITEM = 1.35
# How many links apart the layout takes two items to be that nothing connects.
UNCONNECTED = 3


class Size(NamedTuple):
    name: str
    width: int
    columns: int
    items: int


SIZES = (Size("wide", 660, 6, 28), Size("narrow", 330, 3, 14))


def networks(selection: Selection, numbers: Mapping[str, int]) -> dict[str, Markup]:
    """Return a network for each width of screen. `numbers` are the items' in the page's data."""
    drawn = {}
    for size in SIZES:
        links = selection.scratch.rows(
            "report/links.sql",
            shown=selection.shown,
            items=size.items,
            links=LINKS_PER_ITEM * size.items,
        )
        if links:
            drawn[size.name] = _draw(links, numbers, size)
    return drawn


def _draw(links: Sequence[tuple[Any, ...]], numbers: Mapping[str, int], size: Size) -> Markup:
    from matplotlib.patches import Circle, FancyArrowPatch

    places = _lay_out([(one, other) for one, other, _ in links], size)
    height = max(y for _, y in places.values()) + (MOST_LINES + 1.2) * LINE_HEIGHT
    most = max(count for _, _, count in links) or 1
    with drawing(f"network-{size.name}", size.width, height) as chart:
        axes = chart.canvas()
        for one, other, count in links:
            # Curved, so that a line does not seem to end at an item that it only passes.
            line = FancyArrowPatch(
                places[one], places[other], arrowstyle="-", connectionstyle="arc3,rad=0.16"
            )
            line.set(color="#a9bfd1", linewidth=1 + 2.5 * count / most)
            line.set_url(chart.mark(link=f"{numbers[one]} {numbers[other]}"))
            axes.add_patch(line)
        room = size.width / size.columns / LETTER_WIDTH
        for item, (x, y) in places.items():
            dot = Circle((x, y), 9, facecolor=BLUE, edgecolor="white", linewidth=2)
            dot.set_url(chart.mark(item=numbers[item], node=""))
            axes.add_patch(dot)
            for row, text in enumerate(wrapped(readable(item), room, MOST_LINES)):
                mark = chart.mark(item=numbers[item])
                chart.label(axes, x, y + 22 + row * LINE_HEIGHT, text, ha="center", url=mark)
        return chart.svg("Items, joined where a rule links them")


def _lay_out(links: Sequence[tuple[str, str]], size: Size) -> dict[str, tuple[float, float]]:
    """Let networkx place the items, then move each to a cell of its own, with room for a name."""
    import networkx
    import numpy
    from scipy.optimize import linear_sum_assignment
    from scipy.spatial.distance import cdist

    graph = networkx.Graph(links)
    apart = dict(networkx.shortest_path_length(graph))
    distances = {
        one: {other: apart[one].get(other, UNCONNECTED) for other in graph} for one in graph
    }
    layout = networkx.kamada_kawai_layout(graph, distances, networkx.spring_layout(graph, seed=1))
    cells = numpy.array(_cells(len(graph), size))
    wanted = numpy.array(list(layout.values()))
    wanted = (wanted - wanted.min(axis=0)) / numpy.ptp(wanted, axis=0).clip(1e-9)
    wanted = cells.min(axis=0) + wanted * numpy.ptp(cells, axis=0)
    _, taken = linear_sum_assignment(cdist(wanted, cells, "sqeuclidean"))
    top = cells[taken, 1].min() - 22
    return {item: (x, y - top) for item, (x, y) in zip(layout, cells[taken], strict=True)}


def _cells(items: int, size: Size) -> list[tuple[float, float]]:
    """Return the centres of a honeycomb, in which every other row is one cell short."""
    columns = min(size.columns, ceil(sqrt(items)) + 1)
    rows = ceil(PLACES_PER_ITEM * items / (columns - 0.5))
    return [
        ((column + 0.5 + row % 2 / 2) * size.width / columns, row * ROW_HEIGHT)
        for row in range(rows)
        for column in range(columns - row % 2)
    ]
