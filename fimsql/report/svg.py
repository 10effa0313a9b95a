"""Draw with matplotlib, and return SVG that can stand in a page and answer to its script."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from markupsafe import Markup

from fimsql.plots.figure import style

# matplotlib's SVG counts in points, which the page takes for pixels.
POINTS_PER_INCH = 72
FONT_SIZE = 12
INK = "#1d2733"


class Chart:
    """A figure whose artists can be marked: one with `url=chart.mark(rule=3)` gets `data-rule`."""

    def __init__(self, name: str, width: float, height: float) -> None:
        from matplotlib.figure import Figure

        self.name, self.width, self.height = name, width, height
        inches = (width / POINTS_PER_INCH, height / POINTS_PER_INCH)
        self.figure = Figure(inches, layout="constrained")
        self._marks: dict[str, dict[str, object]] = {}

    def mark(self, **data: object) -> str:
        key = f"{self.name}-{len(self._marks)}"
        self._marks[key] = data
        return key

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
        element.attrib, element.text = given, (element.text or "").strip()


@contextmanager
def drawing(name: str, width: float, height: float) -> Iterator[Chart]:
    """Yield a chart under our own settings; a notebook's are back afterwards."""
    import matplotlib.style

    settings = {
        "svg.fonttype": "none",
        "svg.hashsalt": name,
        "font.size": FONT_SIZE,
        **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
    }
    with matplotlib.style.context(["default", settings]):
        yield Chart(name, width, height)


def _local(name: str) -> str:
    return name.rpartition("}")[2]
