"""Give a public function the keywords of some groups of options."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar, cast

from fimsql.options.declare import Options, reject_unknown

Function = TypeVar("Function", bound=Callable[..., Any])


def takes(*groups: type[Options]) -> Callable[[Function], Function]:
    """Check a function's `**options` against the groups, and list them in its `help()`."""

    def decorate(function: Function) -> Function:
        signature = inspect.signature(function)
        own = [p for p in signature.parameters.values() if p.kind != p.VAR_KEYWORD]
        declared = [each for group in groups for each in fields(group)]

        @functools.wraps(function)
        def checked(*arguments: Any, **keywords: Any) -> Any:
            reject_unknown({k: v for k, v in keywords.items() if k not in names}, groups)
            return function(*arguments, **keywords)

        names = {parameter.name for parameter in own}
        keywords = [
            inspect.Parameter(each.name, inspect.Parameter.KEYWORD_ONLY, default=each.default)
            for each in declared
        ]
        vars(checked).update(
            __signature__=signature.replace(parameters=own + keywords), option_groups=groups
        )
        checked.__doc__ = "\n".join(
            [inspect.getdoc(function) or "", ""]
            + [f"{each.name}: {each.metadata['help']}" for each in declared]
        )
        return cast(Function, checked)

    return decorate


def groups_of(function: Callable[..., Any]) -> tuple[type[Options], ...]:
    return cast(tuple[type[Options], ...], vars(function)["option_groups"])
