"""Draw with matplotlib, and return SVG that can stand in a page and answer to its script."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from markupsafe import Markup

from fimsql.plots.figure import style

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# matplotlib's SVG counts in points, which the page takes for pixels.
POINTS_PER_INCH = 72
FONT_SIZE = 12
INK, BLUE, ORANGE = "#1d2733", "#0b6aa8", "#c8560c"


class Chart:
    """A figure whose artists can be marked: one with `url=chart.mark(rule=3)` gets `data-rule`."""

    def __init__(self, name: str, width: float, height: float, fitted: bool) -> None:
        from matplotlib.figure import Figure

        self.name, self.width, self.height = name, width, height
        inches = (width / POINTS_PER_INCH, height / POINTS_PER_INCH)
        self.figure = Figure(inches, layout="constrained" if fitted else None)
        self._marks: dict[str, dict[str, object]] = {}
        self._texts: dict[str, str] = {}

    def canvas(self) -> "Axes":
        """Return bare axes that count in pixels from the top left."""
        axes = self.figure.add_axes((0, 0, 1, 1), xlim=(0, self.width), ylim=(self.height, 0))
        axes.set_axis_off()
        return axes

    def mark(self, **data: object) -> str:
        key = f"{self.name}-{len(self._marks)}"
        self._marks[key] = data
        return key

    def label(self, axes: "Axes", x: float, y: float, text: str, **options: Any) -> None:
        """Write the user's text. matplotlib gets a stand-in, or it would read `$` as mathematics
        and look for the glyphs in its own fonts."""
        stand_in = f"label{len(self._texts)}"
        self._texts[stand_in] = text
        axes.text(x, y, stand_in, rotation_mode="anchor", **options)

    def svg(self, description: str) -> Markup:
        style(self.figure)
        for axes in self.figure.axes:
            axes.tick_params(which="both", labelsize=FONT_SIZE)
        saved = io.BytesIO()
        self.figure.savefig(saved, format="svg", transparent=True)
        root = ElementTree.fromstring(saved.getvalue())
        for parent in list(root.iter()):
            parent[:] = [
                child for child in parent if _local(child.tag) not in ("metadata", "style")
            ]
        for element in root.iter():
            self._adapt(element)
        root.attrib = {"viewBox": root.attrib["viewBox"], "role": "group"}
        root.attrib |= {"id": self.name, "aria-label": description}
        return Markup(ElementTree.tostring(root, encoding="unicode"))

    def _adapt(self, element: ElementTree.Element) -> None:
        element.tag, element.tail = _local(element.tag), None
        given = {_local(name): " ".join(value.split()) for name, value in element.attrib.items()}
        # The page's policy forbids style attributes, and its style sheet sets the font.
        for declaration in filter(None, given.pop("style", "").split(";")):
            name, _, value = declaration.strip().partition(": ")
            if not name.startswith(("font", "white-space")):
                given[name] = value
        if element.tag == "g":
            # Every chart has the same "axes_1".
            given.pop("id", None)
        if element.tag == "a":
            element.tag, key = "g", given["href"]
            given = {f"data-{name}": str(value) for name, value in self._marks[key].items()}
        text = (element.text or "").strip()
        element.attrib, element.text = given, self._texts.get(text, text)


@contextmanager
def drawing(name: str, width: float, height: float, *, fitted: bool = False) -> Iterator[Chart]:
    """Yield a chart under our own settings; a notebook's are back afterwards."""
    import matplotlib.style

    settings = {
        "svg.fonttype": "none",
        "svg.hashsalt": name,
        "font.size": FONT_SIZE,
        **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
    }
    with matplotlib.style.context(["default", settings]):
        yield Chart(name, width, height, fitted)


def _local(name: str) -> str:
    return name.rpartition("}")[2]
