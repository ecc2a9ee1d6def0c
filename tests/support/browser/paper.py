"""Print a page to PDF, and read the result in millimetres from each sheet's top left corner."""

import numpy
import pypdfium2
import zxingcpp

from tools.harness.browser.devices import painted

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
POINTS, PIXELS = 72 / 25.4, 5  # In a millimetre.
MARGIN = 10

# The elements that stick out of their sheet, or out of the box that was meant for them.
_SPILT = """() => [...document.querySelectorAll(".print-sheet *")].filter((node) => {
  const boxes = ".print-sheet, :is(.print-tiles, .print-net) > div, .print-question, .print-words";
  const inner = node.getBoundingClientRect();
  const outer = node.parentElement.closest(boxes).getBoundingClientRect();
  // A line of SVG text has a box much taller than its letters.
  const slack = node.matches("text") ? inner.height / 3 : 1;
  return inner.left < outer.left - 2 || inner.right > outer.right + 2 ||
    inner.top < outer.top - slack || inner.bottom > outer.bottom + slack;
}).map((node) => node.outerHTML.slice(0, 120))"""


class Sheet:
    def __init__(self, page):
        self._page = page
        self._text = page.get_textpage()
        self.width, self.height = (length / POINTS for length in page.get_size())
        self.grey = page.render(scale=PIXELS / POINTS, grayscale=True).to_numpy().squeeze().copy()

    def words(self, left=0, top=0, right=300, bottom=300):
        box = (left, self.height - bottom, right, self.height - top)
        return self._text.get_text_bounded(*(length * POINTS for length in box)).split()

    def ink(self):
        """Return the left, top, right and bottom of everything that is printed."""
        rows, columns = numpy.nonzero(self.grey < 240)
        return [edge / PIXELS for edge in (columns.min(), rows.min(), columns.max(), rows.max())]

    def lines(self, *, across, length):
        """Return the positions of the straight dark lines that are at least `length` long."""
        dark = self.grey < 200 if across else self.grey.T < 200
        windows = numpy.cumsum(dark, axis=1)
        span = length * PIXELS
        found = (windows[:, span:] - windows[:, :-span] == span).any(axis=1)
        return [(start + end) / 2 for start, end in runs(found)]

    def qr_codes(self):
        """Decode a copy that has only black and white, at 200 dots to the inch."""
        grey = self._page.render(scale=200 / 72, grayscale=True).to_numpy().squeeze()
        copy = numpy.where(grey < 128, 0, 255).astype(numpy.uint8)
        return [code.text for code in zxingcpp.read_barcodes(copy, zxingcpp.BarcodeFormat.QRCode)]


def runs(flags):
    """Return the start and end, in millimetres, of each run of true pixels."""
    edges = numpy.flatnonzero(numpy.diff([0, *flags.astype(int), 0])) / PIXELS
    return list(zip(edges[::2], edges[1::2], strict=True))


def to_sheets(page, paper="A4"):
    """Print the page as it is, and check the paper's size and margins."""
    with painted(page):
        sheets = [Sheet(one) for one in pypdfium2.PdfDocument(page.pdf(format=paper))]
    width, height = PAPERS[paper]
    for sheet in sheets:
        left, top, right, bottom = sheet.ink()
        assert abs(sheet.width - width) < 1 and abs(sheet.height - height) < 1
        assert min(left, top, sheet.width - right, sheet.height - bottom) > MARGIN - 0.5
    return sheets


def await_sheets(page):
    page.wait_for_selector(".print-preview[aria-busy=false]")


def printed(page, paper="A4"):
    """Print the print page, and check that each sheet is whole and on one piece of paper."""
    await_sheets(page)
    page.emulate_media(media="print")
    spilt = page.evaluate(_SPILT)
    assert not spilt, spilt
    sheets = to_sheets(page, paper)
    page.emulate_media(media="null")
    assert len(sheets) == page.locator(".print-sheet").count()
    return sheets
