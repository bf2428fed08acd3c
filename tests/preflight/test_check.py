import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Link
from pypdf.generic import NameObject, NumberObject, RectangleObject, StreamObject, read_object
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from sheetgen.base import kdp
from sheetgen.base.errors import InputError
from sheetgen.base.resources import FONTS
from sheetgen.cli.check import check
from sheetgen.preflight import check_pdf
from sheetgen.preflight.findings import page_ranges
from tests.pages import alone

WIDTH, HEIGHT = 432, 648  # 6 by 9 inches; the default margin is 18 points
FONT = "CheckedSans"
pdfmetrics.registerFont(TTFont(FONT, FONTS / "NotoSans-Regular.ttf"))


@pytest.fixture
def pdf(tmp_path):
    """Makes a clean PDF, with `fault` drawn on the pages `on` and then `edit` applied with pypdf."""

    def make(fault="", on=(2,), pages=3, edit=None, name="made.pdf"):
        path = tmp_path / name
        canvas = Canvas(str(path), (WIDTH, HEIGHT), initialFontName=FONT)
        for clear in (canvas.setTitle, canvas.setAuthor, canvas.setSubject):
            clear("")
        for page in range(1, pages + 1):
            canvas.drawString(100, 300, "Clean text")
            canvas.rect(60, 60, 300, 500)
            if page in on:
                fault(canvas) if callable(fault) else canvas.addLiteral(fault)
            canvas.showPage()
        canvas.save()
        if edit:
            writer = PdfWriter(clone_from=path)
            edit(writer)
            writer.write(path)
        return path

    return make


def found(path, **options):
    return [(finding.kind, finding.pages) for finding in check_pdf(path, **options)]


def text(string="Hello", x=100, y=100, size=12, font=FONT, before="", mode=None):
    def draw(canvas):
        canvas.addLiteral(before)
        canvas.setFont(font, size)
        canvas.drawString(x, y, string, mode=mode)

    return draw


def in_form(draw, *placings):
    def place(canvas):
        canvas.beginForm("inner")
        draw(canvas) if callable(draw) else canvas.addLiteral(draw)
        canvas.endForm()
        canvas.beginForm("outer")
        canvas.doForm("inner")
        canvas.endForm()
        for placing in placings or [""]:
            canvas.addLiteral(f"q {placing}")
            canvas.doForm("outer")
            canvas.addLiteral("Q")

    return place


def picture(border):
    image = Image.new("L", (100, 100), 255)
    image.paste(0, (border, border, 100 - border, 100 - border))
    return lambda canvas: canvas.drawImage(ImageReader(image), 0, 100, WIDTH, 400)


def parsed(source):
    return read_object(io.BytesIO(source.encode() + b" "), None)


def stream(writer, table, content):
    made = StreamObject()
    made.update(parsed(table))
    made.set_data(content.encode())
    return writer._add_object(made)


def boxes(rotate=0, **named):
    def edit(writer):
        for page in writer.pages:
            page[NameObject("/Rotate")] = NumberObject(rotate)
            page.update({NameObject(f"/{key}"): RectangleObject(box) for key, box in named.items()})

    return edit


FAULTS = {
    "standard font": ("font", text(font="Helvetica")),
    "font in a form": ("font", in_form(text(font="Times-Roman"))),
    "small text": ("text", text(size=6.9)),
    "scaled text": ("text", text(before=".5 0 0 .5 0 0 cm")),
    "text in a scaled form": ("text", in_form(text(), "", ".5 0 0 .5 0 0 cm")),
    "small white text": ("text", text(size=5, before="1 g")),
    "hairline": ("hairline", ".2 w 100 100 m 200 100 l S"),
    "zero width": ("hairline", "0 w 100 100 m 200 100 l S"),
    "squashed line": ("hairline", "1 0 0 .2 0 0 cm 100 500 m 200 500 l S"),
    "width that a form inherits": ("hairline", in_form("100 100 m 200 100 l S", "1 w", ".1 w")),
    "filled hairline": ("hairline", "100 100 200 .1 re f"),
    "fill": ("margin", "10 100 50 50 re f"),
    "pale fill": ("margin", ".95 g 10 100 50 50 re f"),
    "half a stroke": ("margin", "4 w 18 100 m 18 300 l S"),
    "long rule": ("margin", ".5 w 100 10 m 300 10 l S"),
    "end of a line of text": ("margin", text("Runs off to the right", x=310)),
    "descender": ("margin", text("gypsy", y=18.5)),
    "moved form": ("margin", in_form("100 100 50 50 re f", "", "1 0 0 1 -90 0 cm")),
    "picture": ("margin", lambda canvas: canvas.drawInlineImage(Image.new("L", (4, 4)), 5, 100, 50, 50)),
    "after a tag": ("margin", "/Bleed BMC /Span BMC EMC EMC 10 100 50 50 re f"),
    "text on bleed": ("margin", text(y=8, before="/Bleed BMC .8 g 0 0 432 40 re f EMC 0 g")),
    "broken operator": ("damage", "1 2 re f"),
}
CLEAN = {
    "nothing": "",
    "at the limits": text(size=14, before=".5 0 0 .5 0 0 cm .5 w 200 200 m 300 300 l S"),
    "turned text": text(size=7, x=200, y=-200, before="0 1 -1 0 0 0 cm"),
    "invisible text": text(size=2, x=1, font="Helvetica", mode=3),
    "up to the margin": "18 18 396 612 re f",
    "no descender": text("HELLO", y=18.5),
    "no descender on bleed": text("HELLO", y=18.5, before="/Bleed BMC .8 g 0 0 432 40 re f EMC 0 g"),
    "white": "1 g 0 0 432 50 re f 1 1 1 rg 0 0 50 648 re f 0 0 0 0 k 0 600 432 48 re f",
    "painted over": "5 100 30 30 re f 1 g 0 90 50 50 re f",
    "clipped": "50 50 100 100 re W n 0 0 432 648 re f .1 w 300 300 m 400 300 l S",
    "clipped form": in_form("0 0 432 648 re f", "50 50 100 100 re W n"),
    "curve": "100 40 m 100 12 200 12 200 40 c S",
    "off the page": "-100 100 50 50 re f",
    "white-edged picture": picture(10),
    "tagged": "/CutMarks BMC 0 324 m 432 324 l S EMC /Bleed BMC 0 600 432 48 re f EMC",
    "tagged form": in_form("0 0 50 50 re f", "/Bleed BMC"),
    "untagged cut marks": ".25 w 2 60 m 16 60 l 60 2 m 60 16 l S",
    "stretched along its length": ".1 0 0 1 0 0 cm 1000 100 m 2000 100 l S",
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found_on_its_page(pdf, name):
    kind, fault = FAULTS[name]
    assert found(pdf(fault)) == [(kind, (2,))]


@pytest.mark.parametrize("name", CLEAN)
def test_a_clean_file_passes(pdf, name):
    assert found(pdf(CLEAN[name])) == []


@pytest.mark.parametrize(("rotate", "side"), [(0, "left"), (90, "top"), (180, "right"), (-90, "bottom")])
def test_the_side_is_the_one_a_viewer_shows(pdf, rotate, side):
    path = pdf("44.4 100 10 50 re f", edit=boxes(rotate, CropBox=(30, 20, 420, 640)))
    (finding,) = check_pdf(path)
    assert str(finding).startswith("page 2: ink comes within 5")
    assert f"mm of the {side} edge" in finding.message
    assert found(path, margin=5) == found(path, margin=0) == []


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        ("20 500 392 130 re f", []),
        (".1 w 0 30 m 15 30 l S", []),
        (text(size=5, y=5), []),
        ("35 100 20 20 re f", [("margin", (2,))]),
        (text(x=20), [("margin", (2,))]),
    ],
    ids=["bleed", "crop mark", "job line", "near the trim", "text over the trim"],
)
def test_margins_are_measured_from_the_trim(pdf, fault, expected):
    assert found(pdf(fault, edit=boxes(TrimBox=(30, 30, 402, 618)))) == expected


def test_a_page_in_larger_units(pdf):
    def double(writer):
        writer.pages[1][NameObject("/UserUnit")] = NumberObject(2)

    path = pdf(text(size=4, before="10 100 20 20 re f"), edit=double)
    assert found(path) == []
    assert found(path, margin=8) == [("margin", (2,))]


TYPE_0 = """<< /Subtype /Type0 /BaseFont /Wide /Encoding /Identity-H /DescendantFonts
    [<< /Subtype /CIDFontType2 /W [1 [500 600] 3 9 700] /FontDescriptor << %s >> >>] >>"""
TYPE_3 = "<< /Subtype /Type3 /CharProcs << >> /FontMatrix [%s 0 0 %s 0 0] /FontBBox [0 0 80 80] >>"


@pytest.mark.parametrize(
    ("font", "size", "kinds"),
    [
        (TYPE_0 % "", 12, ["font"]),
        (TYPE_0 % "/FontFile2 << >>", 12, []),
        (TYPE_3 % (0.01, 0.01), 12, []),
        (TYPE_3 % (0.01, 0.01), 5, ["text"]),
        (TYPE_3 % (1, -1), 0.12, []),
    ],
    ids=["type 0", "embedded type 0", "type 3", "small type 3", "type 3 in pixels"],
)
def test_other_kinds_of_font(pdf, font, size, kinds):
    def add(writer):
        writer.pages[1]["/Resources"]["/Font"][NameObject("/X")] = parsed(font)

    path = pdf(f"BT /X {size} Tf 100 100 Td [<0001> -20 <0004>] TJ ET", edit=add)
    assert found(path) == [(kind, (2,)) for kind in kinds]


@pytest.mark.parametrize(("flags", "expected"), [(4, [("margin", (1,))]), (0, [])])
def test_a_stamp_counts_if_it_prints(pdf, flags, expected):
    def stamp(writer):
        note = parsed(f"<< /Subtype /Stamp /F {flags} /Rect [5 100 55 150] /AP << >> >>")
        note["/AP"][NameObject("/N")] = stream(writer, "<< /Subtype /Form /BBox [0 0 1 1] >>", "0 0 1 1 re f")
        writer.add_annotation(0, note)

    assert found(pdf(edit=stamp)) == expected


@pytest.mark.parametrize("loop", [True, False], ids=["a form inside itself", "forms that multiply"])
def test_endless_forms_are_reported(pdf, loop):
    def add(writer):
        table = "<< /Subtype /Form /BBox [0 0 99 99] >>"
        forms = [stream(writer, table, f"/F{n + 1} Do " * 10) for n in range(12)]
        forms.append(forms[0] if loop else stream(writer, table, "0 0 9 9 re f"))
        named = parsed("<< >>")
        named.update({NameObject(f"/F{n}"): form for n, form in enumerate(forms)})
        writer.pages[1]["/Resources"][NameObject("/XObject")] = named

    assert found(pdf("/F0 Do", edit=add)) == [("damage", (2,))]


def test_a_stream_that_cannot_be_unpacked_is_not_taken_for_a_blank_page(pdf):
    def spoil(writer):
        writer.pages[1][NameObject("/Contents")] = stream(writer, "<< /Filter /FlateDecode >>", "rubbish" * 9)

    assert found(pdf(edit=spoil)) == [("damage", (2,))]


def test_repeats_fold_into_one_finding_with_the_worst_figure(pdf):
    def shrinking(canvas):
        text(size=7 - canvas.getPageNumber() / 4)(canvas)

    (finding,) = check_pdf(pdf(shrinking, on=(1, 2, 3, 6), pages=6))
    assert str(finding) == "pages 1-3, 6: text is as small as 5.5 pt. Use 7 pt or more."
    assert page_ranges([1, 3, 5, 7, 10, 11, 14, 16]) == "1-7 (odd), 10-11, 14, 16"


def add_xmp(writer):
    writer.root_object[NameObject("/Metadata")] = stream(writer, "<< /Type /Metadata >>", "<x/>")


def resize(writer):
    writer.pages[4].mediabox = RectangleObject((0, 0, 440, 648))


KDP_FAULTS = [
    ("page-count", (), {"pages": 23}),
    ("page-size", (5,), {"edit": resize}),
    ("trim", (), {"edit": boxes(MediaBox=(0, 0, 842, 1191))}),
    ("gutter", (1, 3), {"fault": "22 100 20 20 re f", "on": (1, 2, 3, 4)}),
    ("gutter", (2, 4), {"fault": "390 100 20 20 re f", "on": (1, 2, 3, 4)}),
    ("gutter", (1,), {"fault": "30 100 20 20 re f", "on": (1,), "pages": 151}),
    ("hairline", (2,), {"fault": ".5 w 100 100 m 200 100 l S"}),
    ("grey", (2,), {"fault": ".95 g 100 100 50 50 re f"}),
    ("grey", (2,), {"fault": lambda canvas: (canvas.setFillAlpha(0.05), canvas.rect(99, 99, 9, 9, fill=1))}),
    ("crop-marks", (2,), {"fault": "2 60 m 16 60 l S"}),
    ("crop-marks", (2,), {"fault": "/CutMarks BMC 100 100 m 110 100 l S EMC"}),
    ("bookmarks", (), {"edit": lambda writer: writer.add_outline_item(title="One", page_number=0)}),
    (
        "annotations",
        (3,),
        {"edit": lambda writer: writer.add_annotation(2, Link(rect=(0, 0, 9, 9), url="a"))},
    ),
    ("attachments", (), {"edit": lambda writer: writer.add_attachment("a.txt", b"a")}),
    ("metadata", (), {"edit": lambda writer: writer.add_metadata({"/Author": "Ada"})}),
    ("metadata", (), {"edit": add_xmp}),
    ("encryption", (), {"edit": lambda writer: writer.encrypt("", "owner", algorithm="RC4-128")}),
]


@pytest.mark.parametrize(("kind", "pages", "making"), KDP_FAULTS, ids=[fault[0] for fault in KDP_FAULTS])
def test_a_fault_that_only_kdp_minds(pdf, kind, pages, making):
    path = pdf(**{"pages": 24, **making})
    assert found(path, kdp=True) == [(kind, pages)]
    assert found(path) == []


def test_a_book_at_kdps_limits_passes(pdf):
    assert found(pdf(".75 w .9 g 27.4 18.4 386 611 re B", on=(1,), pages=24), kdp=True) == []


def test_kdps_figures():
    counts = (1, 150, 151, 300, 301, 500, 501, 700, 701, 828, 900)
    assert [round(kdp.gutter(pages) / 25.4 * 8, 6) for pages in counts] == [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7]
    assert all(kdp.accepts_trim(*size) for size in [*kdp.TRIMS.values(), (210, 297)])


def test_the_command_names_file_and_page_and_exits_with_1(pdf):
    good, bad = pdf(name="good.pdf"), pdf(text(font="Courier"), name="bad.pdf")
    passed, failed = (alone(check, list(map(str, files))) for files in ([good], [good, bad]))
    assert (passed.exit_code, passed.stdout, passed.stderr) == (0, "", "Checked 1 file: nothing to fix.\n")
    assert (failed.exit_code, failed.stderr) == (1, "Checked 2 files: 1 finding.\n")
    assert failed.stdout == f'{bad}: page 2: the font "Courier" is not embedded. Export with all fonts.\n'


def test_a_missing_file_stops_the_command_before_any_result(pdf):
    result = alone(check, [str(pdf(text(size=3))), "absent.pdf"])
    assert (type(result.exception), result.stdout) == (InputError, "")


@pytest.mark.parametrize("margin", [-1, float("nan"), float("inf")])
def test_an_impossible_margin_is_refused(pdf, margin):
    with pytest.raises(InputError, match="margin"):
        check_pdf(pdf(), margin)


def test_any_corruption_gives_findings_or_our_own_error(pdf):
    path = pdf(in_form(text(x=5)))
    whole = path.read_bytes()

    @settings(derandomize=True, deadline=None, max_examples=100)
    @given(st.integers(0, len(whole)), st.binary(min_size=1, max_size=8))
    def corrupt(at, junk):
        path.write_bytes(whole[:at] + junk + whole[at + len(junk) :])
        try:
            assert "page-count" in [kind for kind, _ in found(path, kdp=True)]
        except InputError as error:
            assert str(error).startswith(str(path))

    corrupt()
