"""`generate`, which makes synthetic baskets."""

from typing import Any

from duckdb import DuckDBPyConnection

from fimsql.api.scratches import scratches
from fimsql.options.keywords import takes
from fimsql.options.resources import Resources
from fimsql.options.synthetic import Synthetic
from fimsql.output.result import Result


@takes(Synthetic)
def generate(*, connection: DuckDBPyConnection | None = None, **options: Any) -> Result:
    """Make synthetic baskets, as rows of `basket` and `item`. One seed gives one result."""
    from fimsql.synthetic import generate_table  # It imports numpy, which mining does without.

    asked = Synthetic.among(options)
    with scratches(connection, Resources()) as (kept, _):
        order = [("basket", "ASC"), ("item", "ASC")]
        return Result(kept, generate_table(kept, asked), order, {"baskets": asked.baskets})
