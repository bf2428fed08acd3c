"""Writes pages as text, one mark a line and to 0.1 mm, and reads that text again.

    page print-1 210 297
    line 20 30 190 30 stroke=#00 width=0.5 repeat=9,0,18.5
    text 20 25 font=Lexend-Bold size=18 fill=#1f4e9c | Sudoku

`repeat=9,0,18.5` stands for nine such marks, each 0 across and 18.5 down from the last.
`Mark` says what the numbers of each kind mean.
"""

from tests.drawings.marks import Mark, Page, short

ROUNDING = 0.08
"""The most, in millimetres, that writing a mark moves it."""


def write(pages):
    lines = []
    for page in pages:
        lines.append(f"page {page.name} {short(page.width)} {short(page.height)}")
        at = 0
        while at < len(page.marks):
            count, step = _repeats(page.marks, at)
            lines.append(describe(page.marks[at], count, step))
            at += count
    return "".join(f"{line}\n" for line in lines)


def describe(mark, count=1, step=(0, 0)):
    """The line that stands for a mark."""
    repeat = f"repeat={count},{short(step[0], 3)},{short(step[1], 3)}" if count > 1 else ""
    words = [mark.kind, *map(short, mark.numbers), mark.style, repeat, mark.detail and f"| {mark.detail}"]
    return " ".join(word for word in words if word)


def read(text):
    pages = []
    for line in text.splitlines():
        head, _, detail = line.partition(" | ")
        kind, *words = head.split()
        if kind == "page":
            pages.append(Page(words[0], float(words[1]), float(words[2]), []))
            continue
        repeat = words.pop().removeprefix("repeat=") if words[-1].startswith("repeat=") else "1,0,0"
        count, across, down = map(float, repeat.split(","))
        numbers = tuple(float(word) for word in words if "=" not in word)
        mark = Mark(kind, numbers, " ".join(word for word in words if "=" in word), detail)
        pages[-1].marks.extend(mark.moved(across * n, down * n) for n in range(int(count)))
    return pages


def _repeats(marks, at):
    """How many marks from `at` on are evenly spaced copies, and the step between them."""
    first = marks[at]
    written = first._replace(numbers=tuple(round(number, 1) for number in first.numbers))
    best = 1, (0, 0)
    for last in range(1, len(marks) - at):
        across, down = (round((marks[at + last].numbers[n] - first.numbers[n]) / last, 3) for n in (0, 1))
        copies = range(last, 0, -1)
        if not all(written.moved(across * n, down * n).near(marks[at + n], ROUNDING) for n in copies):
            break
        best = last + 1, (across, down)
    return best
