"""Parse and check the value of one option, as typed or as passed."""

import operator
import re
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any, TypeGuard

from fimsql.errors import OptionError, did_you_mean, spell
from fimsql.options.declare import Parser

# Also as JDBC and SQLAlchemy write it, and mistyped: taken for a path, it would show its password.
POSTGRES_URL = re.compile(r"^\s*(jdbc:)?postg\w*(\+\w+)?:/+", re.IGNORECASE)


def path(name: str, value: Any) -> Path:
    if not isinstance(value, str | PathLike) or not str(value):
        raise OptionError(f"{spell(name)} takes the name of a file, not {value!r}.")
    if is_postgres_url(value):
        raise OptionError(
            f"{spell(name)} takes the name of a file. To write to PostgreSQL, give "
            f"{spell('to_table')} and {spell('database')}."
        )
    return Path(value).expanduser()


def is_postgres_url(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and bool(POSTGRES_URL.match(value))


def path_or_url(name: str, value: Any) -> Path | str:
    """Keep a URL as text, since a Path would drop one of its slashes."""
    is_url = isinstance(value, str) and "://" in value and not is_postgres_url(value)
    return value if is_url else path(name, value)


def database(name: str, value: Any) -> Path | str:
    return value if is_postgres_url(value) else path_or_url(name, value)


def text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise OptionError(f"{spell(name)} takes text, not {value!r}.")
    return value


def item(name: str, value: Any) -> str:
    """Parse an item of any type. It is looked up by how it is written."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def switch(name: str, value: Any) -> bool:
    if value not in (True, False):
        raise OptionError(f"{spell(name)} takes True or False, not {value!r}.")
    return bool(value)


def one_of(*choices: str) -> Parser:
    def parse(name: str, value: Any) -> str:
        choice = text(name, value).lower().replace("-", "_")
        if choice not in choices:
            raise OptionError(
                f"{spell(name)} cannot be {value!r}.{did_you_mean(choice, choices)} "
                f"The choices are: {', '.join(choices)}."
            )
        return choice

    return parse


def repeated(parse_one: Parser, *, distinct: bool = True) -> Parser:
    def parse(name: str, value: Any) -> tuple[Any, ...]:
        values = value if isinstance(value, list | tuple | set | frozenset) else [value]
        parsed = [parse_one(name, one) for one in values]
        return tuple(dict.fromkeys(parsed) if distinct else parsed)

    return parse


def whole_number(least: int) -> Parser:
    def parse(name: str, value: Any) -> int:
        try:
            whole = int(value) if isinstance(value, str) else operator.index(value)
        except (TypeError, ValueError):
            whole = None
        if whole is None or not least <= whole < 2**63:
            raise OptionError(f"{spell(name)} takes a whole number from {least} up, not {value!r}.")
        return whole

    return parse


def number(name: str, value: Any) -> float:
    """Parse a finite number that is not negative. `7%` is exactly the number 0.07."""
    typed = str(value).strip()
    try:
        parsed = float(typed[:-1].rstrip() + "e-2" if typed.endswith("%") else typed)
    except ValueError:
        parsed = -1
    if not (isfinite(parsed) and parsed >= 0):
        raise OptionError(f"{spell(name)} takes a number from 0 up, such as 1.5, not {value!r}.")
    return parsed


def share(*, zero: bool = False, advice: str = "") -> Parser:
    """Parse a fraction of 1 or a percentage. `advice` names an option that takes a count."""

    def parse(name: str, value: Any) -> float:
        try:
            parsed = number(name, value)
        except OptionError:
            parsed = -1
        if 0 < parsed <= 1 or (zero and parsed == 0):
            return parsed
        percent = f"{parsed:g}%" if 1 < parsed <= 100 else "10%"
        count = int(parsed) if parsed > 1 and "%" not in str(value) else 10
        raise OptionError(
            f"{spell(name)} takes a fraction {'from 0 to' if zero else 'above 0 and up to'} 1, "
            f"not {value!r}. For a percentage, write {spell(name, percent)}"
            + (f"; for a number of baskets, {spell(advice, count)}." if advice else ".")
        )

    return parse
