"""The public functions and classes. run.py shows a whole run, stage by stage."""

from fimsql.api.applying import baskets, recommend
from fimsql.api.comparing import compare
from fimsql.api.evaluating import evaluate
from fimsql.api.mining import association_rules, frequent_itemsets, itemsets_sql, load, rules_sql
from fimsql.api.relating import related_items
from fimsql.api.results import Itemsets, Rules
from fimsql.api.studying import accuracy, average_case, generate, profile
from fimsql.errors import (
    DatabaseError,
    FimsqlError,
    InputError,
    LimitError,
    OptionError,
    OutputError,
    UnclearInput,
)
from fimsql.results.result import Result
from fimsql.results.study import Study

__all__ = [
    "DatabaseError",
    "FimsqlError",
    "InputError",
    "Itemsets",
    "LimitError",
    "OptionError",
    "OutputError",
    "Result",
    "Rules",
    "Study",
    "UnclearInput",
    "accuracy",
    "association_rules",
    "average_case",
    "baskets",
    "compare",
    "evaluate",
    "frequent_itemsets",
    "generate",
    "itemsets_sql",
    "load",
    "profile",
    "recommend",
    "related_items",
    "rules_sql",
]
