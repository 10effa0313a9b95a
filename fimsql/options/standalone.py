"""What a standalone query reads, and for which engine it is written."""

import re
from typing import Any

from fimsql.errors import OptionError, spell
from fimsql.options.declare import (
    Options,
    Parser,
    option,
)
from fimsql.options.parsers import one_of, text


def _dbt_name(example: str, fewest_parts: int) -> Parser:
    """Parse a name of one or two parts. It goes inside Jinja, so it may hold nothing else."""

    def parse(name: str, value: Any) -> str:
        if not re.fullmatch(rf"[\w -]+(\.[\w -]+){{{fewest_parts - 1},1}}", text(name, value)):
            raise OptionError(
                f"{spell(name)} takes a plain name such as {example!r}, not {value!r}."
            )
        return str(value)

    return parse


class Target(Options):
    title = "Query"

    table: str | None = option(
        None, text, "NAME", "The table or view that the query reads: table or schema.table."
    )
    dbt_ref: str | None = option(
        None, _dbt_name("sales", 1), "MODEL", "Write a dbt model that reads ref('MODEL')."
    )
    dbt_source: str | None = option(
        None,
        _dbt_name("shop.sales", 2),
        "SOURCE.TABLE",
        "Write a dbt model that reads source('SOURCE', 'TABLE').",
    )
    engine: str = option(
        "duckdb", one_of("duckdb", "spark"), "NAME", "Whose SQL to write: duckdb or spark."
    )

    def check(self) -> None:
        if sum(map(bool, (self.table, self.dbt_ref, self.dbt_source))) != 1:
            raise OptionError(
                f"Name what the query reads with one of {spell('table')}, {spell('dbt_ref')} "
                f"and {spell('dbt_source')}."
            )
        if self.table and "{{" in self.table:
            raise OptionError(
                f"{spell('table')} takes a name, not Jinja. For a dbt model, use "
                f"{spell('dbt_ref', 'sales')} or {spell('dbt_source', 'shop.sales')}."
            )
