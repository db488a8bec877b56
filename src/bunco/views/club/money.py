"""A club's kitty, debts and nights. A member sees her own debts, but not who else is behind."""

from bunco.club.books import Books, Debtor, kitty_cents
from bunco.club.club import Club
from bunco.club.played import Played
from bunco.views.club.meetings import meeting_of
from bunco.views.club.reader import PAGE_LENGTH, Json, Reader
from bunco.words import club as words
from bunco.words.labels import stage_text


def money_view(club: Club, books: Books, reader: Reader) -> Json:
    debtors = [debtor for debtor in books.debtors if _may_see(debtor.person.key, reader)]
    return {
        "kitty_cents": kitty_cents(club, books),
        "owed_cents": sum(debtor.cents for debtor in debtors),
        "debtors": [_debtor(debtor) for debtor in debtors],
        "reminder": words.reminder_text({debtor.person.name: debtor.cents for debtor in debtors}),
        "unreadable": [words.day_text(day) for day in books.unreadable[-PAGE_LENGTH:]],
        "nights": [_night(club, books, night, reader) for night in reversed(books.nights[-reader.length :])],
        "more_nights": len(books.nights) > reader.length,
        "entries": [
            {**vars(entry), "day": words.day_text(entry.day)}
            for entry in reversed(club.kitty[-reader.length :])
        ],
        "more_entries": len(club.kitty) > reader.length,
    }


def _may_see(person: str, reader: Reader) -> bool:
    return reader.role.secretary or person == reader.role.member


def _debtor(debtor: Debtor) -> Json:
    return {
        "person": debtor.person,
        "cents": debtor.cents,
        "oldest": [{**_heading(night), "due": due} for night, due in debtor.debts[:PAGE_LENGTH]],
        "more": len(debtor.debts) > PAGE_LENGTH,
    }


def _heading(night: Played) -> Json:
    buy_in = night.summary.takings.buy_in
    return {"code": night.entry.code, "day": words.day_text(night.day), "buy_in_cents": buy_in}


def _night(club: Club, books: Books, night: Played, reader: Reader) -> Json:
    summary = night.summary
    account = books.accounts[night.entry.code]
    return {
        **_heading(night),
        "summary": stage_text(summary.head_count, summary.phase, summary.round, summary.rounds),
        "finished": summary.finished,
        "has_ties": summary.phase == "prizes",
        "kitty_cents": account.kitty_cents,
        "money": words.account_text(summary.takings, account) if summary.finished else "",
        "dues": [due for due in account.dues if _may_see(due.person.key, reader)],
        "you_run_it": reader.role.runs(meeting_of(club, night)),
        "you_played": reader.role.member in night.records,
    }
