"""Write the command-line reference, docs/cli.md, from the commands themselves: make docs"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import typer

from fimsql.cli import app

PAGE = Path(__file__).with_name("cli.md")
INTRODUCTION = """\
<!-- Written by docs/generate_cli.py. Change the commands or their options, then run: make docs -->

# Command line

`fimsql COMMAND --help` prints the same for one command, and `fimsql --version` the version.
[Results](results.md) has the output formats and the exit status."""


class Option(NamedTuple):
    group: str
    spelling: str
    help: str


def commands_of(group: Any, prefix: str = "fimsql") -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_of(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def options_of(command: Any) -> list[Option]:
    return [
        Option(
            flag.rich_help_panel or "Other",
            f"{', '.join(flag.opts)} {flag.metavar or ''}".strip(),
            flag.help or "",
        )
        for flag in command.params
        if flag.param_type_name == "option"
    ]


def examples_of(command: Any) -> list[str]:
    return re.findall(r"^fimsql .*", command.epilog or "", re.MULTILINE)


def link(heading: str, text: str = "") -> str:
    return f"[{text or heading}](#{heading.lower().replace(' ', '-')})"


def table(headings: tuple[str, str], rows: Iterable[tuple[str, str]]) -> str:
    lines = [headings, ("---", "---"), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines
    )


def option_table(options: Iterable[Option]) -> str:
    return table(("Option", "Meaning"), ((f"`{one.spelling}`", one.help) for one in options))


def describe_command(name: str, command: Any, shared: Container[Option]) -> Iterator[str]:
    yield f"## {name}"
    yield command.help
    for argument in command.params:
        if argument.param_type_name == "argument":
            yield f"`{argument.metavar}`: {argument.help}"
    if examples := examples_of(command):
        marker = "<!-- not run: the files stand for the reader's own -->"
        yield "\n".join([marker, "```sh", *examples, "```"])
    options = options_of(command)
    if own := [option for option in options if option not in shared]:
        yield option_table(own)
    if groups := dict.fromkeys(option.group for option in options if option in shared):
        yield f"Shared options: {', '.join(map(link, groups))}."


def describe_shared(shared: dict[Option, list[str]]) -> Iterator[str]:
    """Give each group one section, with a table for each set of commands that take a part of it."""
    groups: dict[str, dict[str, list[Option]]] = defaultdict(lambda: defaultdict(list))
    for option, names in shared.items():
        takers = ", ".join(f"`{name.removeprefix('fimsql ')}`" for name in names)
        groups[option.group][takers].append(option)
    yield "## Shared options"
    for group, parts in groups.items():
        yield f"### {group}"
        for takers, options in parts.items():
            yield f"For {takers}:"
            yield option_table(options)


def reference() -> str:
    commands = dict(commands_of(typer.main.get_command(app)))
    takers = defaultdict(list)
    for name, command in commands.items():
        for option in options_of(command):
            takers[option].append(name)
    shared = {option: names for option, names in takers.items() if len(names) > 1}

    contents = (
        (link(name, f"`{name}`"), one.help.split("\n")[0]) for name, one in commands.items()
    )
    paragraphs = [INTRODUCTION, table(("Command", "Use it to"), contents)]
    for name, command in commands.items():
        paragraphs += describe_command(name, command, shared)
    paragraphs += describe_shared(shared)
    return "\n\n".join(paragraphs) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
