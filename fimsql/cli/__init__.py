"""The command line: parse the options, call one library function, and present its result."""

from fimsql.cli.commands import app

__all__ = ["app", "main"]


def main() -> None:
    app(prog_name="fimsql")
