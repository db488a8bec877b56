"""A night's accounts in words, for the host's screen and every download."""

from dataclasses import dataclass

from bunco.game.money.accounts import Accounts, accounts_of
from bunco.game.night import Night
from bunco.words.grammar import listed, money


@dataclass(frozen=True)
class Item:
    label: str
    cents: int


@dataclass(frozen=True)
class Subtotal(Item):
    items: tuple[Item, ...] = ()


@dataclass(frozen=True)
class Statement:
    subtotals: tuple[Subtotal, ...]
    """The takings, the prizes and the costs."""
    total: Item
    """Its amount is negative for a loss."""
    verdict: str
    notes: list[str]


def statement_of(night: Night) -> Statement:
    accounts = accounts_of(night)
    income = [Item(line.label, line.cents) for line in accounts.income]
    if night.settings.buy_in_cents:
        income.insert(0, Item(buy_ins_label(accounts, night), accounts.buy_ins_cents))
    costs = tuple(Item(line.label, line.cents) for line in accounts.costs)
    subtotals = (
        Subtotal("Takings", accounts.takings_cents, tuple(income)),
        Subtotal("Prizes", accounts.prizes_cents),
        Subtotal("Costs", accounts.costs_cents, costs),
    )
    total = Item(total_label(accounts), accounts.raised_cents)
    return Statement(subtotals, total, verdict(accounts, night), notes(accounts, night))


def signed(cents: int) -> str:
    """
    >>> signed(-1450), signed(1400)
    ('−$14.50', '$14')
    """  # noqa: RUF002 - a true minus sign
    return f"\N{MINUS SIGN}{money(-cents)}" if cents < 0 else money(cents)


def buy_ins_label(accounts: Accounts, night: Night) -> str:
    return f"Buy-ins, {accounts.paying:,} at {money(night.settings.buy_in_cents)}"


def total_label(accounts: Accounts) -> str:
    return "Total raised so far" if accounts.so_far else "Total raised"


def verdict(accounts: Accounts, night: Night) -> str:
    amount = money(abs(accounts.raised_cents))
    if accounts.raised_cents < 0:
        loss = "So far the night is making a loss" if accounts.so_far else "The night made a loss"
        return f"{loss}: the prizes and costs come to {amount} more than the takings."
    if accounts.so_far:
        return f"We have raised {amount} so far."
    # Bunco knows whom the part kept back is for, but not the rest.
    is_the_charitys = night.settings.kept_for == "charity" and 0 < night.kept_cents == accounts.raised_cents
    return f"We raised {amount} for the charity." if is_the_charitys else f"We raised {amount}."


def already_counted(accounts: Accounts, night: Night) -> str:
    """Says that the sums which a host may have seen elsewhere are in the total, and not on top of it."""
    left_over = 0 if accounts.so_far or not night.pot_cents else night.left_over_cents
    parts = [
        (night.kept_cents, f"of buy-ins kept back for the {night.settings.kept_for}"),
        (left_over, "left over from the pot"),
    ]
    named = [f"the {money(cents)} {words}" for cents, words in parts if cents]
    return f"The total already counts {listed(named)}." if named else ""


def notes(accounts: Accounts, night: Night) -> list[str]:
    sentences = [
        (accounts.set_aside_cents, "{} is set aside for prizes still to be decided."),
        (accounts.owed_cents, "{} of buy-ins is still owed, and is not counted."),
    ]
    counted = already_counted(accounts, night)
    amounts = (words.format(money(cents)) for cents, words in sentences if cents)
    return [*filter(None, [counted]), *after_the_prizes(accounts), *amounts]


def after_the_prizes(accounts: Accounts) -> list[str]:
    """Says why the buy-ins that were paid are not those that the prizes were worked out from."""
    sentences = [
        (accounts.paid_late_cents, "{} of buy-ins was paid after the prizes, and is not in the pot."),
        (accounts.never_paid_cents, "The prizes were worked out with {} of buy-ins that was not paid."),
    ]
    return [words.format(money(cents)) for cents, words in sentences if cents]
