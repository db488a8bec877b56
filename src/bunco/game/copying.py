"""`dataclasses.replace`, several times quicker, for the values that every tap copies.

It skips `__init__`, so it is only for plain dataclasses that check nothing there.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the fields that are passed to this one
else:

    def replace(value, /, **changes):
        copy, state = object.__new__(type(value)), {**value.__dict__, **changes}
        if len(state) > len(fields := value.__dataclass_fields__):
            state = {name: state[name] for name in fields}  # cached properties are left behind
        object.__setattr__(copy, "__dict__", state)
        return copy
