"""What Apriori costs, after "Average Case Performance of the Apriori Algorithm".

The paper is by Purdom, Van Gucht and Groth; docs/theory.md lists where we correct it. A name that
starts with `log_` is a natural logarithm. The names below are exact values or means. Bounds are
in the modules `chernoff`, `brackets`, `kruskal_katona` and `worst_case`; forms that guarantee
nothing are in `approximate`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fimsql.theory.exact import log_candidate as log_candidate
    from fimsql.theory.exact import log_failure as log_failure
    from fimsql.theory.exact import log_infrequent as log_infrequent
    from fimsql.theory.exact import log_success as log_success
    from fimsql.theory.level import Level as Level
    from fimsql.theory.regions import bad_level as bad_level
    from fimsql.theory.regions import regions_of as regions_of
    from fimsql.theory.regions import turning_level as turning_level
    from fimsql.theory.tabulate import table as table
    from fimsql.theory.unequal import Forecast as Forecast
    from fimsql.theory.unequal import forecast as forecast
    from fimsql.theory.work import Expected as Expected
    from fimsql.theory.work import expected as expected
    from fimsql.theory.work import log_work_ratio as log_work_ratio

# Loaded on first use, so that a miner which needs only Kruskal-Katona never imports numpy.
_NAMES_BY_MODULE = {
    "exact": ("log_candidate", "log_failure", "log_infrequent", "log_success"),
    "level": ("Level",),
    "regions": ("bad_level", "regions_of", "turning_level"),
    "tabulate": ("table",),
    "unequal": ("Forecast", "forecast"),
    "work": ("Expected", "expected", "log_work_ratio"),
}
_MODULES = ("approximate", "brackets", "chernoff", "kruskal_katona", "worst_case")


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*_MODULES, *(name for names in _NAMES_BY_MODULE.values() for name in names)]
