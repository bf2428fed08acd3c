"""Where the `sheetgen` command and `python -m sheetgen` start."""

import sys


def run() -> None:
    try:
        from sheetgen.cli import main

        main(prog_name="sheetgen")
    except KeyboardInterrupt:  # while loading; later, the command reports it
        print("Error: Interrupted.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    run()
