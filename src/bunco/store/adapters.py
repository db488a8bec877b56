"""Pydantic's readers and writers of stored shapes, each built when it is first used."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


def lazy_adapter(shape: type[T]) -> Callable[[], TypeAdapter[T]]:
    """Building them all at import would be a tenth of a browser's wait to start."""
    return cache(lambda: TypeAdapter(shape))
