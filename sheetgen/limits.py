"""Ceilings set well above real use, so that a slip is refused at once instead of exhausting the machine."""

COUNT = 50_000  # sheets in one request, copies included
FILE_BYTES = 20 * 2**20  # a word list, puzzle file or order table
TOML_BYTES = 2**20  # a job, layout, theme or card
LARGE_FILE_BYTES = 100 * 2**20  # a record, picture, font or PDF
ENTRIES = 10_000  # entries in a word list, names in a list, rows in an order table
PUZZLES = 200_000  # puzzles in one file
PUZZLE_LINES = 1_000_000  # lines in one puzzle file
PROOF_GUESSES = 100_000  # guesses spent on counting the solutions of one puzzle
TABLE_ROWS = 250_000  # filled rows in a CSV file or worksheet
TABLE_CELLS = 3_000_000  # cells in one, empty ones included
WORKSHEET_VALUES = 500_000  # filled cells in a worksheet, which is far slower to read than CSV
ENTRY_LENGTH = 200  # characters in a word, name, title or seed
TEXT_LENGTH = 5_000  # characters in one text of a layout or card
CARD_ITEMS = 100  # entries in any one list of a rules card
PAPER_MM = (50, 1_500)  # each side of the paper
PICTURE_PIXELS = 50_000_000
GRID_SIDE = 100  # rows or columns of any part
PARTS = 100  # parts in one layout
NESTING = 16  # depth of lists, tables and brackets
EXTENDS = 10  # files in one `extends` chain
EXPRESSION_LENGTH = 1_000  # characters between {{ and }}
WORKERS = 64
EXPRESSION_WORK = 1_000_000  # items, characters and steps spent on one key of one sheet
MARKS = 100_000  # shapes and texts on one sheet
PER_PAGE = 64
PDF_MARKS = 1_000_000  # drawing steps on one page of a PDF that is checked
