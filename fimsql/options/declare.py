"""How an option is declared, and how keywords become a checked, frozen request."""

import copy
import dataclasses
import functools
import inspect
from collections.abc import Callable, Collection, Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Concatenate,
    Generic,
    ParamSpec,
    Self,
    TypeVar,
    dataclass_transform,
)

from fimsql.errors import OptionError, did_you_mean
from fimsql.options.mlxtend import MLXTEND_HINTS

# Takes an option's name and its value, as typed or as passed; returns the value to use.
Parser = Callable[[str, Any], Any]
Given = TypeVar("Given")
Parsed = TypeVar("Parsed")
Returned = TypeVar("Returned")
Request = TypeVar("Request", bound="Options")
Keywords = ParamSpec("Keywords")


@dataclasses.dataclass
class Option(Generic[Given, Parsed]):
    """As an annotation, it tells a type checker what a caller gives and what a stage then reads."""

    default: Any
    parse: Parser
    metavar: str
    help: str
    panel: str = ""

    if TYPE_CHECKING:

        def __get__(self, options: object, owner: object) -> Parsed: ...
        def __set__(self, options: object, value: Given) -> None: ...


Texts = Option[str | Collection[str] | None, tuple[str, ...]]
Items = Option[object, tuple[str, ...]]
Share = Option[float | str, float]
OptionalShare = Option[float | str | None, float | None]


def option(default: Any, parse: Parser, metavar: str, help: str) -> Any:
    """Declare a field of an `Options`. A default of () repeats, and one of False is a switch."""
    return Option(default, parse, metavar, help)


@dataclass_transform(kw_only_default=True, field_specifiers=(dataclasses.field,))
class Options:
    """Options that are parsed and checked once, when they are made, and never change.

    A class that inherits several groups has all their options. A `field` is an argument that only
    Python has, such as the source.
    """

    title: ClassVar[str]
    declared: ClassVar[dict[str, Option[Any, Any]]] = {}
    signature: ClassVar[inspect.Signature] = inspect.Signature()

    def __init_subclass__(cls) -> None:
        bases = [base for base in cls.__bases__ if issubclass(base, Options)]
        cls.declared = {name: each for base in bases for name, each in base.declared.items()}
        parameters = {
            name: each for base in bases for name, each in base.signature.parameters.items()
        }
        for name, each in vars(cls).items():
            if isinstance(each, Option):
                cls.declared[name], each.panel = each, each.panel or cls.title
            if isinstance(each, Option | dataclasses.Field):
                by_place = getattr(each, "kw_only", True) is False
                kind = (
                    inspect.Parameter.POSITIONAL_OR_KEYWORD
                    if by_place
                    else inspect.Parameter.KEYWORD_ONLY
                )
                default = (
                    inspect.Parameter.empty if each.default is dataclasses.MISSING else each.default
                )
                parameters[name] = inspect.Parameter(name, kind, default=default)
        cls.signature = inspect.Signature(sorted(parameters.values(), key=lambda each: each.kind))

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        for name in keywords.keys() - self.signature.parameters.keys():
            hint = MLXTEND_HINTS.get(name) or did_you_mean(name, self.declared).strip()
            raise OptionError(f"There is no option {name!r} here. {hint}".strip())
        bound = self.signature.bind(*arguments, **keywords)
        # The options that the caller gave, even with their default values.
        self.passed: dict[str, Any]
        passed = {
            name: declared.parse(name, value)
            for name, declared in self.declared.items()
            if (value := keywords.get(name)) is not None
        }
        bound.apply_defaults()
        defaults = {name: declared.default for name, declared in self.declared.items()}
        vars(self).update({**bound.arguments, **defaults, **passed}, passed=passed)
        for group in reversed(type(self).__mro__):
            if "check" in vars(group):
                vars(group)["check"](self)

    def __setattr__(self, name: str, value: object) -> None:
        raise dataclasses.FrozenInstanceError(name)

    def check(self) -> None:
        """Raise OptionError if the options of this group contradict each other."""

    def imply(self, **values: Any) -> None:
        """In `check`, set the options that follow from others."""
        vars(self).update(values)

    def changed(self, **values: Any) -> Self:
        """Return a copy with other values, which are taken as they are."""
        other = copy.copy(self)
        other.imply(**values)
        return other

    @classmethod
    def among(cls, values: Mapping[str, Any], *arguments: Any) -> Self:
        """Make the group from those values that belong to it."""
        return cls(*arguments, **{name: values[name] for name in cls.declared if name in values})

    def given(self, *groups: type["Options"]) -> list[str]:
        """Return the options, of all groups or of some, that differ from their defaults."""
        return [
            name
            for group in groups or [type(self)]
            for name, declared in group.declared.items()
            # A frame cannot be compared with ==.
            if (value := getattr(self, name)) is not None
            if declared.default is None or value != declared.default
        ]


def same_as(group: type[Options], name: str) -> Any:
    """Declare a field that another group has too. It keeps its place in the help."""
    return dataclasses.replace(group.declared[name])


def takes(
    request: Callable[Keywords, Request],
) -> Callable[[Callable[[Request], Returned]], Callable[Keywords, Returned]]:
    """Give a function the keywords of a request, for editors, type checkers and `help()`."""

    def decorate(function: Callable[[Request], Returned]) -> Callable[Keywords, Returned]:
        return _documented(lambda *a, **k: function(request(*a, **k)), function, request)

    return decorate


def method_takes(
    request: Callable[Keywords, Request],
) -> Callable[[Callable[[Given, Request], None]], Callable[Concatenate[Given, Keywords], None]]:
    def decorate(method: Callable[[Given, Request], None]) -> Callable[..., None]:
        own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
        return _documented(
            lambda self, *a, **k: method(self, request(*a, **k)), method, request, own
        )

    return decorate


def _documented(
    call: Callable[..., Returned],
    function: Callable[..., Any],
    request: Any,
    *own: inspect.Parameter,
) -> Callable[..., Returned]:
    functools.update_wrapper(call, function)
    parameters = [*own, *request.signature.parameters.values()]
    vars(call).update(
        __signature__=inspect.signature(function).replace(parameters=parameters), request=request
    )
    helps = (f"{name}: {declared.help}" for name, declared in request.declared.items())
    call.__doc__ = "\n".join([inspect.getdoc(function) or "", "", *helps])
    return call
