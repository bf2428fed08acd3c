"""Decides which font file prints each character, and how wide a text is."""

import unicodedata
import zlib
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from io import BytesIO
from itertools import compress, groupby
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.base import limits
from sheetgen.base.errors import InputError, advice, located
from sheetgen.base.graphemes import graphemes
from sheetgen.base.names import quoted
from sheetgen.base.resources import FONTS
from sheetgen.readers.text import read_bytes
from sheetgen.render.units import PT

# Glyphs that only shaping reaches get a code of their own here, the same in every document.
_PRIVATE_CODES = 0x100000
# Hints to a screen's text engine, with nothing to print: soft hyphen, zero-width space,
# direction marks, word joiner, variation selectors, byte-order mark.
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x202A, 0x202C, 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])
_AS_SPACE = dict.fromkeys(map(ord, "\t\n\r\xa0"), " ")
_JOINERS = "\u200c\u200d"


class FontFile:
    """One TrueType file, parsed when it is first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def content(self) -> bytes:
        with located(option="font"):
            return read_bytes(self.path, limits.LARGE_FILE_BYTES)

    @cached_property
    def truetype(self) -> Any:
        from reportlab.pdfbase.ttfonts import TTFont

        content = self.content
        if content[:4] in (b"OTTO", b"wOFF", b"wOF2"):
            kind = "an OpenType font with PostScript outlines" if content[:1] == b"O" else "a web font"
            way_out = advice("use the font's TrueType (.ttf) file")
            raise InputError(f"{self.path} is {kind}.", "font", ways_out=[way_out])
        try:
            font: Any = TTFont(f"sheetgen-{zlib.crc32(content):08x}", BytesIO(content))
            if self.path.parent != FONTS:  # Damage in a user's font may show only when it is embedded.
                font.face.makeSubset(list(font.face.charToGlyph)[:50])
        except Exception as error:  # the parser raises whatever a damaged table leads it to
            forbidden = "embedding" in str(error)
            reason = "its licence forbids embedding" if forbidden else "it is not a whole TrueType font"
            problem = f"{self.path} cannot be used: {reason}."
            raise InputError(problem, "font", ways_out=[advice("choose another .ttf file")]) from None
        if self.path.parent != FONTS:
            # A PDF tells fonts apart by name, and a user's font may share a built-in one's.
            font.face.name += b"-%08x" % zlib.crc32(content)
        return font

    @cached_property
    def _characters(self) -> frozenset[int]:
        glyphs = self.truetype.face.charToGlyph
        return frozenset(compress(glyphs, glyphs.values())).union(map(ord, _JOINERS))

    def has(self, text: str) -> bool:
        return self._characters.issuperset(map(ord, text))

    def width(self, text: str) -> float:
        """Return the text's width in ems."""
        widths = self.truetype.face.charWidths
        return float(sum(map(widths.__getitem__, map(ord, text)))) / 1000

    def shape(self, text: str) -> tuple[list["GlyphRun"], float]:
        """Return glyphs placed one by one, as accents and Indic scripts need, and their width in ems."""
        try:
            import uharfbuzz
        except ImportError:
            message = f"{quoted(text)} has marks that need shaping, which only the installed sheetgen can do."
            raise InputError(message) from None
        face = self.truetype.face
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        font = uharfbuzz.Font(uharfbuzz.Face(self.content))
        uharfbuzz.shape(font, buffer, {"liga": False, "kern": False})
        runs, x, em = [], 0.0, face.unitsPerEm
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyph = info.codepoint
            code = face.glyphToChar.get(glyph, [_PRIVATE_CODES + glyph])[0]
            face.charToGlyph.setdefault(code, glyph)
            face.charWidths.setdefault(code, font.get_glyph_h_advance(glyph) * 1000 / em)
            runs.append(GlyphRun(self, chr(code), x + place.x_offset / em, place.y_offset / em))
            x += place.x_advance / em
        return runs, x


class GlyphRun(NamedTuple):
    """Characters from one font file, and where they start, in ems."""

    face: FontFile
    text: str
    x: float
    rise: float = 0


class ShapedText(NamedTuple):
    runs: Sequence[GlyphRun]
    width: float
    """The width of the whole text, in ems."""
    shaped: bool


class Font:
    """Font files that are tried in order for each character. `preferred` sets any text that it covers."""

    def __init__(self, faces: Sequence[FontFile], weight: str, preferred: FontFile | None = None) -> None:
        self.weight = weight
        """Its role, which is `regular`, `bold` or `heading`."""
        self.face = preferred or faces[0]
        self._faces = faces
        self.set = lru_cache(maxsize=20_000)(self._set)

    def width(self, text: str, size: float) -> float:
        """Return the text's width in millimetres."""
        return self.set(text).width * size * PT

    def cap_height(self, size: float) -> float:
        """Return the height of a capital letter, in millimetres."""
        return 0.71 * size * PT

    def _set(self, typed: str) -> ShapedText:
        if typed.isascii() and typed.isprintable() and self.face.has(typed):
            return ShapedText((GlyphRun(self.face, typed, 0),), self.face.width(typed), False)
        text = unicodedata.normalize("NFC", typed).translate(_INVISIBLE | _AS_SPACE)
        _refuse_right_to_left(text)
        runs: list[GlyphRun] = []
        x, shaped = 0.0, False
        whole = [(self.face, text)] if self.face.has(text) else self._pieces(text)
        for face, piece in [(face, piece) for face, words in whole for piece in _by_script(words)]:
            if any(map(_needs_shaping, piece)):
                glyphs, width = face.shape(piece)
                runs += [glyph._replace(x=glyph.x + x) for glyph in glyphs]
                shaped = True
            else:
                runs.append(GlyphRun(face, piece, x))
                width = face.width(piece)
            x += width
        return ShapedText(runs, x, shaped)

    def _pieces(self, text: str) -> list[tuple[FontFile, str]]:
        """Split the text wherever another file has to print it."""
        runs = groupby(graphemes(text), lambda grapheme: self._file_for(grapheme, text))
        return [(face, "".join(run)) for face, run in runs]

    def _file_for(self, grapheme: str, text: str) -> FontFile:
        if found := next((face for face in self._faces if face.has(grapheme)), None):
            return found
        char = next((c for c in grapheme if not any(face.has(c) for face in self._faces)), grapheme[-1])
        name = f"U+{ord(char):04X} {unicodedata.name(char, 'with no name')}"
        raise InputError(
            f"No font has the character {quoted(char)} ({name}) in {quoted(text)}.",
            ways_out=[advice("remove it"), advice("name a TrueType font that has it with {--font}")],
        )


class Fonts(NamedTuple):
    regular: Font
    bold: Font
    heading: Font


def load_fonts(extra: Path | None = None) -> Fonts:
    """Return the built-in fonts, with the user's own as the first fallback."""
    if extra is None:
        return _BUILT_IN
    face = FontFile(extra)
    face.has("")  # a bad file is refused now, even if no character needs it
    return _with_fallbacks([face])


@cache
def _face(name: str) -> FontFile:
    return FontFile(FONTS / f"{name}.ttf")


def _with_fallbacks(extra: list[FontFile]) -> Fonts:
    fallbacks = [*extra, _face("DejaVuSans")]
    bold = [_face("NotoSans-Bold"), *fallbacks]
    return Fonts(
        Font([_face("NotoSans-Regular"), *fallbacks], "regular"),
        Font(bold, "bold"),
        Font(bold, "heading", _face("Lexend-Bold")),
    )


_BUILT_IN = _with_fallbacks([])


def _by_script(text: str) -> list[str]:
    """Split the text where its script changes, since shaping applies one script's rules at a time."""
    if not any(map(_needs_shaping, text)):
        return [text]
    scripts = groupby(graphemes(text), lambda cluster: unicodedata.name(cluster[0], "").partition(" ")[0])
    return ["".join(run) for _, run in scripts]


def _needs_shaping(char: str) -> bool:
    return unicodedata.category(char).startswith("M") or char in _JOINERS


def _refuse_right_to_left(text: str) -> None:
    if any(unicodedata.bidirectional(char) in ("R", "AL", "RLE", "RLO", "RLI") for char in text):
        problem = f"{quoted(text)} has right-to-left text, which would print in the wrong order."
        ways_out = advice("write it in a left-to-right script"), advice("give it as a picture with {--logo}")
        raise InputError(problem, ways_out=ways_out)
