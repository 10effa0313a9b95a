"""Frequent itemsets and association rules, mined by SQL inside the database."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fimsql.api import *  # noqa: F403
else:
    # Loaded on first use, so that the command can heed Ctrl-C before the slow imports.
    def __getattr__(name: str) -> object:
        if name in ("api", "cli", "theory"):
            return import_module(f"fimsql.{name}")
        if name in (api := import_module("fimsql.api")).__all__ or name == "__all__":
            return getattr(api, name)
        raise AttributeError(f"module 'fimsql' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return import_module("fimsql.api").__all__
