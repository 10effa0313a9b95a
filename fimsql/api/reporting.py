"""A report from any source: baskets, itemsets or saved rules."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from fimsql.api.mined import Rules
from fimsql.api.mining import find_rules
from fimsql.engines.reads import Reads
from fimsql.errors import OptionError, spell
from fimsql.options.report import Report
from fimsql.options.resources import Resources
from fimsql.report.page import check_page, write_page

FOR_SAVED_RULES = ("table", "query", *Resources.names())


def write_report(source: object, path: str | PathLike[str], options: Mapping[str, Any]) -> Rules:
    """Write the page, and return its rules for the caller to close."""
    report, asked = Report.split(options)
    check_page(path, Reads({Path(source).expanduser()} if isinstance(source, str) else set()))
    rules = find_rules(source, None, asked, or_saved=True)
    with rules.scratch.kept_on_success():
        settled = [name for name in asked if name not in FOR_SAVED_RULES]
        if settled and not rules.background:
            raise OptionError(
                f"{spell(settled[0])} was settled when these rules were mined. "
                "Leave it out, or give the baskets as the source."
            )
        write_page(rules, path, report)
    return rules
