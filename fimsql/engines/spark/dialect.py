"""How Spark quotes names and text, and which standalone queries it can plan."""

import re

from fimsql.engines.dialect import Dialect
from fimsql.errors import OptionError, spell
from fimsql.options.requests import Wanted

# Spark plans each use of a step anew, so its plan doubles with each length, and by default its
# analyzer gives up on a much longer chain of steps.
LONGEST_ITEMSET, LONGEST_RULE = 4, 3
_TOO_DEEP = ("significance", "non_redundant", "fisher_p", "improvement", "evidence")


class _Spark(Dialect):
    """Spark substitutes ${...} anywhere in a statement, and its settings decide what a backslash
    or a doubled quote mark means."""

    folder = "spark"
    title = "Spark 4"
    parsed_by_duckdb = False

    def check_standalone(self, request: Wanted) -> None:
        longest = LONGEST_RULE if request.rules else LONGEST_ITEMSET
        too_much = [spell(name) for name in request.given() if name in _TOO_DEEP]
        too_much += [f"The measure {name}" for name in request.measures if name in _TOO_DEEP]
        remedy = "Leave it out"
        if (request.max_length or 0) > longest:
            too_much, remedy = [spell("max_length", request.max_length)], f"Use at most {longest}"
        if too_much:
            raise OptionError(
                f"{too_much[0]} makes the query too large for Spark to plan. {remedy}, or let "
                f"fimsql run the mining with {spell('engine', 'spark')}."
            )

    def with_standard_quotes(self, sql: str) -> str:
        standard = {'"': "'", "`": '"', "'": "'"}
        return re.sub(r"""(['"`])(.*?)\1""", lambda m: m[2].join(standard[m[1]] * 2), sql)

    def _quoted(self, name: str) -> str:
        if "${" in name:
            raise OptionError(f"Spark SQL would take {name!r} for a variable. Use another name.")
        return "`" + name.replace("`", "``") + "`"

    def _text(self, text: str) -> str:
        if re.search(r"['\\]|\$\{", text) or not text.isprintable():
            return f"CAST(X'{text.encode().hex()}' AS STRING)"
        return f"'{text}'"


SPARK = _Spark()
