import pytest

from bunco.game import commands as cmd
from bunco.game.context import Sender
from bunco.game.money.decide import MAX_CENTS, MAX_LINES
from bunco.refusals import Malformed, NotNow, NotYours
from tests.support.party import Party, seated


def add(party, label="Raffle", cents=4000, **fields):
    return party.send(cmd.AddMoney, **{"kind": "income", "label": label, "cents": cents, **fields}).last_id


def lines(party):
    return [(line.kind, line.label, line.cents) for line in party.night.money_lines]


def test_a_correction_keeps_its_place_and_works_after_the_night_is_over():
    party = seated(4, prize_tie="split")
    raffle, hall = add(party, "  Big   raffle "), add(party, "Hall", 900, kind="cost")
    assert party.finish().night.phase == "over"
    add(party, "Raffle", 4550, instead_of=raffle)
    assert lines(party) == [("income", "Raffle", 4550), ("cost", "Hall", 900)]
    assert lines(party.send(cmd.RemoveMoney, line=hall)) == [("income", "Raffle", 4550)]


def test_the_second_of_two_changes_to_one_line_is_refused():
    party = Party()
    raffle = add(party)
    add(party, cents=5000, instead_of=raffle)
    with pytest.raises(NotNow, match="already been changed"):
        add(party, cents=6000, instead_of=raffle)
    with pytest.raises(NotNow, match="already been changed"):
        party.send(cmd.RemoveMoney, line=raffle)
    assert lines(party) == [("income", "Raffle", 5000)]


@pytest.mark.parametrize(
    ("field", "value"),
    [("label", " "), ("label", "x" * 61), ("cents", 0), ("cents", -500), ("cents", MAX_CENTS + 1)],
)
def test_a_bad_line_is_refused_by_its_field(field, value):
    with pytest.raises(Malformed) as refusal:
        add(Party(), **{field: value})
    assert refusal.value.field == field


def test_a_full_list_can_still_be_corrected():
    party = Party(4)
    ids = [add(party) for _ in range(MAX_LINES)]
    with pytest.raises(NotNow, match="100 lines"):
        add(party)
    add(party, cents=1, instead_of=ids[0])
    assert lines(party)[0] == ("income", "Raffle", 1)


def test_a_door_desk_cannot_add_a_line():
    with pytest.raises(NotYours):
        add(Party(), by=Sender(door=True))
