"""Renews the stored drawings: all of them, or those whose names match the patterns given."""

import sys
from fnmatch import fnmatchcase

from tests.drawings import notation
from tests.drawings.cases import CASES
from tests.drawings.comparing import changes
from tests.drawings.folders import EXPECTED, PICTURES, RECORDS
from tests.drawings.reporting import report


def main(patterns):
    chosen = [case for case in CASES if any(fnmatchcase(case.name, pattern) for pattern in patterns)]
    EXPECTED.mkdir(exist_ok=True)
    RECORDS.mkdir(exist_ok=True)
    names = {case.name for case in CASES}
    strays = [
        file
        for file in EXPECTED.glob("*.txt")
        if file.stem not in names and any(fnmatchcase(file.stem, pattern) for pattern in patterns)
    ]
    if not chosen and not strays:
        sys.exit(f"No case in tests/drawings/cases.py matches {' or '.join(patterns)}.")
    for file in strays:
        file.unlink()
        print(f"Removed {file.stem}, which has no case.")
    needed = {case.record_file for case in chosen}
    for case in CASES:
        if case.made and case.record_file in needed and not case.record_file.exists():
            case.make_record()
    renewed = sum(renew(case) for case in chosen)
    print(f"Renewed {renewed} of {len(chosen)} drawings.")


def renew(case):
    """Stores the case's drawing, unless the stored one shows the same. Returns whether it did."""
    pages = case.printed()
    if not case.drawing_file.exists():
        print(f"Added {case.name}.")
    elif found := changes(case.stored(), pages):
        print(f"Changed {case.name}.\n{report(found, PICTURES / case.name)}")
    else:
        return False
    case.drawing_file.write_text(notation.write(pages), encoding="utf-8", newline="\n")
    return True


if __name__ == "__main__":
    main(sys.argv[1:] or ["*"])
