"""Pictures of a PDF's pages."""

from collections.abc import Iterable, Iterator
from io import BytesIO

DOTS_PER_INCH = 200


def write_pngs(pdf: bytes, dpi: int = DOTS_PER_INCH, pages: Iterable[int] | None = None) -> Iterator[bytes]:
    """One PNG for each page, or for those that `pages` counts from 0."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for index in range(len(document)) if pages is None else pages:
            page = document[index]
            file = BytesIO()
            page.render(scale=dpi / 72).to_pil().save(file, "PNG", dpi=(dpi, dpi))
            page.close()
            yield file.getvalue()
