"""Sets ceilings on users' pictures, so that a slip is refused at once and cannot exhaust the machine."""

FOLDER_PICTURES = 200
SVG_BYTES = 2 * 2**20
SVG_ELEMENTS = 10_000  # This counts an element as often as it is drawn.
SVG_PATH_LENGTH = 500_000  # This counts characters of path data, as often as they are drawn.
SVG_NESTING = 64
