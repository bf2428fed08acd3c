"""Works out the properties of an SVG element, and the one flat colour that stands for a paint."""

import re
from collections import defaultdict
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from PIL import ImageColor
from svgelements import Color

from sheetgen.base.errors import InputError
from sheetgen.base.names import quoted
from sheetgen.readers.svg_tree import referred_to

_SELECTOR = re.compile(r"\*|[.#]?[\w-]+|[\w-]+\.[\w-]+")
_GRADIENTS = ("linearGradient", "radialGradient")
_HOPS = 8  # A gradient may take its stops from another, and that from a third.


class SvgStyles:
    """The file's style sheets and paints. `changes` gathers what cannot be printed as it is written."""

    def __init__(self, root: Element) -> None:
        self.named = {element.get("id", ""): element for element in root.iter() if element.get("id")}
        self.changes: dict[str, None] = {}
        self._rules: dict[str, dict[str, str]] = defaultdict(dict)
        self._gradients: dict[Element, tuple[float, ...] | None] = {}
        text = "".join(style.text or "" for style in root.iter("style"))
        for rule in re.sub(r"(?s)/\*.*?(\*/|$)", "", text).split("}"):
            selectors, brace, body = rule.partition("{")
            declarations = _declarations(body)
            for selector in map(str.strip, selectors.split(",") if brace else ()):
                if _SELECTOR.fullmatch(selector):
                    self._rules[selector] |= declarations
                elif selector != "@font-face":
                    self.changes["style rules other than by element, class or id are not followed"] = None

    def own(self, element: Element) -> dict[str, str]:
        """Return the element's properties, without those that it inherits."""
        classes = [f".{name}" for name in element.get("class", "").split()]
        selectors = ["*", element.tag, *classes, *(element.tag + name for name in classes)]
        values = {key: value.strip() for key, value in element.attrib.items()}
        for selector in (*selectors, f"#{element.get('id')}"):
            values |= self._rules.get(selector, {})
        values |= _declarations(element.get("style", ""))
        return {key: value for key, value in values.items() if value not in ("inherit", "")}

    def paint(self, value: str, values: Mapping[str, str]) -> tuple[float, ...] | None:
        """Return red, green, blue and opacity, each from 0 to 1, or None for no paint."""
        if (name := referred_to(value)) is None:
            return _colour(values.get("color", "black") if value.lower() == "currentcolor" else value)
        server = self.named.get(name)
        if server is None:  # A browser uses the colour that may follow the reference, or else none.
            return _colour(value.partition(")")[2].strip() or "none")
        if server.tag not in _GRADIENTS:
            self.changes["patterns print as flat grey"] = None
            return 0.75, 0.75, 0.75, 1
        self.changes["gradients print as flat colours"] = None
        if server not in self._gradients:
            self._gradients[server] = self._average(server)
        return self._gradients[server]

    def _average(self, gradient: Element) -> tuple[float, ...] | None:
        for _ in range(_HOPS):
            if gradient.find("stop") is None:
                gradient = self.named.get(gradient.get("href", "")[1:], gradient)
        colours = []
        for stop in map(self.own, gradient.findall("stop")):
            written = stop.get("stop-color", "black")
            *rgb, alpha = _colour("black" if written.lower() == "currentcolor" else written) or (0, 0, 0, 0)
            colours.append((*rgb, alpha * share(stop.get("stop-opacity", "1"))))
        if not (weight := sum(colour[3] for colour in colours)):
            return None
        mean = (sum(colour[at] * colour[3] for colour in colours) / weight for at in range(3))
        return *mean, weight / len(colours)


def share(text: str) -> float:
    """Read an opacity, such as `0.5` or `50%`."""
    return min(1.0, max(0.0, float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)))


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {key.strip(): value.replace("!important", "").strip() for key, colon, value in pairs if colon}


def _colour(text: str) -> tuple[float, ...] | None:
    text = text.lower()
    if text in ("none", "transparent"):
        return None
    # svgelements reads whatever it does not know as black, so the form is checked first.
    is_function = re.fullmatch(r"(rgb|hsl)a?\(([-\d.%\s]+,){2,3}[-\d.%\s]+\)", text)
    if not (
        is_function or text in ImageColor.colormap or re.fullmatch(r"#([\da-f]{3,4}|([\da-f]{2}){3,4})", text)
    ):
        raise InputError(f"it has the colour {quoted(text)}, which is not known. Write it as #rrggbb.")
    colour = Color(text)
    return tuple(value / 255 for value in (colour.red, colour.green, colour.blue, colour.alpha))
