"""How to mine."""

from dataclasses import dataclass

from fimsql.options.declare import Options, one_of, option


@dataclass
class Algorithm(Options):
    title = "Algorithm"

    algorithm: str = option("auto", one_of("auto"), "NAME", "auto is exact, and plans by cost.")
