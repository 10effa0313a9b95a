"""How a call that mines or derives begins: its checked options, and its engine."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any

from fimsql.api.scratches import on_spark, scratches
from fimsql.engines.scratch import Scratch
from fimsql.errors import OptionError, spell
from fimsql.options.algorithm import Algorithm
from fimsql.options.cluster import Cluster
from fimsql.options.questions import Questions
from fimsql.options.resources import Resources
from fimsql.options.rules import RuleOptions
from fimsql.options.thresholds import Thresholds
from fimsql.questions.finding import Request

DUCKDB_ONLY = ("taxonomy", "labels", "value")


def mining_scratches(
    source: object, connection: object, options: Mapping[str, Any]
) -> AbstractContextManager[tuple[Scratch, Scratch]]:
    cluster = Cluster.among(options)
    if on_spark(connection, source, cluster):
        for name in DUCKDB_ONLY:
            if options.get(name) is not None:
                raise OptionError(
                    f"{spell(name)} is not supported on Spark. Leave it out, or mine in DuckDB."
                )
    return scratches(connection, Resources.among(options), source, cluster)


def checked_request(options: Mapping[str, Any], rules: RuleOptions | None) -> Request:
    request = Request(
        Thresholds.among(options), Algorithm.among(options), Questions.among(options), rules
    )
    request.check()
    return request
