"""An item constraint that stands for many items."""

import re

WILDCARD = "*"


class Pattern(str):
    """Text in which each `*` stands for any run of characters, and that is no item's own name."""

    @property
    def like(self) -> str:
        """The same for SQL's LIKE, with ! as the escape."""
        return re.sub("[!%_]", r"!\g<0>", self).replace(WILDCARD, "%")
