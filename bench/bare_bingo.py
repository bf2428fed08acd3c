"""The yardstick for bingo: the same grids and numbers from a bare ReportLab script."""

import random
import sys

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

pages, font = int(sys.argv[1]), sys.argv[2]
registerFont(TTFont("Bold", font))
canvas = Canvas("bare.pdf", initialFontName="Bold")
for _ in range(pages):
    canvas.grid([40 + 100 * line for line in range(6)], [200 + 100 * line for line in range(6)])
    canvas.setFont("Bold", 56)
    for col in range(5):
        for row, number in enumerate(random.sample(range(15 * col + 1, 15 * col + 16), 5)):
            if (row, col) != (2, 2):
                canvas.drawCentredString(90 + 100 * col, 230 + 100 * row, str(number))
    canvas.showPage()
canvas.save()
