"""`itemsets_sql` and `rules_sql`, which write a query and run nothing."""

from collections.abc import Mapping
from typing import Any

from fimsql.options.input import Input
from fimsql.options.keywords import takes
from fimsql.options.questions import Questions
from fimsql.options.rules import RuleOptions
from fimsql.options.standalone import Columns, Filters, Target
from fimsql.options.thresholds import Thresholds
from fimsql.standalone.compose import compose
from fimsql.standalone.request import QueryRequest


@takes(Target, Columns, Thresholds, Filters)
def itemsets_sql(**options: Any) -> str:
    """Return one SQL statement that gives the rows of `frequent_itemsets`, up to `max_length`."""
    return compose(_request(options, None))


@takes(Target, Columns, Thresholds, RuleOptions, Filters)
def rules_sql(**options: Any) -> str:
    """Return one SQL statement that gives the rows of `association_rules`, up to `max_length`."""
    return compose(_request(options, RuleOptions.among(options)))


def _request(options: Mapping[str, Any], rules: RuleOptions | None) -> QueryRequest:
    columns = Input.among({name: options.get(name) for name in Columns.names()})
    request = QueryRequest(
        Target.among(options), columns, Thresholds.among(options), rules, Questions.among(options)
    )
    request.check()
    return request
