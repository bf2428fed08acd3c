"""What can be refused about a caller's page before any sheet is made."""

import os
from collections.abc import Iterable
from pathlib import Path

from sheetgen.base.errors import InputError, advice, leaving_out
from sheetgen.base.files import slug
from sheetgen.base.messages import Message
from sheetgen.base.names import quoted
from sheetgen.layout.load import Layout

CALLER = "caller"


def page_path(name: str | os.PathLike[str] | None) -> Path | None:
    """Return where the page is to go. A browser opens it as a page only if its name ends in `.html`."""
    if name is None:
        return None
    path = Path(name)
    if path.suffix.lower() not in (".html", ".htm"):
        problem = Message(
            "{--caller} names a web page to write, and {name} does not end in .html.", name=quoted(str(name))
        )
        way_out = advice("give a name such as {name}.html", name=slug(path.stem, CALLER))
        raise InputError(problem, CALLER, ways_out=[way_out])
    return path


def has_caller(layout: Layout) -> bool:
    return any(view.settings.role == CALLER for view in layout.views)


def require_caller(layouts: Iterable[Layout]) -> None:
    if not any(map(has_caller, layouts)):
        raise no_caller()


def no_caller() -> InputError:
    problem = Message("{--caller} needs a bingo with a caller's sheet, and this job has none.")
    return InputError(problem, CALLER, ways_out=[leaving_out(CALLER)])
