"""Our errors, and how their messages name an option, count things or suggest a spelling."""

import difflib
import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Mapping
from contextvars import ContextVar

on_command_line: ContextVar[bool] = ContextVar("on_command_line", default=False)

# What a source would have to mean, and the options that say so.
Reading = tuple[str, Mapping[str, object]]

# In a URL: a user with a password, a token in the user's place, or a signed query string.
_CREDENTIALS = re.compile(
    r"(?<=://)(?:[^\s/:]*:\S*|[^\s/]+)(?=@)"
    r"|(?P<name>\b(?:password|pwd)=|[?&;][\w.-]*(?:token|sig|secret|key|cred|auth|pass)[\w.-]*=)"
    r"[^\s&;'\"]+",
    re.IGNORECASE,
)


class FimsqlError(Exception):
    """The base of every error that fimsql raises. Its message names the cause and the remedy."""

    def __init__(self, message: str) -> None:
        super().__init__(redacted(message))


class OptionError(FimsqlError, ValueError):
    """An option has a bad value, or options contradict each other."""


class InputError(FimsqlError):
    """The source is missing, malformed or ambiguous."""


class UnclearInput(InputError):
    """The source can be read in several ways, or not in the way that was tried.

    `readings` holds each way with the options to add or change, the likeliest first.
    """

    def __init__(self, problem: str, readings: Iterable[Reading] = ()) -> None:
        self.problem, self.readings = redacted(problem), list(readings)
        remedies = (
            f"{meaning}, give {', '.join(f'{name}={value!r}' for name, value in settings.items())}"
            for meaning, settings in self.readings
        )
        super().__init__("\n".join([problem, *remedies]))


class OutputError(FimsqlError):
    """The result cannot go where it was sent."""


class DatabaseError(FimsqlError):
    """The database rejected a statement. Its own exception is the `__cause__`."""

    @property
    def reason(self) -> str:
        """The message without the part that quotes our own SQL."""
        return str(self).partition("\n\nLINE ")[0]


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
    return " ".join(f"{flag} {shell_word(str(one))}" for one in values)


def shell_word(text: str) -> str:
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)


def redacted(text: str) -> str:
    """Return the text without the passwords and tokens of any URL in it."""
    return _CREDENTIALS.sub(r"\g<name>***", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence, with a leading space, that offers the nearest known word, or ''."""
    by_folded = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.5)
    return f" Did you mean {by_folded[nearest[0]]!r}?" if nearest else ""
