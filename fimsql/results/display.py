"""How a result's cells read on a screen."""

import html
import io
import json
import shutil
import unicodedata
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rich.table import Table

SHARES = frozenset({"support", "confidence", "coverage", "reverse_confidence"})
SHARES |= {"support_low", "support_high", "confidence_low", "confidence_high"}
SHARES |= {"baseline_support", "baseline_confidence", "holdout_confidence"}
SHARES |= {"max_error", "mean_error", "off_rate", "uncovered"}
SHARES |= {"sample", "mismatch", "discrepancy", "miss_rate", "failure_rate"}
# The columns of a change that go, in this order, where words would otherwise be broken.
SPARED_WHEN_NARROW = ["holdout_count", "holdout_lift", "change_p", "support", "evidence", "lift"]
SPARED_WHEN_NARROW += ["count"]
# Controls, separators and the marks that reorder text could all rewrite what a terminal shows.
UNSAFE_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})
REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def printable(text: str) -> str:
    """Write as escapes the characters that a terminal would act on."""
    return "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in REORDERING
        else character
        for character in text
    )


def cell(column: str, value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case list():
            return ", ".join(map(_item, value))
        case dict():
            return cell(column, list(value.values()))
        case int():
            return f"{value:,}"
        case float() if column in SHARES and 0.999 < value < 1:
            return ">99.9%"
        case float() if column in SHARES:
            return f"{value:.1%}" if value >= 0.01 else f"{100 * value:.2g}%"
        case float():
            return f"{value:,.2f}" if 0.1 <= abs(value) < 1e12 else f"{value:.3g}"
    return printable(str(value))


def rich_table(
    columns: Sequence[str], rows: Sequence[Mapping[str, Any]], width: int, arrow: str = "→ "
) -> "Table":
    from rich import box  # Slow to import, and a pipeline does without it.
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    cells = {
        name: [arrow * (name == "consequent") + cell(name, row[name]) for row in rows]
        for name in columns
    }
    titles = {name: printable(name) for name in columns}
    is_change = bool({"change", "held"} & {*columns})
    unwrapped = sum(max(map(len, [titles[name], *cells[name]])) + 2 for name in columns)
    if is_change and unwrapped > width:
        # Long titles would otherwise take the room that the names need.
        titles = {name: title.replace("_", "_\n") for name, title in titles.items()}
    least = {
        name: max(map(len, " ".join([titles[name], *cells[name]]).split()), default=0)
        for name in columns
    }
    for name in SPARED_WHEN_NARROW if is_change else ():
        if sum(least.values()) + 2 * len(least) > width:
            least.pop(name, None)
    words_fit = sum(least.values()) + 2 * len(least) <= width
    for name in least:
        is_number = any(isinstance(row[name], int | float) for row in rows)
        table.add_column(
            Text(titles[name]),
            justify="right" if is_number else "left",
            overflow="fold",
            no_wrap=words_fit and not any(" " in text for text in cells[name]),
        )
    for line in zip(*(cells[name] for name in least), strict=True):
        table.add_row(*map(Text, line))
    return table


def text_table(columns: Sequence[str], rows: Sequence[Mapping[str, Any]], total: int) -> str:
    from rich.console import Console

    console = Console(
        file=(printed := io.StringIO()),
        force_jupyter=False,
        color_system=None,
        width=max(shutil.get_terminal_size().columns, 120),
    )
    console.print(rich_table(columns, rows, console.width))
    more = [f"… and {total - len(rows):,} more"] * (total > len(rows))
    return "\n".join([*map(str.rstrip, printed.getvalue().splitlines()), *more])


def html_table(columns: Sequence[str], rows: Sequence[Sequence[Any]], caption: str) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(c)}</{tag}>" for c in cells) + "</tr>"

    body = "".join(line("td", list(map(cell, columns, row))) for row in rows)
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><caption>{html.escape(caption)}</caption>'
        f"<thead>{line('th', columns)}</thead><tbody>{body}</tbody></table>"
    )


def _item(item: Any) -> str:
    text = str(item)
    # Commas separate the items, so an item that holds one is quoted.
    ambiguous = "," in text or text.startswith('"') or text != text.strip() or not text
    return printable(json.dumps(text, ensure_ascii=False) if ambiguous else text)
