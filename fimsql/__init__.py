"""Frequent itemsets and association rules, mined by SQL inside the database."""

import logging

from fimsql.api.applying import baskets, recommend
from fimsql.api.generating import generate
from fimsql.api.mined import Itemsets, Rules
from fimsql.api.mining import association_rules, frequent_itemsets
from fimsql.api.saved import load
from fimsql.api.standalone import itemsets_sql, rules_sql
from fimsql.api.studying import accuracy, average_case, profile
from fimsql.errors import (
    DatabaseError,
    FimsqlError,
    InputError,
    LimitError,
    OptionError,
    OutputError,
    UnclearInput,
)
from fimsql.output.result import Result
from fimsql.output.study import Study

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
    "frequent_itemsets",
    "generate",
    "itemsets_sql",
    "load",
    "profile",
    "recommend",
    "rules_sql",
]

logging.getLogger("fimsql").addHandler(logging.NullHandler())
