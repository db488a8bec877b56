"""House rules that a device has saved to use again."""

from bunco.game.guests.names import checked_name
from bunco.game.rules.house_rules import Rules
from bunco.refusals import NotNow
from bunco.service.storage import Storage
from bunco.store.records import SavedRules

MAX_SAVED_RULES = 20


async def saved_rules(storage: Storage, device: str | None) -> SavedRules:
    return await storage.read(lambda store: store.saved_rules(device)) if device else SavedRules()


async def save_rules(storage: Storage, device: str, name: str, rules: Rules | None) -> None:
    """Keeps rules under a name, or with None forgets that name."""
    name = checked_name(name)
    saved = await saved_rules(storage, device)
    if rules and name in saved.unreadable:  # she cannot see on the form that this name is taken
        raise NotNow(f"{saved.unreadable[name]} Save these rules under another name.")
    if rules and name not in saved.readable and len(saved.readable) >= MAX_SAVED_RULES:
        raise NotNow(f"You have {MAX_SAVED_RULES} sets of rules saved. Forget one first.")
    await storage.write(lambda store: store.save_rules(device, name, rules))
