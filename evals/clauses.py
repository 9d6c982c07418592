"""Deletes each clause of the checker in turn, and lists those that no test misses: `python -m evals.clauses`.

A clause is a `yield`, the condition of an `if` or a comprehension, or one side of an `and` or an `or`.
"""

import ast
import copy
import inspect
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, FunctionType

import pytest

from evals.environment import ROOT
from tools.planning import checker
from tools.planning.checker import calendar, clock, money, outline, places, things, wishes

_MODULES = (checker, calendar, clock, money, outline, places, things, wishes)


class _Tests:
    """Keeps the tests that pytest collects, to call them again. The checker's take no fixtures."""

    def __init__(self) -> None:
        self.calls: list[Callable[[], object]] = []

    def pytest_runtest_call(self, item: pytest.Function) -> None:
        arguments = item.callspec.params if hasattr(item, "callspec") else {}
        self.calls.append(partial(item.function, **arguments))

    def pass_all(self) -> bool:
        try:
            for call in self.calls:
                call()
        except Exception:
            return False
        return True


def _deletions(node: ast.AST) -> Iterator[tuple[ast.expr, str, object]]:
    """Each clause that the node holds, with the field that holds it and that field's value without it."""
    if isinstance(node, ast.BoolOp):
        neutral = ast.Constant(isinstance(node.op, ast.And))
        for clause in node.values:
            rest = [value for value in node.values if value is not clause]
            yield clause, "values", [neutral, *rest]
    elif isinstance(node, ast.If):
        yield node.test, "test", ast.Constant(False)
    elif isinstance(node, ast.comprehension):
        for clause in node.ifs:
            yield clause, "ifs", [other for other in node.ifs if other is not clause]
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Yield | ast.YieldFrom):
        yield node.value, "value", ast.YieldFrom(ast.Tuple([], ast.Load()))


def _mutants(function: FunctionType) -> Iterator[tuple[ast.expr, CodeType]]:
    """The function's code without each of its clauses."""
    tree = ast.parse(inspect.getsource(function))
    for index, node in enumerate(ast.walk(tree)):
        for clause, field, value in _deletions(node):
            mutant = copy.deepcopy(tree)
            setattr(list(ast.walk(mutant))[index], field, value)
            module = compile(ast.fix_missing_locations(mutant), function.__name__, "exec")
            yield clause, next(one for one in module.co_consts if isinstance(one, CodeType))


def main() -> int:
    """Fails if any clause can go unnoticed."""
    tests = _Tests()
    if pytest.main(["-q", str(ROOT / "tests/planning/checker")], plugins=[tests]):
        return 1
    count, unnoticed = 0, []
    for module in _MODULES:
        own = [one for _, one in inspect.getmembers(module, inspect.isfunction) if one.__module__ == module.__name__]
        for function in own:
            whole = function.__code__
            for clause, code in _mutants(function):
                count += 1
                function.__code__ = code
                if tests.pass_all():
                    unnoticed.append(f"{module.__name__}.{function.__name__}: {ast.unparse(clause)}")
                function.__code__ = whole
    print(*unnoticed, f"{count - len(unnoticed)} of {count} clauses fail a test when deleted", sep="\n")
    return 1 if unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
