"""What a standalone query needs of its request, and the command that writes it."""

import re

from fimsql.errors import OptionError, on_command_line, spell
from fimsql.input.names import ITEMSET_COLUMNS, RULE_COLUMNS
from fimsql.notices import log
from fimsql.options.patterns import WILDCARD
from fimsql.options.requests import ItemsetSqlRequest
from fimsql.options.rules import STANDARD_MEASURES
from fimsql.prepare.groups import Groups

LONGEST = 10
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


def check(request: ItemsetSqlRequest) -> None:
    if not request.basket or not request.item:
        raise OptionError(
            "The query is written without a look at the table. Name its columns with "
            f"{spell('basket')} and {spell('item')}."
        )
    if not request.has_minimum:
        raise OptionError(
            "The query needs a threshold. "
            f"Add {spell('min_support', '1%')} or {spell('min_count')}."
        )
    for flag in filter(_UNWRITABLE.search, command_for(request)):
        raise OptionError(f"{flag!r} holds a character that SQL text cannot. Leave it out.")
    sides = (*request.rules.antecedent, *request.rules.consequent) if request.rules else ()
    for item in (*request.contains, *request.exclude, *sides):
        if WILDCARD in item:
            log.warning("A standalone query takes no patterns, so %r is one item's name.", item)
    shortest = 2 if request.rules else 1
    if not shortest <= (request.max_length or 0) <= LONGEST:
        raise OptionError(
            f"The query has steps for each length, so it needs a {spell('max_length')} from "
            f"{shortest} to {LONGEST}, such as {spell('max_length', 3)}."
        )
    if request.sort and request.sort.endswith("value"):
        raise OptionError(f"The query sums no values. Leave out {spell('sort', request.sort)}.")
    of_rules = {*RULE_COLUMNS, *STANDARD_MEASURES, "antecedent_count", "consequent_count"}
    Groups(request.by).check_titles(
        {*of_rules, *request.measures} if request.rules else ITEMSET_COLUMNS
    )


def command_for(request: ItemsetSqlRequest) -> list[str]:
    """Return the command, in parts that belong on one line."""
    spelling = on_command_line.set(True)
    try:
        flags = [spell(name, getattr(request, name)) for name in request.given()]
    finally:
        on_command_line.reset(spelling)
    return [f"fimsql sql {'rules' if request.rules else 'itemsets'}", *flags]
