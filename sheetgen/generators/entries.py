"""What the word games share."""

from sheetgen.generators.base import GeneratorInput


def entries_of(inputs: GeneratorInput) -> list[str]:
    """Return the list's words, each once, since two built-in lists may share some."""
    first: dict[str, str] = {}
    for word in inputs.listing("words", str, "a word list"):
        first.setdefault(word.casefold(), word)
    return list(first.values())
