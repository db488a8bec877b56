"""What the owner is told, or asked, when a file has been saved or opened."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from bunco.club.club import Club, same_name
from bunco.service.saved_rules import MAX_SAVED_RULES
from bunco.service.transfer.clubs import Arrival, ClubOutcome, Links, Pair, Question
from bunco.service.transfer.contents import Contents
from bunco.service.transfer.nights import NightOutcome, PlacedNight
from bunco.service.transfer.opening import Opened
from bunco.words.club import day_text
from bunco.words.grammar import count, listed, money

MAX_NAMED = 10

_ONE_NIGHT: dict[NightOutcome, str] = {
    "added": "The night has been added, with the code {code}. You are its host.",
    "same": "That night is already here, just as it is in the file. Nothing was added.",
    "behind": "That night is already here, and has gone further than the file. Nothing was added.",
    "continued": "That night was already here. It is now up to date with the file.",
    "diverged": (
        "That night was played on in two places, and the two do not match. The one here is unchanged."
        " The file’s has been added as a separate night, with the code {code}."
    ),
}
_CLUB: dict[ClubOutcome, str] = {
    "added": "The club {name} has been added. You are its secretary.",
    "same": "The club {name} is already here.",
    "file": "The club {name} now matches the file.",
    "here": "The club {name} keeps the records that it had here.",
    "both": "You now have both clubs. The file’s is called {name}.",
}
_LINKS: dict[Links, str] = {
    "kept": " Its members’ links are kept, and work if Bunco has the same web address as before.",
    "none": "",
    "new": " Its members need new links.",
    "code_taken": (
        " Its old address belongs to a club that is here already, and that club has not been touched."
        " This one has a new address, so its members need new links."
    ),
}
_CLUB_PARTS = {
    "name": "names",
    "terms": "settings",
    "members": "members’ details",
    "members_ever": "members’ details",
    "rota": "turns to host",
    "rota_turn": "turns to host",
    "next_turn": "dates or answers",
    "planned_to": "dates or answers",
    "meetings": "dates or answers",
    "nights": "nights",
    "kitty": "kitty",
}


def saved_note(nights: int, clubs: int, rules: int, cards: int, left_out: Sequence[str]) -> str:
    """Says what a saved copy holds, and what it lacks.

    >>> saved_note(2, 1, 0, 0, ["night BCDFGH"])
    'The copy holds 2 nights and 1 club. Left out, because it could not be read: night BCDFGH.'
    """
    held = [
        count(number, *names)
        for number, names in (
            (nights, ["night"]),
            (clubs, ["club"]),
            (rules, ["set of rules", "sets of rules"]),
            (cards, ["score card"]),
        )
        if number
    ]
    return " ".join([f"The copy holds {listed(held) if held else 'nothing yet'}.", *_unreadable(left_out)])


def opened_view(opened: Opened, contents: Contents, *, one_device: bool) -> dict[str, object]:
    if opened.questions:
        return {"questions": [_question(question) for question in opened.questions]}
    nothing_found = [] if contents.cards else ["There are no nights or clubs in that file."]
    return {
        "questions": [],
        "said": list(_outcomes(opened, contents, one_device)) or nothing_found,
        "warnings": list(_warnings(opened, contents)),
        "links": _links(opened)[:MAX_NAMED],
        "nights": [asdict(night) for night in opened.nights],
        "clubs": [{"code": club.code, "name": club.name, "outcome": club.outcome} for club in opened.clubs],
        "cards": contents.cards,
    }


def figures(club: Club) -> str:
    return f"{count(len(club.nights), 'night')}, {count(len(club.of_kind('member')), 'member')}"


def _question(question: Question) -> dict[str, str]:
    if isinstance(question, Arrival):
        return {"about": "links", "club": question.code, "name": question.name}
    return _which_version(question)


def _which_version(pair: Pair) -> dict[str, str]:
    parts = dict.fromkeys(_CLUB_PARTS.get(field, "records") for field in pair.differences)
    return {
        "about": "versions",
        "club": pair.here.code,
        "name": pair.here.club.name,
        "here": _described(pair.here.club, pair.file, {here: file for file, here in pair.nights.items()}),
        "file": _described(pair.file, pair.here.club, pair.nights),
        "differences": f"They differ in their {listed(parts)}.",
    }


def _described(club: Club, other: Club, shared: Mapping[str, str]) -> str:
    """Describes a club, and what would be lost by choosing `other`.

    `shared` maps the code of each night that they agree on to its code in `other`.
    """
    own = list(_only_in(club, other, shared))
    return f"{figures(club)}." + (f" Only this one has: {_listed_briefly(own)}." if own else "")


def _only_in(club: Club, other: Club, shared: Mapping[str, str]) -> Iterator[str]:
    if club.name != other.name:
        yield f"the name “{club.name}”"
    theirs = {night.code: night for night in other.nights}
    rival_days = {theirs[code].day for code in theirs.keys() - shared.values()}
    for night in club.nights:
        day = day_text(night.day)
        if night.code not in shared:
            yield f"its own scores for {day}" if night.day in rival_days else f"the night of {day}"
        elif debts := night.settled.items() - theirs[shared[night.code]].settled.items():
            yield f"{count(len(debts), 'debt')} settled for {day}"
    entries = set(other.kitty)
    for entry in club.kitty:
        if entry not in entries:
            way = "into" if entry.cents > 0 else "out of"
            yield f"{money(abs(entry.cents))} {way} the kitty" + (f" ({entry.note})" if entry.note else "")
    names = {same_name(member.name) for member in other.members}
    yield from (member.name for member in club.members if same_name(member.name) not in names)


def _outcomes(opened: Opened, contents: Contents, one_device: bool) -> Iterator[str]:
    for club in opened.clubs:
        links = _LINKS[club.links] if club.outcome == "added" and not one_device else ""
        yield _CLUB[club.outcome].format(name=club.name) + links
    if night := _only_night(opened):
        yield _ONE_NIGHT[night.outcome].format(code=night.code)
    else:
        yield from _many_nights(opened.nights)
    if opened.rules_added:
        yield f"Added to your saved rules: {_listed_briefly(opened.rules_added)}."
    elif contents.rules and not opened.rules_without_room:
        yield "Your saved rules were already here."


def _many_nights(nights: Sequence[PlacedNight]) -> Iterator[str]:
    outcomes = Counter(night.outcome for night in nights)
    for number, what in (
        (outcomes["added"], "added"),
        (outcomes["continued"], "brought up to date"),
        (outcomes["same"] + outcomes["behind"], "already here"),
    ):
        if number:
            yield f"{count(number, 'night was', 'nights were')} {what}."
    if codes := [night.code for night in nights if night.outcome == "diverged"]:
        yield (
            f"{count(len(codes), 'night was', 'nights were')} played on in two places, and the two do not"
            f" match. Both are kept. Added separately from the file: {_listed_briefly(codes)}."
        )


def _warnings(opened: Opened, contents: Contents) -> Iterator[str]:
    yield from _unreadable(contents.left_out)
    if opened.rules_without_room:
        yield (
            f"You can keep {MAX_SAVED_RULES} sets of rules, so there was no room for"
            f" {_listed_briefly(opened.rules_without_room)}. Forget some, and open the file again."
        )


def _unreadable(left_out: Sequence[str]) -> Iterator[str]:
    if left_out:
        subject = "it" if len(left_out) == 1 else "they"
        yield f"Left out, because {subject} could not be read: {_listed_briefly(left_out)}."


def _links(opened: Opened) -> list[dict[str, str]]:
    if night := _only_night(opened):
        return [{"label": "Go to the night", "path": f"/{night.code}/host"}]
    clubs = [{"label": f"Go to {club.name}", "path": f"/club/{club.code}"} for club in opened.clubs]
    return clubs + [
        {"label": f"Go to night {night.code}", "path": f"/{night.code}/host"}
        for night in opened.nights
        if night.outcome in ("continued", "diverged")
    ]


def _only_night(opened: Opened) -> PlacedNight | None:
    return opened.nights[0] if len(opened.nights) == 1 and not opened.clubs else None


def _listed_briefly(names: Sequence[str]) -> str:
    more = len(names) - MAX_NAMED
    return listed([*names[:MAX_NAMED], f"{more:,} more"] if more > 0 else names)
