"""The one engine that sets text, for parts and cards alike.

`fonts` turns a string into glyphs, `breaking` decides where lines end, `paragraph` places the lines,
and `columns` shares them among columns. Callers give text in reading order and take back marks, so
whatever depends on the script or the language belongs in this package.

Plain Latin, Greek and Cyrillic text needs only those, with `faces` and `stack`. The rest load on
demand: `shaping` sets any other line with the help of `bidi` and `scripts`, `opentype` reads the
fonts that ReportLab cannot, `machine` finds installed ones, `embedding` writes their glyphs, and
`emoji` swaps an outline for its colour picture.
"""
