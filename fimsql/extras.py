"""Import a library that comes with an extra, or say how to get it."""

from importlib import import_module
from types import ModuleType

from fimsql.errors import FimsqlError


def from_extra(extra: str, module: str, error: type[FimsqlError]) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as missing:
        raise error(
            f"This needs {module.partition('.')[0]}, which comes with the {extra} extra. "
            f'In a clone of fimsql, run: pip install ".[{extra}]"'
        ) from missing
