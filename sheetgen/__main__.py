"""Where the `sheetgen` command and `python -m sheetgen` start."""

import gc
import os
import sys


def run() -> None:
    # Loading makes many objects and hardly any garbage, so frequent collections only slow the start.
    gc.set_threshold(100_000)
    try:
        from sheetgen.cli import main

        # On Windows, Click would otherwise expand `*`, `~` and `$$` in every argument, titles too.
        main(list(map(_with_home, sys.argv[1:])), prog_name="sheetgen", windows_expand_args=False)
    except KeyboardInterrupt:  # while loading; later, the command reports it
        print("Error: Interrupted.", file=sys.stderr)
        sys.exit(130)
    finally:
        gc.freeze()  # The process is ending, so a last collection would gain nothing.


def _with_home(argument: str) -> str:
    """Expand a path that starts at the home folder, which the shells of Windows leave to the program."""
    is_path = sys.platform == "win32" and argument.startswith(("~/", "~\\"))
    return os.path.expanduser(argument) if is_path else argument


if __name__ == "__main__":
    run()
