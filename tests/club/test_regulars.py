from bunco.club.regulars import computers_of, people_of
from bunco.game import commands as cmd
from bunco.game.guests.players import Booking, Guest
from tests.support.party import TWELVE, Party, seated


def standings(party):
    return {person.name: person.standing for person in people_of(party.night)}


def unusual(party):
    return {name: standing for name, standing in standings(party).items() if standing != "regular"}


def replace(party, leaver, name):
    return party.send(cmd.AddPlayer, name=name, replaces=party.id(leaver))


def test_a_latecomer_and_a_leaver_are_both_regulars():
    party = seated().play().send(cmd.AddPlayer, name="Zoe")
    party.send(cmd.RemovePlayer, player=party.id("Bea"))
    assert list(standings(party).items()) == [(name, "regular") for name in [*TWELVE, "Zoe"]]


def test_whoever_sent_an_alternate_is_the_regular():
    party = replace(Party(), "Ann", "Yara").send(cmd.Seat).play()
    replace(party, "Bea", "Zoe")
    assert unusual(party) == {"Yara": "alternate", "Zoe": "alternate"}
    assert list(standings(party)) == [*TWELVE, "Yara", "Zoe"]


def test_a_regular_who_takes_her_seat_back_is_listed_once_as_a_regular():
    for party in (Party(), seated().play()):
        replace(replace(party, "Ann", "Zoe"), "Zoe", "Ann")
        assert (unusual(party), len(people_of(party.night))) == ({"Zoe": "alternate"}, 13)


def test_those_who_never_came_are_told_apart():
    party = Party(4, check_in=True).edit("Ann", "Bea", arrived=True)
    party.send(cmd.RemovePlayer, player=party.id("Dot"))
    assert unusual(party) == {"Cat": "absent", "Dot": "struck_off"}


def test_computer_players_are_counted_only_for_seats_of_their_own():
    party = Party(2, play="virtual", computers=2).send(cmd.Seat)
    party.send(cmd.AddPlayer, computer=True, replaces=party.id("Ann"))
    replace(party, "Ada Bot", "Zoe")
    assert standings(party) == {"Ann": "regular", "Bea": "regular", "Zoe": "regular"}
    assert computers_of(party.night) == 1


def test_those_whom_a_ticket_list_took_off_are_not_asked_back_unless_they_played():
    def ticket(name, *, paid=True, coming=True):
        return Guest(name, paid, booking=Booking(name, ticket=name, paid=paid, coming=coming), coming=coming)

    tickets = {name: ticket(name) for name in TWELVE}
    party = Party().send(cmd.UpdateList, guests=tuple(tickets.values()))
    tickets["Ann"] = ticket("Ann", paid=False, coming=False)  # refunded
    tickets["Bea"] = ticket("Bea", coming=False)  # her money is kept
    tickets["Cat"] = Guest("Cat", booking=tickets["Cat"].booking, coming=False)  # struck by the host
    party.send(cmd.UpdateList, guests=tuple(tickets.values())).send(cmd.Seat).play()
    tickets["Dot"] = ticket("Dot", paid=False, coming=False)
    party.send(cmd.UpdateList, guests=tuple(tickets.values()), accept=("refunded-p4-she_came",))
    assert party.night.players["p4"].left
    assert (list(standings(party)), unusual(party)) == (list(TWELVE[2:]), {"Cat": "struck_off"})
