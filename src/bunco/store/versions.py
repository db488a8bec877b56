"""Which release a database is from, and bringing it up to date."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bunco.store.errors import StoreError


def check_version(db: sa.Connection, name: str) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(_config(db)).walk_revisions()}
    version = MigrationContext.configure(db).get_current_revision()
    if version is None and set(sa.inspect(db).get_table_names()) - {"alembic_version"}:
        raise StoreError(f"{name} is another program’s database, so Bunco has left it alone.")
    if version is not None and version not in known:
        raise StoreError(f"{name} was written by a newer Bunco; upgrade Bunco to open it.")


def upgrade(db: sa.Connection) -> None:
    command.upgrade(_config(db), "head")


def _config(db: sa.Connection) -> Config:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", "bunco.store:migrations")
    return config
