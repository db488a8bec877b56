"""The total raised, which every screen is shown at the prizes, and the accounts, which only the host sees."""

from typing_extensions import TypedDict

from bunco.game.commands import MoneyKind
from bunco.game.money.accounts import Accounts, accounts_of
from bunco.game.night import Night
from bunco.words.accounts import already_counted, buy_ins_label, notes, verdict


class TotalsView(TypedDict):
    """`raised_cents` is the takings less the prizes and the costs, and is negative for a loss."""

    takings_cents: int
    prizes_cents: int
    costs_cents: int
    raised_cents: int
    so_far: bool


class RaisedView(TotalsView):
    note: str


class MoneyLineView(TypedDict):
    id: str
    kind: MoneyKind
    label: str
    cents: int


class AccountsView(TotalsView):
    buy_ins: str
    buy_ins_cents: int
    owed_cents: int
    lines: list[MoneyLineView]
    verdict: str
    notes: list[str]


def raised_view(night: Night) -> RaisedView:
    accounts = accounts_of(night)
    return {**_totals(accounts), "note": already_counted(accounts, night)}


def accounts_view(night: Night) -> AccountsView:
    accounts = accounts_of(night)
    return {
        **_totals(accounts),
        "buy_ins": buy_ins_label(accounts, night),
        "buy_ins_cents": accounts.buy_ins_cents,
        "owed_cents": accounts.owed_cents,
        "lines": [
            {"id": line.action, "kind": line.kind, "label": line.label, "cents": line.cents}
            for line in night.money_lines
        ],
        "verdict": verdict(accounts, night),
        "notes": notes(accounts, night),
    }


def _totals(accounts: Accounts) -> TotalsView:
    return {
        "takings_cents": accounts.takings_cents,
        "prizes_cents": accounts.prizes_cents,
        "costs_cents": accounts.costs_cents,
        "raised_cents": accounts.raised_cents,
        "so_far": accounts.so_far,
    }
