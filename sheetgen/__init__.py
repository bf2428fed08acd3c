"""Print-ready sheets for pencil games.

    import sheetgen

    printout = sheetgen.make("sudoku", level="hard", count=4, seed=1)
    printout.save("four.pdf")
    printout.sheets[0].data["grid"]

The names in `__all__` are the public API. Every module below this one is private.
"""

from typing import TYPE_CHECKING

from sheetgen.base.errors import InputError, SheetgenError
from sheetgen.version import VERSION as __version__

__all__ = ["InputError", "Printout", "Sheet", "SheetgenError", "__version__", "games", "make", "reprint"]

if TYPE_CHECKING:
    from sheetgen.api import Printout, Sheet, games, make, reprint
else:
    # The pipeline is imported on first use, so that the command can already catch Ctrl-C while it loads.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'sheetgen' has no attribute {name!r}")
        from sheetgen import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__
