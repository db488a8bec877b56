from pathlib import Path

from tests.support.programs import bunco, refusal

TICKETS = Path(__file__).parents[1] / "files" / "lists" / "tickets.csv"


def test_names_go_to_standard_output_and_the_rest_to_standard_error():
    done = bunco("roster", TICKETS)
    assert done.stdout.splitlines() == [
        "Dot Hale",
        "June Hale",
        "Mei Lin",
        "Guest 1 of Mei Lin",
        "Guest 2 of Mei Lin",
    ]
    assert "Left out “Bev Stone” (row 5): “Attendee Status” says “Refunded”." in done.stderr


def test_an_ambiguous_or_empty_list_says_so(tmp_path):
    path = tmp_path / "list.tsv"
    path.write_text("Dot Hale\tAl Hale\nMei Lin\tBo Lin")
    assert "column A and column B; choose" in refusal("roster", path)
    assert bunco("roster", path, "--name", "b").stdout == "Al Hale\nBo Lin\n"
    path.write_text("")
    assert "no guests in it" in refusal("roster", path)
