"""Make a command's flags from the declared options."""

from collections.abc import Mapping, Sequence
from inspect import Parameter, Signature
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from fimsql.errors import OptionError, redacted, spell
from fimsql.options.declare import Option, Options
from fimsql.options.parsers import is_postgres_url

SHORT_FLAGS = {"output": ["-o"], "quiet": ["-q"]}
LAST_PANELS = ("Questions", "Algorithm", "Engine", "Resources", "Output")


class PlainCommand(TyperCommand):
    """Typer would show --help as taking a <bool>."""

    def get_help_option(self, ctx: Any) -> Any:
        return _as_switch(super().get_help_option(ctx))


class PlainGroup(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """A URL in the command's place would be quoted with its password."""
        first = "postgresql://…" if is_postgres_url(args[0]) else redacted(args[0])
        return super().resolve_command(ctx, [first, *args[1:]])

    def get_help_option(self, ctx: Any) -> Any:
        return _as_switch(super().get_help_option(ctx))


def _as_switch(option: Any) -> Any:
    option.metavar = ""
    return option


def signature(argument: tuple[str, str] | None, groups: Sequence[type[Options]]) -> Signature:
    """Return the signature that Typer reads. `argument` is a positional's name and help."""
    declared = {name: each for group in groups for name, each in group.declared.items()}
    flags = sorted(
        declared.items(),
        key=lambda flag: flag[1].panel in LAST_PANELS and LAST_PANELS.index(flag[1].panel) + 1,
    )
    parameters = [_flag(*each) for each in flags]
    if argument:
        given = typer.Argument(None, metavar=argument[0], help=argument[1], show_default=False)
        source = Parameter(
            "source", Parameter.KEYWORD_ONLY, default=given, annotation=list[str] | None
        )
        parameters.insert(0, source)
    return Signature(parameters)


def single_values(given: Mapping[str, Any], groups: Sequence[type[Options]]) -> dict[str, Any]:
    """Return the values that were given. An option that cannot repeat may have only one."""
    repeatable = {
        name for group in groups for name, each in group.declared.items() if each.default == ()
    }
    values = {}
    for name, value in given.items():
        if isinstance(value, list) and name not in repeatable:
            value, *more = value or [None]
            if more and any(map(is_postgres_url, [value, *more])):
                raise OptionError("Give one source and one database, and quote each URL.")
            if more and name == "source":
                raise OptionError(
                    f"Give one source, and not {more[0]!r} too. For many files, quote a pattern, "
                    "such as '*.csv'."
                    + f" Baskets go after {spell('baskets')}."
                    * ("items" in given)
                )
            if more:
                raise OptionError(
                    f"{spell(name)} takes one value, and got both {value!r} and {more[0]!r}. "
                    "Keep one."
                )
        if value not in (None, False, []):
            values[name] = value
    return values


def _flag(name: str, option: Option[Any, Any]) -> Parameter:
    # Values stay text, so that the library checks them and its messages are the only ones.
    is_switch, repeats = option.default is False, option.default == ()
    shown = None if is_switch or repeats else option.default
    declared = typer.Option(
        False if is_switch else None,
        "--" + name.replace("_", "-"),
        *SHORT_FLAGS.get(name, []),
        metavar=option.metavar,
        help=option.help + ("" if shown is None else f" Default: {shown}."),
        show_default=False,
        rich_help_panel=option.panel,
    )
    # Every value is collected, since Typer would let the last of several win in silence.
    annotation = bool if is_switch else list[str] | None
    return Parameter(name, Parameter.KEYWORD_ONLY, default=declared, annotation=annotation)
