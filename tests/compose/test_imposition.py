import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.compose.volume.imposition import impose


@settings(derandomize=True, max_examples=40)
@given(st.integers(1, 100))
def test_the_folded_stack_reads_in_order(sheets):
    sides = impose(4 * sheets)
    fronts, backs = sides[::2], sides[1::2]
    # Turning pages goes in through the right-hand leaves, then out again through the left-hand ones.
    inwards = [page for front, back in zip(fronts, backs, strict=True) for page in (front.right, back.left)]
    outwards = [page for front, back in zip(fronts, backs, strict=True) for page in (front.left, back.right)]
    assert inwards + outwards[::-1] == list(range(1, 4 * sheets + 1))
    creeps = [front.creep for front in fronts]
    assert creeps == [back.creep for back in backs] == sorted(set(creeps))
    assert creeps[0] == 0 and creeps[-1] < 3.001


def test_creep_is_a_tenth_of_a_millimetre_a_sheet():
    assert [side.creep for side in impose(16)[::2]] == pytest.approx([0, 0.1, 0.2, 0.3])


def test_part_of_a_sheet_cannot_be_imposed():
    with pytest.raises(ValueError, match="whole sheets"):
        impose(6)
