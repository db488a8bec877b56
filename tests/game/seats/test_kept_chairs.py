"""People who cannot move, and keep one chair all night."""

from hypothesis import given
from hypothesis import strategies as st

from bunco.game import commands as cmd
from bunco.game.rules.house_rules import OPTIONS
from tests.support.party import TWELVE, Party, seated


def test_one_person_takes_the_move_of_somebody_who_keeps_her_chair():
    usual, party = seated().play(), seated().edit("Eve", keeps_chair=True).play()
    assert party.chair("Eve") == (2, 0)
    assert [name for name in TWELVE if party.chair(name)[0] != usual.chair(name)[0]] == ["Bea", "Eve"]


@given(
    st.integers(8, 26),
    st.sampled_from(list(OPTIONS["rotation"].values.answers)),
    st.sets(st.sampled_from(TWELVE[:8]), min_size=1, max_size=2),
    st.integers(0, 3),
    st.randoms(),
)
def test_she_keeps_her_chair_all_night_whoever_wins(people, rotation, keepers, pod_tables, luck):
    party = Party(people, rotation=rotation, pod_tables=pod_tables)
    party.edit(*sorted(keepers), keeps_chair=True).send(cmd.Seat)
    chairs = {name: party.chair(name) for name in keepers}
    for _ in range(5):
        for table in party.night.round.tables:
            party.send(cmd.Result, table=table.number, winner=luck.randrange(2))
        party.send(cmd.Next)
        assert {name: party.chair(name) for name in keepers} == chairs
