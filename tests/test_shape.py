"""The source keeps the shape that docs/architecture.md describes. These checks read it without running it."""

import ast
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@cache
def package():
    """Return the syntax tree of each module by its dotted name, which for a package ends in `__init__`."""
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
        for path in sorted((ROOT / "sheetgen").rglob("*.py"))
    }


def sample(**sources):
    return {name.replace("_init", "__init__"): ast.parse(source) for name, source in sources.items()}


def name_of(node):
    """Return the last name in `a` or `a.b`, or an empty string for any other expression."""
    return getattr(node, "id", None) or getattr(node, "attr", "")


# Import circles


def imported_by(module, modules):
    """Yield the modules that an import statement names, inside a function or under TYPE_CHECKING too."""
    for node in ast.walk(modules[module]):
        if isinstance(node, ast.Import):
            choices = [[alias.name] for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = module.split(".")[: -node.level] if node.level else []
            source = ".".join(filter(None, [*above, node.module]))
            choices = [[f"{source}.{alias.name}", source] for alias in node.names]
        else:
            continue
        for names in choices:
            yield from [file for name in names for file in (name, f"{name}.__init__") if file in modules][:1]


def import_circle(modules):
    try:
        TopologicalSorter({module: set(imported_by(module, modules)) for module in modules}).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_no_modules_import_each_other_in_a_circle():
    assert import_circle(package()) == []


@pytest.mark.parametrize(
    ("child", "is_circle"),
    [
        ("from p import Thing", True),
        ("from . import Thing", True),
        ("def late():\n    import p", True),
        ("if TYPE_CHECKING:\n    from p import Thing", True),
        ("from p import sibling", False),
    ],
)
def test_a_circle_is_found_however_it_is_written(child, is_circle):
    modules = sample(**{"p._init": "from p.child import f", "p.child": child, "p.sibling": ""})
    assert bool(import_circle(modules)) == is_circle
