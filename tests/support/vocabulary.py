"""Every field and answer that today's code can store. Run it to list those that no release has."""

from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

from bunco.club.club import Club
from bunco.club.monthly import MonthlyClub
from bunco.files.released_words import RELEASED_WORDS
from bunco.files.vocabulary import answers_in
from bunco.store.records import ClubIdentity, Extras, Logged

# The classes that read what earlier versions stored under these names.
RENAMED = {"MonthlyClub": "Club", "MonthlyMeeting": "Meeting", "MonthlyNight": "ClubNight"}


def words_today():
    """Pairs such as ("Rules", "tie") and ("Rules", "tie=lap")."""
    words = {}
    waiting = [Club, MonthlyClub, ClubIdentity, Logged, Extras]
    while waiting:
        hint = waiting.pop(0)
        waiting += get_args(hint)
        if is_dataclass(hint) and all(owner != hint.__name__ for owner, _ in words):
            hints = get_type_hints(hint)
            for field in fields(hint):
                words[hint.__name__, field.name] = None
                for answer in answers_in(hints[field.name]):
                    words[hint.__name__, f"{field.name}={answer}"] = None
                waiting.append(hints[field.name])
    return list(dict.fromkeys((RENAMED.get(owner, owner), word) for owner, word in words))


def words_released():
    return {
        (owner, word) for version in RELEASED_WORDS for owner in version for word in version[owner].split()
    }


def new_words():
    released = words_released()
    by_owner = {}
    for owner, word in words_today():
        if (owner, word) not in released:
            by_owner.setdefault(owner, []).append(word)
    return {owner: " ".join(words) for owner, words in by_owner.items()}


if __name__ == "__main__":
    print(new_words())
