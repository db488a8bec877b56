"""The statements that read and write saved rules. Each runs within its caller's transaction."""

import sqlalchemy as sa

from bunco.store.documents import extras_adapter, read_stored, rules_adapter
from bunco.store.errors import Unreadable
from bunco.store.records import RuleSet, SavedRules
from bunco.store.sql.schema import saved_rules


def select_all(db: sa.Connection, owner: str) -> SavedRules:
    query = sa.select(saved_rules).filter_by(owner=owner).order_by(saved_rules.c.recency.desc(), "name")
    saved = SavedRules()
    for row in db.execute(query).all():
        called = f"The set of rules “{row.name}”"
        try:
            rules = read_stored(rules_adapter(), row.rules, called)
            saved.readable[row.name] = RuleSet(rules, read_stored(extras_adapter(), row.extras, called))
        except Unreadable as error:
            saved.unreadable[row.name] = str(error)
    return saved


def insert(db: sa.Connection, owner: str, name: str, saved: RuleSet, *, as_latest: bool) -> None:
    """Adds a set before all the owner's others, or else after them."""
    recency = saved_rules.c.recency
    beyond = sa.func.max(recency) + 1 if as_latest else sa.func.min(recency) - 1
    row = {
        "owner": owner,
        "name": name,
        "rules": rules_adapter().dump_json(saved.rules).decode(),
        "extras": extras_adapter().dump_json(saved.extras).decode(),
        "recency": db.scalar(sa.select(beyond).where(saved_rules.c.owner == owner)) or 0,
    }
    db.execute(saved_rules.insert(), row)


def delete(db: sa.Connection, owner: str, *names: str) -> None:
    db.execute(saved_rules.delete().filter_by(owner=owner).where(saved_rules.c.name.in_(names)))
