"""What a report shows, and where the command line puts it."""

from pathlib import Path

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Options, option
from fimsql.options.parsers import path, text, whole_number

MOST_RULES = 20_000


class Report(Options):
    title = "Report"

    heading: str | None = option(None, text, "TEXT", "The page's heading, in place of a plain one.")
    max_rules: int = option(
        2000, whole_number(1), "N", "The most rules in the page. Of more, it holds the best."
    )

    def check(self) -> None:
        if self.max_rules > MOST_RULES:
            raise OptionError(
                f"{spell('max_rules')} can be at most {MOST_RULES}, or the page would be slow. "
                "To pass on every rule, write the rules as a CSV or Parquet file."
            )


class Page(Options):
    title = "Output"

    output: Path = option(Path("report.html"), path, "FILE", "The .html file to write.")
