import shlex
from collections import Counter

import typer

from docs import generate_cli
from fimsql.cli import app

COMMANDS = dict(generate_cli.commands_of(typer.main.get_command(app)))


def test_the_reference_is_up_to_date():
    assert generate_cli.PAGE.read_text("utf-8") == generate_cli.reference(), "Run: make docs"


def test_every_option_is_described_and_none_twice():
    page = generate_cli.reference()
    rows = Counter(line for line in page.splitlines() if line.startswith("| `--"))
    assert max(rows.values()) == 1
    for name, command in COMMANDS.items():
        assert f"\n## {name}\n" in page
        for option in generate_cli.options_of(command):
            assert option.help.replace("|", r"\|") in page


def test_the_examples_use_options_that_exist():
    for name, command in COMMANDS.items():
        examples = generate_cli.examples_of(command)
        assert examples, f"{name} has no example"
        flags = {flag for parameter in command.params for flag in parameter.opts}
        for example in examples:
            assert {word for word in shlex.split(example) if word.startswith("--")} <= flags


def test_no_switch_is_shown_as_taking_a_value(cli):
    for command in ("", "sql", "rules", "sql rules"):
        assert "bool" not in cli(*command.split(), "--help").stdout.lower()
