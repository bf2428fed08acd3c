"""Where the `sheetgen` command and `python -m sheetgen` start."""

import sys


def run() -> None:
    try:
        from sheetgen.cli import main

        # On Windows, Click would otherwise expand `*`, `~` and `$$` in every argument, titles too.
        main(prog_name="sheetgen", windows_expand_args=False)
    except KeyboardInterrupt:  # while loading; later, the command reports it
        print("Error: Interrupted.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    run()
