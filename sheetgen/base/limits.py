"""Ceilings set well above real use, so that a slip is refused at once instead of exhausting the machine."""

# Jobs
COUNT = 50_000  # sheets in one request, copies included
BATCH = 60_000  # sheets in one batch, copies included, and pages in its all.pdf
BOOKLET_PAGES = 400
GUESTS = 300  # booklets in one job
CARDS = 1_000  # games named in one request for rules cards
WORKERS = 64

# Pages
PAPER_MM = (50, 1_500)  # each side of the paper
PER_PAGE = 64
MARKS = 100_000  # shapes and texts on one sheet

# Files
FILE_BYTES = 20 * 2**20  # a word list, puzzle file or order table
TOML_BYTES = 2**20  # a job, layout, theme or card
RECORD_BYTES = 250 * 2**20
LARGE_FILE_BYTES = 100 * 2**20  # a picture, font or PDF
PICTURE_PIXELS = 50_000_000
PDF_MARKS = 1_000_000  # drawing steps on one page of a PDF that is checked

# Lists and tables
ENTRIES = 10_000  # entries in a word list, names in a list, rows in an order table
ENTRY_LENGTH = 200  # characters in a word, name, title or seed
TABLE_ROWS = 250_000  # filled rows in a CSV file or worksheet
TABLE_CELLS = 3_000_000  # cells in one, empty ones included
WORKSHEET_VALUES = 500_000  # filled cells in a worksheet, which is far slower to read than CSV
ORDER_COLUMNS = 100  # filled cells in a row of an order table

# Puzzle files
PUZZLES = 200_000  # puzzles in one file
PUZZLE_LINES = 250_000  # lines in one puzzle file
PROOF_GUESSES = 100_000  # guesses spent on counting the solutions of one puzzle

# Layouts
PARTS = 100  # parts in one layout
GRID_SIDE = 100  # rows or columns of any part
TEXT_LENGTH = 5_000  # characters in one text of a layout or card
NESTING = 16  # depth of lists, tables and brackets
EXTENDS = 10  # files in one `extends` chain
EXPRESSION_LENGTH = 1_000  # characters between {{ and }}
EXPRESSION_WORK = 1_000_000  # items, characters and steps that expressions spend on one sheet

# Rules cards
CARD_LENGTH = 20_000  # characters in all the rules of one card
CARD_ITEMS = 100  # entries in any one list of a rules card
CARD_DIAGRAMS = 12
