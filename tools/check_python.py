"""Stops `make` before it builds on a Python that is too old. Any Python 3 must be able to run this file."""

import sys

NEEDED = (3, 11)

if __name__ == "__main__" and sys.version_info < NEEDED:
    advice = (
        "sheetgen needs Python {0}.{1} or later, and {2} is {3}.{4}.\n"
        "Install a newer one from python.org or your package manager, and name it: make PYTHON=python3.12"
    )
    sys.exit(advice.format(NEEDED[0], NEEDED[1], sys.executable, *sys.version_info))
