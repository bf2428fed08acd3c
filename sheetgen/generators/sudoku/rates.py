"""How rare each technique is. `python -m tools.technique_rates` writes this file."""

GRIDS = [(size, variant) for size in (4, 6, 9, 12, 16) for variant in ("classic", "diagonal", "jigsaw")]
# ruff: noqa: E501
# fmt: off
SECONDS: dict[str, tuple[float | None, ...]] = {
    "last empty cell": (0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.02, 0.02, 0.03, 0.07, 0.09, 0.2),
    "hidden single in a box": (0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.1),
    "hidden single in a line": (None, None, None, 0.01, 0.01, 0.02, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.02, 0.09),
    "direct pointing": (None, None, None, None, 0.01, 0.02, 0.03, 0.02, 0.01, 0.06, 0.06, 0.02, 0.2, 0.2, 0.08),
    "direct claiming": (None, None, None, None, None, 0.01, None, None, 0.01, 0.3, 0.3, 0.05, 0.6, 0.8, 0.3),
    "direct hidden pair": (None, None, None, 0.03, 0.01, 0.03, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.03, 0.08, 0.1),
    "naked single": (None, None, None, None, 0.04, None, 0.01, 0.01, 0.02, 0.01, 0.01, 0.01, 0.01, 0.01, 0.04),
    "direct hidden triple": (None, None, None, None, None, None, 0.1, 0.3, 0.2, 0.09, 0.2, 0.2, 0.8, 1.0, 2.0),
    "pointing": (None, None, None, 0.06, 0.01, 0.01, 0.02, 0.01, 0.01, 0.02, 0.04, 0.04, 0.2, 0.4, 0.2),
    "claiming": (None, None, None, 1.0, 0.01, 0.08, 0.06, 0.01, 0.02, 0.2, 0.06, 0.05, 0.4, 0.1, 0.2),
    "naked pair": (None, None, None, None, 0.02, None, 0.1, 0.07, 0.2, 0.2, 0.3, 0.3, 0.7, 1.0, 0.8),
    "X-wing": (None, None, None, None, 1.0, 0.2, 0.2, 0.2, 0.1, 0.4, 1.0, 0.7, 3.0, None, 1.0),
    "hidden pair": (None, None, None, None, 0.7, None, 0.5, 0.2, 0.1, 0.3, 0.4, 0.5, 2.0, 2.0, 0.9),
    "naked triple": (None, None, None, None, None, None, 0.9, 0.8, 0.5, None, None, 1.0, 2.0, 1.0, 2.0),
    "swordfish": (None, None, None, None, None, None, 2.0, 2.0, 1.0, None, None, None, None, None, 3.0),
    "hidden triple": (None, None, None, None, None, None, 3.0, None, 3.0, None, 2.0, 2.0, None, None, None),
    "XY-wing": (None, None, None, 0.01, 0.01, 0.02, 0.02, 0.04, 0.07, 0.2, 0.4, 0.4, 2.0, None, 3.0),
    "XYZ-wing": (None, None, None, 0.3, 0.01, 0.02, 0.3, 0.3, 0.3, 3.0, 0.4, 0.6, None, None, None),
    "unique rectangle": (None, None, None, 0.08, 1.0, 0.1, 0.07, 0.4, 0.3, 0.3, 1.0, 0.5, 2.0, 3.0, 2.0),
    "unique loop": (None, None, None, 0.1, None, 0.7, 0.6, 2.0, 5.0, None, None, None, None, None, None),
    "naked quad": (None, None, None, None, None, None, None, None, None, None, None, None, 3.0, None, None),
    "jellyfish": (None, None, None, None, None, None, None, 5.0, None, None, None, None, None, None, None),
    "hidden quad": (None, None, None, None, None, None, None, None, None, None, None, None, None, None, None),
    "BUG": (None, None, None, 0.02, None, 0.08, 0.06, 0.6, 0.6, 2.0, None, None, None, None, None),
    "aligned pair exclusion": (None, None, None, None, 0.02, 0.03, 5.0, 0.1, 0.1, None, 0.5, 2.0, None, 3.0, 2.0),
    "X-cycle": (None, None, None, None, 0.07, 0.1, 3.0, 0.6, 0.4, None, 2.0, 0.8, None, None, None),
    "Y-cycle": (None, None, None, None, None, None, 0.6, 5.0, 3.0, None, None, 3.0, None, None, None),
    "X-chain": (None, None, None, 0.01, 0.02, 0.02, 0.06, 0.1, 0.09, 0.8, 0.4, 0.2, None, None, 1.0),
    "mixed cycle": (None, None, None, None, None, None, 8.0, None, None, None, None, None, None, None, None),
    "mixed chain": (None, None, None, 0.08, 0.06, 0.06, 0.03, 0.1, 0.08, 0.1, 0.4, 0.1, 0.4, 1.0, 0.5),
}
# fmt: on
"""The CPU time for one puzzle on each of the grids. It is None where too few turned up."""
