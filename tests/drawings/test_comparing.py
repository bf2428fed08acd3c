"""The comparison sees what shows on a page, and nothing else."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.drawings import notation
from tests.drawings.comparing import changes
from tests.drawings.reading import read_pdf
from tests.drawings.reporting import report

LINE = "10 10 m 90 10 l S"
TEXT = "BT /F1 10 Tf 20 50 Td (Two words) Tj ET"
SHADE = "q 0.8 g 15 40 70 30 re f Q"


def pages(*contents, form=""):
    canvas = Canvas(io.BytesIO(), pagesize=(100, 100))
    canvas.beginForm("form")
    canvas.addLiteral(form)
    canvas.endForm()
    for content in contents:
        canvas.addLiteral(content)
        canvas.doForm("form")
        canvas.showPage()
    return read_pdf(canvas.getpdfdata(), "print")


def compared(before, after):
    return changes(notation.read(notation.write(before)), after)


@pytest.mark.parametrize(
    "after",
    [
        pytest.param(f"{TEXT} {LINE}", id="order"),
        pytest.param(f"90 10 m 10 10 l S {TEXT}", id="direction"),
        pytest.param(f"10.02 10 m 90 10 l S {TEXT}", id="rounding"),
        pytest.param(f"{LINE} BT /F1 10 Tf 20 50 Td (Two) Tj ET BT 41.67 50 Td (words) Tj ET", id="split"),
    ],
)
def test_what_does_not_show_is_no_change(after):
    assert not compared(pages(f"{LINE} {TEXT}"), pages(after))


def test_a_mark_may_move_into_a_form():
    assert not compared(
        pages(f"{LINE} {TEXT}"), pages(f"{LINE} 1 0 0 1 5 0 cm", form=TEXT.replace("20", "15"))
    )


@pytest.mark.parametrize(
    "after",
    [
        pytest.param(f"{SHADE} {TEXT}", id="gone"),
        pytest.param(f"{SHADE} {TEXT} 10 10.6 m 90 10.6 l S", id="moved"),
        pytest.param(f"{SHADE} {TEXT} 1.1 w {LINE}", id="width"),
        pytest.param(f"{SHADE} {TEXT} [2 2] 0 d {LINE}", id="dash"),
        pytest.param(f"{SHADE} {TEXT} 1 0 0 RG {LINE}", id="colour"),
        pytest.param(f"{SHADE} {TEXT.replace('Two', 'Ten')} {LINE}", id="words"),
        pytest.param(f"{TEXT} {SHADE} {LINE}", id="covered"),
    ],
)
def test_what_shows_is_a_change(after):
    assert compared(pages(f"{SHADE} {TEXT} {LINE}"), pages(after))


def test_a_page_more_or_less_is_a_change():
    assert compared(pages(LINE), pages(LINE, ""))
    assert compared(pages(LINE, ""), pages(LINE))


def test_evenly_spaced_marks_share_a_line():
    ruled = pages(" ".join(f"10 {y} m 90 {y} l S" for y in range(10, 90, 7)))
    assert len(notation.write(ruled).splitlines()) == 2
    assert not compared(ruled, ruled)


def test_a_report_names_its_pictures(tmp_path):
    message = report(compared(pages(LINE), pages(TEXT)), tmp_path / "case")
    pictures = list(tmp_path.glob("case/*.png"))
    assert len(pictures) == 3
    assert all(str(picture) in message for picture in pictures)
