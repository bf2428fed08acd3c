"""No released name has gone. New names are welcome; `released.py` says how to store a release's list."""

from pathlib import Path

import pytest

from tests.released import COLLECTORS

LISTS = Path(__file__).with_name("stored").glob("*/names-*.txt")
RELEASED = {line for path in LISTS for line in path.read_text("utf-8").splitlines()}


@pytest.mark.parametrize("kind", COLLECTORS)
def test_no_released_name_has_gone(kind):
    released = {line for line in RELEASED if line.split()[0] == kind}
    assert released
    gone = sorted(released - set(COLLECTORS[kind]()))
    assert not gone, "These released names have gone:\n" + "\n".join(gone)


def test_every_stored_line_is_checked():
    assert {line.split()[0] for line in RELEASED} == set(COLLECTORS)
