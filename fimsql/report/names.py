"""How the names of items and groups read, in full and where room is short."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from fimsql.results.display import printable


def readable(name: str) -> str:
    return printable(name).strip(" ") or f'"{name}"'


def group_name(values: Sequence[str | None]) -> str:
    return " / ".join("(none)" if value is None else readable(value) for value in values)


def shortened(name: str, room: float) -> str:
    """Cut out the middle, since names that start alike often differ at the end."""
    if _fitting(name, room) == len(name):
        return name
    head = _fitting(name, (room - 1) * 2 / 3)
    tail = _fitting(name[::-1], (room - 1) / 3)
    return f"{name[:head].rstrip()}…{name[len(name) - tail :].lstrip()}"


def _fitting(text: str, room: float) -> int:
    """Count the leading characters that fit. The reader's font is unknown, so this is a guess."""
    return sum(used <= room for used in accumulate(map(_width, text)))


def _width(character: str) -> float:
    """Return the width in average lower-case letters."""
    if unicodedata.east_asian_width(character) in "WF":
        return 1.9
    if character in "MWmw@%":
        return 1.6
    return 1.25 if character.isupper() else 0.6 if character in " iljt.,'" else 1
