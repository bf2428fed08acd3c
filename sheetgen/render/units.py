"""Lengths are in millimetres, and type sizes and line widths are in points."""

PT = 25.4 / 72
"""Millimetres in a point."""
