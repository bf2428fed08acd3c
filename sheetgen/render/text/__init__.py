"""The one engine that sets text, for parts and cards alike.

`fonts` turns a string into glyphs, `breaking` decides where lines end, `paragraph` places the lines,
and `columns` shares them among columns. Callers give text in reading order and take back marks, so
whatever depends on the script or the language belongs in this package.
"""
