import pypdfium2.raw as pdfium
import pytest

from bunco.game import commands as cmd
from bunco.paper.results import results_pdf
from bunco.words.results import results_of
from tests.support.party import seated
from tests.support.pdfs import pages_of, text_of

LONG = "Genevieve Wilhelmina O’Hara-Montgomery Featherstonehaugh Jr"


def font_sizes(page):
    text = page.get_textpage()
    letters = (n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip())
    return {round(pdfium.FPDFText_GetFontSize(text, n), 1) for n in letters}


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_long_names_and_large_sums_are_wrapped_and_never_shrunk(paper):
    party = seated(prize_tie="draw", wipeout=True, buy_in_cents=999_999, charity_percent=33)
    party.send(cmd.EditPlayer, player=party.id("Ann"), name=LONG).mark(LONG).finish()
    for _ in range(60):
        party.send(cmd.AddMoney, kind="cost", label=LONG, cents=99_999_999)
    pages = pages_of(results_pdf(results_of(party.night), paper))
    assert min(size for page in pages for size in font_sizes(page)) == 12
    assert "Less costs $59,999,999.40" in text_of(pages[0])
    assert " ".join(map(text_of, pages)).count("Featherstonehaugh") >= 62
