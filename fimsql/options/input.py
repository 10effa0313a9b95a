"""Where the baskets are in a source."""

from dataclasses import dataclass

from fimsql.options.declare import Options, option, repeated, text


@dataclass
class Input(Options):
    title = "Input"

    basket: tuple[str, ...] = option(
        (), repeated(text), "COL", "The column that identifies a basket. Repeat for a compound key."
    )
    item: str | None = option(None, text, "COL", "The column that holds the items.")
