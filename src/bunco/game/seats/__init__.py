"""Who sits where, and with whom. Only this package knows a table's shape: see `policy`."""
