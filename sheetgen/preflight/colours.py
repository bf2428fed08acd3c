"""Works out how dark a PDF colour prints."""

from collections.abc import Sequence
from typing import Any, Literal

from sheetgen.preflight.objects import entry, resolved

ColourSpace = Literal["process", "spot", "other"]
_PROCESS = ("/DeviceGray", "/DeviceRGB", "/DeviceCMYK", "/CalGray", "/CalRGB", "/ICCBased")


def space_named(name: str, resources: Any) -> ColourSpace:
    space = entry(resources, "/ColorSpace", name, default=name)
    family = resolved(space[0]) if isinstance(space, list) else space
    return "process" if family in _PROCESS else "spot" if family in ("/Separation", "/DeviceN") else "other"


def tone(space: ColourSpace, values: Sequence[float]) -> float:
    """Return 0 for white, up to 1 for solid ink. A pattern or a palette's colour counts as solid."""
    if space == "other":
        return 1.0
    if space == "spot":
        return float(max(values))
    if len(values) == 4:
        return min(1.0, max(values[:3]) + values[3])
    return 1.0 - min(values)
