"""The command line: parse the options, call one library function, and present its result."""

import io
import sys

from fimsql.cli.commands import app

__all__ = ["app", "main"]


def main() -> None:
    # A pipe on Windows has a code page that lacks most characters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # There, Typer would also expand a quoted pattern into many sources.
    app(prog_name="fimsql", windows_expand_args=False)
