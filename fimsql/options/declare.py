"""How an option is declared, and how keywords become checked groups of options."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields, make_dataclass
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

from fimsql.errors import OptionError, did_you_mean, spell

# Takes an option's name and its value, as typed or as passed; returns the value to use.
Parser = Callable[[str, Any], Any]


def option(default: Any, parse: Parser, metavar: str, help: str) -> Any:
    """Declare a field of an `Options`. A default of () repeats, and one of False is a switch."""
    return field(default=default, metadata={"parse": parse, "metavar": metavar, "help": help})


@dataclass
class Options:
    """A group of options, parsed and checked when it is made."""

    title: ClassVar[str]

    def __post_init__(self) -> None:
        for declared in fields(self):
            value = getattr(self, declared.name)
            if value is None or value is declared.default:
                value = declared.default
            else:
                value = declared.metadata["parse"](declared.name, value)
            setattr(self, declared.name, value)
        self.check()

    def check(self) -> None:
        """Raise OptionError if the options of this group contradict each other."""

    @classmethod
    def names(cls) -> list[str]:
        return [declared.name for declared in fields(cls)]

    @classmethod
    def among(cls, keywords: Mapping[str, Any]) -> Self:
        """Make the group from those keywords that belong to it."""
        return cls(**{name: keywords[name] for name in cls.names() if name in keywords})

    def given(self) -> list[str]:
        """Return the names of the options that differ from their defaults."""
        return [each.name for each in fields(self) if not _is_default(self, each)]


def part_of(group: type[Options], *names: str) -> type[Options]:
    """Return a group with only some of another's options, for a command that takes no more."""
    declared = {each.name: each for each in fields(group)}
    return make_dataclass(
        group.__name__,
        [(name, Any, option(declared[name].default, **declared[name].metadata)) for name in names],
        bases=(Options,),
        namespace={"title": group.title},
    )


def _is_default(options: Options, declared: Field[Any]) -> bool:
    value = getattr(options, declared.name)
    # A frame cannot be compared with ==.
    return value is None or (declared.default is not None and value == declared.default)


def reject_unknown(keywords: Mapping[str, Any], groups: Sequence[type[Options]]) -> None:
    known = [name for group in groups for name in group.names()]
    for name in keywords:
        if name not in known:
            raise OptionError(f"There is no option {name!r} here.{did_you_mean(name, known)}")


def path(name: str, value: Any) -> Path:
    if not isinstance(value, str | PathLike) or not str(value):
        raise OptionError(f"{spell(name)} takes the name of a file, not {value!r}.")
    return Path(value).expanduser()


def path_or_url(name: str, value: Any) -> Path | str:
    """Keep a URL as text, since a Path would drop one of its slashes."""
    return value if isinstance(value, str) and "://" in value else path(name, value)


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


def repeated(parse_one: Parser) -> Parser:
    def parse(name: str, value: Any) -> tuple[Any, ...]:
        values = value if isinstance(value, list | tuple | set | frozenset) else [value]
        return tuple(dict.fromkeys(parse_one(name, one) for one in values))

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
