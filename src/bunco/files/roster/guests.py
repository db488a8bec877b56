"""From mentions to guests: the same person once, namesakes both, and a seat for each extra ticket."""

from dataclasses import dataclass, field

from bunco.files.roster.models import LeftOut, Line, Roster
from bunco.files.roster.vocabulary import why_not_a_name
from bunco.game.guests.names import MAX_NAME, distinct_names
from bunco.game.guests.players import Guest, check_head_count

_MAX_NOTES = 30


@dataclass
class _Person:
    line: Line
    extras_by_order: dict[str, int] = field(default_factory=dict)

    @property
    def extras(self) -> int:
        """The seats that she has bought besides her own.

        If she buys for others, every seat of every order counts. Repeated orders of one seat add none, as
        they may be a slip.
        """
        extras = sum(self.extras_by_order.values())
        return extras + len(self.extras_by_order) - 1 if extras else 0


def guests_from(lines: list[Line], roster: Roster) -> None:
    people: list[_Person] = []
    by_name: dict[str, list[_Person]] = {}
    said_no: dict[str, bool] = {}

    def leave_out(line: Line, why: str) -> None:
        roster.left_out.append(LeftOut(line.number, line.name[:80], why))

    for line in lines:
        namesakes = by_name.setdefault(line.name.casefold(), [])
        earlier = next((person for person in namesakes if _is_the_same(person.line, line)), None)
        if line.is_reply and said_no.get(line.name.casefold(), bool(line.why_not)) != bool(line.why_not):
            roster.notes.append(f"{line.name} said both yes and no. The lower row, {line.number}, was used.")
        said_no[line.name.casefold()] = bool(line.why_not)
        if why := line.why_not or why_not_a_name(line.name):
            leave_out(line, why)
            if earlier and line.is_reply:
                leave_out(earlier.line, f"row {line.number} takes it back")
                people.remove(earlier)
                namesakes.remove(earlier)
        elif earlier:
            if line.order:
                roster.notes.append(
                    f"{line.name} has more than one ticket row. Check that she has enough seats."
                )
            why = "she is on the list already"
            if not _share_a_contact(earlier.line, line):
                why += "; if this is somebody else, add an initial"
            leave_out(line, why)
            earlier.extras_by_order[line.order] = max(
                earlier.extras_by_order.get(line.order, 0), line.extra_guests
            )
        else:
            if namesakes:
                roster.notes.append(f"There is more than one {line.name}, so they are numbered.")
            namesakes.append(_Person(line, {line.order: line.extra_guests}))
            people.append(namesakes[-1])
            check_head_count(len(namesakes))
    check_head_count(sum(1 + person.extras for person in people))
    _list_the_guests(people, roster)
    roster.left_out.sort(key=lambda left_out: left_out.line)
    notes = list(dict.fromkeys(roster.notes))
    roster.notes = notes[:_MAX_NOTES]
    if len(notes) > _MAX_NOTES:
        roster.notes.append(f"There are {len(notes) - _MAX_NOTES} more notes like these.")


def _share_a_contact(*lines: Line) -> bool:
    """Compares phone numbers by their last seven digits, as punctuation and area codes come and go."""
    one, other = (
        {c if "@" in c else "".join(filter(str.isdigit, c))[-7:] for c in line.contacts} for line in lines
    )
    return bool(one & other)


def _is_the_same(one: Line, other: Line) -> bool:
    emails = [{contact for contact in line.contacts if "@" in contact} for line in (one, other)]
    if _share_a_contact(one, other):
        return True
    if all(emails) or (one.contacts and other.contacts and not any(emails)):
        return False
    # Without contacts to compare, only a full name marks a repeat: two Pats are likelier than two Pat Lees.
    return " " in one.name


def _list_the_guests(people: list[_Person], roster: Roster) -> None:
    for person, name in zip(people, distinct_names(person.line.name for person in people), strict=True):
        extras = range(1, person.extras + 1)
        names = [name, *(f"Guest {number} of {name}"[:MAX_NAME].rstrip() for number in extras)]
        roster.contacts[name] = sorted(person.line.contacts)
        roster.guests += [Guest(name, person.line.paid) for name in names]
