import pytest

from sheetgen.base.errors import InputError
from tests.generators.generating import generate

WORDS = ["cat", "dog", "hen", "owl", "fox"]


def test_there_are_no_cards_unless_asked():
    assert [item.data for item in generate("prompts", 2, prompts=0, words=WORDS, own_words=False)] == [{}, {}]


def test_own_words_are_all_used_by_default():
    _, cards = generate("prompts", prompts=0, words=WORDS, own_words=True)
    assert (cards.role, sorted(cards.data["prompts"])) == ("prompts", sorted(WORDS))


def test_using_part_of_an_own_list_is_reported():
    warnings = []
    _, cards = generate("prompts", prompts=3, words=WORDS, own_words=True, warnings=warnings)
    assert len(set(cards.data["prompts"]) & set(WORDS)) == 3
    assert "3 of your 5" in warnings[0]


def test_prompts_never_repeat():
    with pytest.raises(InputError, match="need 6 different entries, and the list has 5"):
        generate("prompts", prompts=6, words=[*WORDS, "Cat"], own_words=False)
