import io

import pytest
from pypdf import PdfWriter

from sheetgen.base.errors import InputError
from sheetgen.readers.pdfs import read_pdf


def blank(pages=2, password=None):
    writer, content = PdfWriter(), io.BytesIO()
    for _ in range(pages):
        writer.add_blank_page(200, 300)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [blank(), b"\xef\xbb\xbf\r\n" + blank(), blank() + b"\0" * 500, blank(password="")],
    ids=["clean", "bytes before", "bytes after", "restricted but open"],
)
def test_what_a_viewer_opens_is_read(tmp_path, capsys, content):
    (tmp_path / "a.pdf").write_bytes(content)
    assert [page.mediabox.height for page in read_pdf(tmp_path / "a.pdf").pages] == [300, 300]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not a PDF"),
        (blank()[:200], "is damaged"),
        (blank(pages=0), "has no pages"),
        (blank(password="secret"), "is encrypted and needs a password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(tmp_path, content, message):
    (tmp_path / "a.pdf").write_bytes(content)
    with pytest.raises(InputError, match=rf"a\.pdf {message}"):
        read_pdf(tmp_path / "a.pdf")
