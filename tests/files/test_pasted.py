from pathlib import Path

import pytest

from bunco.files.pasted import read_pasted
from bunco.game.errors import Malformed

LISTS = Path(__file__).parent / "lists"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ((LISTS / "pasted.txt").read_text("utf-8"), ["Dot Hale", "Rosa Peña", "Mei Lin", "Pat O'Neil"]),
        ((LISTS / "one-line.txt").read_text("utf-8"), ["Dot", "Rosa", "Mei", "Mary Jo", "Pat"]),
        ((LISTS / "email-to-line.txt").read_text("utf-8"), ["Dot Hale", "Rosa Peña", "Mei Lin"]),
        ("Friday’s crowd\r\n• Dot\r\n• Rosa\r\n\r\n• Mei", ["Dot", "Rosa", "Mei"]),
        ("Hale, Dot\nLin, Mei", ["Dot Hale", "Mei Lin"]),
        ("Pat\nPat", ["Pat", "Pat (2)"]),
    ],
)
def test_names_are_found_as_people_paste_them(text, names):
    assert read_pasted(text).names == names


def test_what_is_left_out_comes_with_its_reason():
    left_out = read_pasted("Names\nDot\n???").left_out
    assert [(line.text, line.why) for line in left_out] == [
        ("Names", "it looks like a heading"),
        ("???", "it has no letters"),
    ]


@pytest.mark.parametrize("text", ["x" * 200_001, "Dot\n" * 1001], ids=["characters", "names"])
def test_a_list_beyond_the_limits_is_refused(text):
    with pytest.raises(Malformed, match="at most"):
        read_pasted(text)
