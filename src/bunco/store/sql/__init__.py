"""All of Bunco's SQL. Only `bunco.cli` and `bunco.browser`, which open the database, import from here."""
