"""Jinja, cut down to expressions on plain data, with a cap on the work that they can cause."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Undefined, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from sheetgen.base.catalogue import Catalogue
from sheetgen.schema.expressions.budget import BUDGET, Budget, weight
from sheetgen.wording import Phrase, printed, say

_FILTERS = (
    "abs batch capitalize default first float int join last length list lower max min reverse round "
    "sort string sum upper"
)
_TESTS = "defined even in none number odd string undefined"
_LARGEST_NUMBER = 10**12
_CHARACTER = 4  # what compiling and running one costs, in items
_BUILT_IN = Catalogue()


def compile_expression(source: str) -> Callable[[Mapping[str, Any], Budget], Any]:
    expression = _environment().compile_expression(source, undefined_to_none=False)

    def evaluate(scope: Mapping[str, Any], budget: Budget) -> Any:
        budget.spend(len(source) * _CHARACTER)
        value = expression(scope, **{BUDGET: budget})
        if isinstance(value, StrictUndefined):
            str(value)  # raises, naming what is missing
        # `a if b` with no `else` gives a lenient Undefined.
        return None if isinstance(value, Undefined) else budget.charge(value)

    return evaluate


class _Environment(SandboxedEnvironment):
    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        # Keys and indexes only: with no attributes there are no methods to call.
        try:
            return obj[argument]
        except (LookupError, TypeError):
            return self.undefined(f"there is no {argument!r} there")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        budget: Budget = context[BUDGET]
        numbers = [value for value in (left, right) if isinstance(value, int | float)]
        if len(numbers) == 2:
            if max(map(abs, numbers)) > _LARGEST_NUMBER or (operator == "**" and abs(right) > 64):
                raise OverflowError("a number is too large")
        elif operator == "*" and numbers:
            budget.spend(weight([left, right]) * max(numbers[0], 0))
        elif operator == "+":
            budget.charge([left, right])
        else:
            raise TypeError(f"{operator} needs two numbers")
        return super().call_binop(context, operator, left, right)


def _metered(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    wants = getattr(getattr(function, "jinja_pass_arg", None), "name", None)

    @pass_context
    def metered(context: Context, *arguments: Any, **named: Any) -> Any:
        size = weight([arguments, named])
        extra = [*arguments[1:], *named.values()]
        if name == "join":
            size += len(arguments[0]) * weight(extra)
            items = [printed(item) if isinstance(item, Phrase) else item for item in arguments[0]]
            arguments = (items, *arguments[1:])
        elif name == "sum" and any(isinstance(value, list | tuple) for value in extra):
            size *= len(arguments[0])
        elif name in ("batch", "round"):
            size += weight(extra) * 100 * sum(abs(value) for value in extra if isinstance(value, int))
        context[BUDGET].spend(size)
        first = {"context": context, "eval_context": context.eval_ctx, "environment": context.environment}
        result = function(first[wants], *arguments, **named) if wants else function(*arguments, **named)
        return list(result) if isinstance(result, Iterator) else result

    return metered


@pass_context
def _range(context: Context, *bounds: int) -> list[int]:
    numbers = range(*bounds)
    context[BUDGET].spend(len(numbers))
    return list(numbers)


@pass_context
def _say(context: Context, /, *phrases: str, **values: Any) -> str:
    context[BUDGET].spend(weight(phrases) + "".join(phrases).count("{") * weight(values))
    return say(*phrases, **values)


def _list_title(name: str) -> str:
    """Return a word list's name as a title. A user's own list is called what its file is."""
    return say(name.capitalize()) if name in _BUILT_IN.names("words") else name.capitalize()


@cache
def _environment() -> _Environment:
    environment = _Environment(undefined=StrictUndefined, optimized=False)
    environment.filters = {name: _metered(name, environment.filters[name]) for name in _FILTERS.split()}
    environment.tests = {name: environment.tests[name] for name in _TESTS.split()}
    environment.globals = {"range": _range, "say": _say, "list_title": _list_title}
    return environment
