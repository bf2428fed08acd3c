"""Every layout that is found, on every usual paper, in every look."""

from functools import cache
from itertools import product

import pytest

import sheetgen
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import NoRoom
from sheetgen.jobs.commands.finding import reprint_record
from sheetgen.jobs.context import Context
from tests.pages import faults

PAPERS = {
    "a4": {"paper": "a4"},
    "letter": {"paper": "letter"},
    "a5": {"paper": "a5"},
    "a4-landscape": {"paper": "a4", "landscape": True},
}
LOOKS = {"colour": {}, "mono": {"theme": "mono"}, "large-print": {"large_print": True}}


@pytest.fixture(scope="module")
def record_of(tmp_path_factory):
    """Generates a game's sheets once, for every paper and look that they are tried in."""

    @cache
    def saved(game, count):
        path = tmp_path_factory.mktemp("records") / "record.json"
        return sheetgen.make(game, seed=1, count=count, per_page=count).save(path)[0]

    return saved


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", sheetgen.games())
def test_it_prints_cleanly_or_is_refused_for_lack_of_room(game, paper, record_of):
    """The search for ways out is turned off, since it is slow and test_ways_out.py follows them."""
    wrong = {}
    for per_page, look in product([1, 2, 4], LOOKS):
        context = Context(Catalogue(), patience=0)
        printout = reprint_record(record_of(game, per_page), PAPERS[paper] | LOOKS[look], context)
        try:
            found = faults(printout.pdf(), least_size=16 if look == "large-print" else 7)
        except NoRoom as error:
            must_fit = per_page == 1 and (paper, look) != ("a5", "large-print")
            found = [str(error)] if must_fit else []
        if found:
            wrong[per_page, look] = found
    assert wrong == {}


@pytest.mark.parametrize("game", sheetgen.games())
@pytest.mark.parametrize(
    ("options", "margin", "least_size"),
    [
        ({"paper": "letter", "landscape": True, "large_print": True}, 12.7, 16),
        ({"paper": "a5", "landscape": True}, 12.7, 7),
        ({"paper": "half-letter"}, 6.35, 7),
        ({"paper": "letter", "laminate": True, "large_print": True, "per_page": 1}, 12.7, 16),
    ],
    ids=["letter-landscape-large", "a5-landscape", "half-letter", "laminated-large"],
)
def test_the_tightest_single_pages_are_never_refused(game, options, margin, least_size):
    if game == "table-plan" and options.get("laminate"):
        margin -= 3  # Its slips are cut out, and cut marks may stand in the margin.
    assert faults(sheetgen.make(game, seed=2, **options).pdf(), margin, least_size) == []
