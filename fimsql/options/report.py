"""What a report shows, and where the command line puts it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Options, option, path, text, whole_number

MOST_RULES = 20_000


@dataclass
class Report(Options):
    title = "Report"

    heading: str = option("What goes together", text, "TEXT", "The page's heading.")
    max_rules: int = option(
        2000, whole_number(1), "N", "The most rules in the page. Of more, it holds the best."
    )

    def check(self) -> None:
        if self.max_rules > MOST_RULES:
            raise OptionError(
                f"{spell('max_rules')} can be at most {MOST_RULES}, or the page would be slow. "
                "To pass on every rule, write the rules as a CSV or Parquet file."
            )

    @classmethod
    def split(cls, keywords: Mapping[str, Any]) -> tuple[Self, dict[str, Any]]:
        """Return the page's options, and those given for its rules. A switch left off is none."""
        for_rules = {k: v for k, v in keywords.items() if k not in cls.names() and v is not False}
        return cls.among(keywords), for_rules


@dataclass
class Page(Options):
    title = "Output"

    output: Path = option(Path("report.html"), path, "FILE", "The .html file to write.")
