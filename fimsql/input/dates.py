"""The ways in which a column of text may spell its dates."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from fimsql.input.names import DATE

_YEAR_FIRST = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d?([ T].*)?")
_COMPACT = re.compile(r"(19|20)\d\d[01]\d[0-3]\d")
_TIMES = (
    *(" %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p"),
    *(", %H:%M", ", %H:%M:%S"),
)
# Dates, months and times in any language, whose order as text is not their order in time.
_OUT_OF_ORDER = re.compile(
    r"(\w+,? )?\d\d?[-/.]\d\d?[-/.]\d{4}.*|\d\d?/\d\d?/\d\d|\d\d?[-/]\d{4}"
    r"|\d\d?:\d\d(:\d\d)? ?[ap]m"
    r"|(\w+,? )?\d\d?\.? (de )?[^\W\d]{3,}\.? (de )?\d{4}.*"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?( \d\d?,?)?[ -]\d{4}.*",
    re.IGNORECASE,
)


def sorts_wrongly(text: str) -> bool:
    return bool(_OUT_OF_ORDER.fullmatch(text))


def is_year_first(text: str) -> bool:
    return bool(_YEAR_FIRST.fullmatch(text))


def spellings(example: str) -> dict[str, list[str]]:
    """Return the strptime formats for each order of day, month and year that may fit the example.

    There are none for a date that the database reads as it is, or for text that is no date.
    """
    if _COMPACT.fullmatch(example):
        return {"the year": ["%Y%m%d"]}
    if is_year_first(example) or not (parts := DATE.fullmatch(example)):
        return {}
    first, after_first, second, after_second, last = parts.groups()
    name = next((part for part in (first, second) if part.isalpha()), "")
    month = "%B" if len(name) > 3 else "%b" if name else "%m"
    year = "%Y" if 4 in (len(first), len(last)) else "%y"
    orders = {
        "the day": ("%d", month, year),
        "the month": (month, "%d", year),
        "the year": (year, month, "%d"),
    }
    if len(first) != 4 and (year == "%Y" or after_first != "-" or name):
        del orders["the year"]
    dates = {
        comes_first: f"{a}{after_first}{b}{after_second}{c}"
        for comes_first, (a, b, c) in orders.items()
    }
    return {
        comes_first: formats
        for comes_first, date in dates.items()
        if parse(example, formats := [date, *(date + time for time in _TIMES)])
    }


def parse(text: str, formats: Sequence[str]) -> datetime | None:
    for format in formats:
        with suppress(ValueError):
            return datetime.strptime(text, format)
    return None
