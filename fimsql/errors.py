"""Our errors, and how their messages name an option, count things or suggest a spelling."""

import difflib
import shlex
from collections.abc import Iterable
from contextvars import ContextVar

on_command_line: ContextVar[bool] = ContextVar("on_command_line", default=False)


class FimsqlError(Exception):
    """The base of every error that fimsql raises. Its message names the cause and the remedy."""


class OptionError(FimsqlError, ValueError):
    """An option has a bad value, or options contradict each other."""


class InputError(FimsqlError):
    """The source is missing, malformed or ambiguous."""


class OutputError(FimsqlError):
    """The result cannot go where it was sent."""


class DatabaseError(FimsqlError):
    """The database rejected a statement. Its own exception is the `__cause__`."""


class LimitError(FimsqlError):
    """The run needs more results, memory or disk than it may have."""


class TooManyResults(LimitError):
    """The run would pass `max_results`."""


def spell(option: str, value: object = None) -> str:
    """Write an option as the caller would: `--min-count 5` or `min_count=5`."""
    if not on_command_line.get():
        return option if value is None else f"{option}={value!r}"
    flag = "--" + option.replace("_", "-")
    if value is None or value is True:
        return flag
    values = value if isinstance(value, list | tuple) else [value]
    return " ".join(f"{flag} {shlex.quote(str(one))}" for one in values)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence, with a leading space, that offers the nearest known word, or ''."""
    by_folded = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.5)
    return f" Did you mean {by_folded[nearest[0]]!r}?" if nearest else ""
