import pypdfium2
import zxingcpp


def pages_of(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def links_on(page):
    """What a phone's camera would read from the printed page."""
    return {code.text for code in zxingcpp.read_barcodes(page.render(scale=1.5, grayscale=True).to_pil())}
