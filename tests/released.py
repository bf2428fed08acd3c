"""Lists every name that users' scripts and files can depend on, one to a line.

At a release, store the list under a new file name, and `test_released.py` will hold later code to it:

    .venv/bin/python -m tests.released > tests/stored/format-1/names-VERSION.txt
"""

import dataclasses
import inspect
import re
import tempfile
import tomllib
import typing
from pathlib import Path

import click

import sheetgen
from sheetgen.base.catalogue import Catalogue
from sheetgen.cli import main
from sheetgen.layout.parts import KINDS, kind_named
from sheetgen.layout.rules.library import find_card
from sheetgen.layout.specs import Placing
from tests.pages import cli

ROOT = Path(__file__).parents[1]
LAYOUTS = ROOT / "layouts"


def commands():
    """Yield each command with its arguments, every spelling of its options, and their choices."""
    root = click.Context(main, **main.context_settings)
    yield from _parameters("command sheetgen", root)
    for name in main.list_commands(root):
        yield f"command {name}"
        yield from _parameters(f"command {name}", click.Context(main.get_command(root, name), root))


def _parameters(prefix, context):
    position = 0
    for parameter in context.command.get_params(context):
        if isinstance(parameter, click.Argument):
            position += 1
            line = f"{prefix} argument {position}"
            yield line
            if parameter.nargs == -1:
                yield f"{line} takes several"
            if not parameter.required:
                yield f"{line} is optional"
        else:
            line = f"{prefix} option {max(parameter.opts, key=len)}"
            yield f"{line} is a flag" if parameter.is_flag else f"{line} takes a value"
            for spelling in [*parameter.opts, *parameter.secondary_opts]:
                if not line.endswith(f" {spelling}"):
                    yield f"{line} spelling {spelling}"
        # Shell completion is the one place where Click knows the choices of every kind of option.
        for item in parameter.shell_complete(context, ""):
            if item.type == "plain":
                yield f"{line} choice {item.value}"


def aliases():
    """Yield each other name or title that the command line takes for a sheet or a card."""
    root = click.Context(main, **main.context_settings)
    for _, layout in _tables("sheets"):
        for alias in [*layout.get("also", []), *filter(None, [layout.get("title")])]:
            yield f"alias {alias} for sheet {main.get_command(root, alias).name}"
    for name, card in _tables("rules"):
        for alias in [*card.get("also", []), find_card(Catalogue(), name).name]:
            if _card_record(alias) == _card_record(name):
                yield f"alias {alias} for card {name}"


def _card_record(name):
    return sheetgen.make("rules", games=[name], seed=1).record()


def environment():
    """Yield each environment variable that the package's source names in a string of its own."""
    for path in (ROOT / "sheetgen").rglob("*.py"):
        for name in re.findall(r'"(SHEETGEN_[A-Z_]+|LC_[A-Z]+|LANG)"', path.read_text("utf-8")):
            yield f"environment {name}"


def api():
    """Yield each public name, with the parameters of functions and the members of classes."""
    for name in sheetgen.__all__:
        value = getattr(sheetgen, name)
        yield f"api {name}"
        if inspect.isfunction(value):
            yield from _signature(f"api {name}", value)
        elif inspect.isclass(value):
            yield from _members(name, value)


def _members(name, kind):
    for base in kind.__mro__[1:]:
        if base.__name__ in sheetgen.__all__ or base is Exception:
            yield f"api {name} is a subclass of {base.__name__}"
    is_error = issubclass(kind, Exception)
    # An error gets its attributes only when it is raised.
    members = set(dir(_an_input_error() if kind is sheetgen.InputError else kind))
    if dataclasses.is_dataclass(kind):
        members |= {field.name for field in dataclasses.fields(kind)}
    documented = set(re.findall(r"`(\w+)[`(]", (ROOT / "docs/api.md").read_text("utf-8")))
    for member in (members & documented) - set(dir(Exception if is_error else object)):
        yield f"api {name}.{member}"
        if inspect.isfunction(method := getattr(kind, member, None)):
            yield from _signature(f"api {name}.{member}", method)


def _an_input_error():
    try:
        sheetgen.make("sudoku", size=5)
    except sheetgen.InputError as error:
        return error


def _signature(prefix, function):
    yield f"{prefix} is callable"
    parameters = [one for one in inspect.signature(function).parameters.values() if one.name != "self"]
    for position, one in enumerate(parameters, 1):
        if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD):
            yield f"{prefix} parameter {one.name} at position {position}"
        if one.kind in (one.KEYWORD_ONLY, one.POSITIONAL_OR_KEYWORD):
            yield f"{prefix} parameter {one.name} by keyword"
        if one.kind is one.VAR_KEYWORD:
            yield f"{prefix} takes any keyword"
        if one.default is not one.empty:
            yield f"{prefix} parameter {one.name} is optional"


def parts():
    """Yield each kind of part with its keys, the keys of the tables inside it, and their choices."""
    yield from _keys("part (any)", Placing)
    for name in KINDS:
        yield f"part {name}"
        yield from _keys(f"part {name}", kind_named(name, name))


def _keys(prefix, kind):
    if dataclasses.is_dataclass(kind):
        types = typing.get_type_hints(kind)
        for field in dataclasses.fields(kind):
            line = f"{prefix} key {field.name.replace('_', '-')}"
            yield line
            yield from _keys(line, types[field.name])
    elif typing.get_origin(kind) is typing.Literal:
        yield from (f"{prefix} choice {choice}" for choice in typing.get_args(kind))
    else:
        for inner in typing.get_args(kind):
            yield from _keys(prefix, inner)


def built_in_files():
    """Yield each built-in file's name, and the names inside it that a file that extends it can use."""
    for folder in ("sheets", "pages", "rules", "themes", "jobs", "words"):
        yield from (f"file {folder}/{path.stem}" for path in (LAYOUTS / folder).glob("*.*"))
    for folder in ("sheets", "pages"):
        layouts, bases = dict(_tables(folder)), {f"bases/{name}": base for name, base in _tables("bases")}
        for name, layout in layouts.items():
            while layout:
                for section in ("parts", "views", "options", "fixed"):
                    yield from (f"file {folder}/{name} {section}.{key}" for key in layout.get(section, {}))
                layout = (layouts | bases).get(layout.get("extends"))


def _tables(folder):
    return [(path.stem, tomllib.loads(path.read_text("utf-8"))) for path in (LAYOUTS / folder).glob("*.toml")]


def site_routes():
    """Yield the pages and downloads of a site of one game. Other games' routes differ only in the name."""
    with tempfile.TemporaryDirectory() as temporary:
        layouts, site = Path(temporary, "layouts"), Path(temporary, "site")
        (layouts / "site").mkdir(parents=True)
        (layouts / "site/site.toml").write_text('only = ["tic-tac-toe"]\n', "utf-8")
        built = cli("site", "-o", site, "--layouts", layouts, "-j", 1, "--base-url", "https://example.org/")
        assert built.exit_code == 0, built.stderr
        for path in site.rglob("*"):
            if path.suffix in (".html", ".pdf", ".zip", ".xml"):
                yield f"route {path.relative_to(site).as_posix()}"


COLLECTORS = {
    "alias": aliases,
    "api": api,
    "command": commands,
    "environment": environment,
    "file": built_in_files,
    "part": parts,
    "route": site_routes,
}
"""The function that lists each kind of name, by the word that starts its lines."""

if __name__ == "__main__":
    print(*sorted({line for collect in COLLECTORS.values() for line in collect()}), sep="\n")
