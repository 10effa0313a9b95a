"""Write a result as an Excel workbook, for people to read."""

from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from math import isinf, isnan
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from fimsql.engines.scratch import Scratch
from fimsql.errors import LimitError, OutputError, spell
from fimsql.extras import from_extra
from fimsql.input.files.spreadsheet import OUR_MARK
from fimsql.results.conditions import MEANINGS, sources, title_of, warnings
from fimsql.results.display import SHARES, cell

if TYPE_CHECKING:
    from fimsql.results.result import Result

# Excel's limits: rows below the header, characters in a cell, and the whole numbers that it keeps.
MOST_ROWS, LONGEST_TEXT, LARGEST_EXACT = 1_048_575, 32_767, 10**15
# Widths are in characters. A header also has its filter's button.
WIDEST, BUTTON, ROWS_MEASURED = 60, 5, 2000
_FORMATS = {
    "header": {"bold": True, "font_color": "white", "bg_color": "#12304A"},
    "label": {"bold": True, "valign": "top"},
    "text": {"num_format": "@"},
    "wrapped": {"num_format": "@", "text_wrap": True, "valign": "top"},
    "word": {"align": "right"},
    "id": {"num_format": "0"},
    "count": {"num_format": "#,##0"},
    "share": {"num_format": "[<0.00095]0.000%;[<0.0095]0.00%;0.0%"},
    "number": {"num_format": "#,##0.00"},
    "small": {"num_format": "0.0000"},
    "chance": {"num_format": "[<0.001]0.0E+00;0.000"},
    "date": {"num_format": "yyyy-mm-dd"},
    "moment": {"num_format": "yyyy-mm-dd hh:mm:ss"},
}


def require_xlsxwriter() -> ModuleType:
    return from_extra("excel", "xlsxwriter", OutputError)


def write_workbook(result: "Result", path: Path) -> None:
    xlsxwriter = require_xlsxwriter()
    if len(result) > MOST_ROWS:
        raise LimitError(
            f"A sheet holds {MOST_ROWS:,} rows, and the result has {len(result):,}. Keep fewer "
            f"with {spell('top', 10_000)} or a higher threshold, or write .parquet or .csv."
        )
    with Scratch(result.scratch.engine) as scratch:
        settings = {"constant_memory": True, "tmpdir": scratch.folder(), "remove_timezone": True}
        book = xlsxwriter.Workbook(path, settings | {"use_zip64": True})
        book.set_properties({"comments": OUR_MARK})
        formats = {name: book.add_format(each) for name, each in _FORMATS.items()}
        _write_rows(book.add_worksheet(f"{result.noun.capitalize()}s"), formats, result)
        _write_conditions(book.add_worksheet("Conditions"), formats, result)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None


def _write_rows(sheet: Any, formats: dict[str, Any], result: "Result") -> None:
    columns, own = result.columns, result.stats.get("by", ())
    titles = [name if name in own else title_of(name) for name in columns]
    if result.stats.get("apart"):
        titles[columns.index("consequent")] = "Then seldom also"
    widths: list[float] = [len(title) + BUTTON for title in titles]
    for place, title in enumerate(titles):
        sheet.write_string(0, place, title, formats["header"])
    for number, row in enumerate(result, 1):
        for place, (name, value) in enumerate(row.items()):
            if value is None:
                continue
            content, format = _content("basket" if name in own else name, value)
            # The plain `write` would take some text for a formula or a link.
            write = sheet.write_string if isinstance(content, str) else sheet.write
            write(number, place, content, formats[format])
            if number <= ROWS_MEASURED or format == "text":
                shown = content if isinstance(content, str) else cell(name, value)
                widths[place] = max(
                    widths[place], len(shown) * (1.25 if shown.isupper() else 1) + 2
                )
    for place, width in enumerate(widths):
        sheet.set_column(place, place, min(width, WIDEST))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(result), len(columns) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _content(column: str, value: Any) -> tuple[Any, str]:
    """Return what a cell holds, and the name of its format."""
    match value:
        case bool():
            return cell(column, value), "text"
        case int() if abs(value) < LARGEST_EXACT:
            return value, "id" if column in ("basket", "item") else "count"
        case float() if isinf(value) or isnan(value):
            return "" if isnan(value) else "∞" if value > 0 else "-∞", "word"
        case float() if column in SHARES:
            return value, "share"
        case float():
            return value, "chance" if column.endswith(
                "_p"
            ) else "small" if column == "leverage" else "number"
        case Decimal() if len(value.as_tuple().digits) <= 15:
            return float(value), "id" if value == int(value) else "number"
        case date():
            return value, "moment" if isinstance(value, datetime) else "date"
    parts = (
        list(value.values())
        if isinstance(value, dict)
        else value
        if isinstance(value, list)
        else [value]
    )
    names = [str(part).strip() or f'"{part}"' for part in parts]
    text = (" + " if any("," in name for name in names) else ", ").join(names)
    if len(text) > LONGEST_TEXT:
        raise LimitError(
            f"A cell holds {LONGEST_TEXT:,} characters, and one {column} has more. "
            "Write .parquet or .csv."
        )
    return text, "text"


def _write_conditions(sheet: Any, formats: dict[str, Any], result: "Result") -> None:
    sheet.set_column(0, 0, 26)
    sheet.set_column(1, 1, 100)
    for number, (what, how) in enumerate(_conditions(result)):
        sheet.write_string(number, 0, what, formats["label"])
        sheet.write_string(number, 1, how, formats["wrapped"])


def _conditions(result: "Result") -> Iterator[tuple[str, str]]:
    yield "Result", result.summary()
    if named := sources(result):
        yield "Source", named
    yield from result.conditions()
    yield from (("Note", note) for note in warnings(result))
    yield "", ""
    yield from ((title_of(name), MEANINGS[name]) for name in result.columns if name in MEANINGS)
