"""Make a command's flags from the declared options."""

from collections.abc import Sequence
from dataclasses import Field, fields
from inspect import Parameter, Signature
from typing import Any

import typer

from fimsql.options.declare import Options
from fimsql.options.output import Output

SHORT_FLAGS = {"output": ["-o"], "quiet": ["-q"]}
MESSAGES = ("show_sql", "quiet")


def signature(
    argument: tuple[str, str] | None, groups: Sequence[type[Options]], *, messages: bool = False
) -> Signature:
    """Return the signature that Typer reads. `argument` is a positional's name and help.

    With `messages`, add those of the Output options that are not about rows.
    """
    parameters = [_flag(each, group.title) for group in groups for each in fields(group)]
    if messages:
        parameters += [_flag(one, Output.title) for one in fields(Output) if one.name in MESSAGES]
    if argument:
        declared = typer.Argument(None, metavar=argument[0], help=argument[1], show_default=False)
        source = Parameter(
            "source", Parameter.KEYWORD_ONLY, default=declared, annotation=list[str] | None
        )
        parameters.insert(0, source)
    return Signature(parameters)


def _flag(option: Field[Any], panel: str) -> Parameter:
    # Values stay text, so that the library checks them and its messages are the only ones.
    is_switch, repeats = option.default is False, option.default == ()
    shown = None if is_switch or repeats else option.default
    declared = typer.Option(
        False if is_switch else None,
        "--" + option.name.replace("_", "-"),
        *SHORT_FLAGS.get(option.name, []),
        metavar=option.metadata["metavar"] or None,
        help=option.metadata["help"] + ("" if shown is None else f" Default: {shown}."),
        show_default=False,
        rich_help_panel=panel,
    )
    annotation = bool if is_switch else list[str] | None if repeats else str | None
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=declared, annotation=annotation)
