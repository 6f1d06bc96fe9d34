"""Sharing things out among sheets, rows or strips."""

from collections.abc import Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def batched(items: Sequence[_Item], size: int) -> list[list[_Item]]:
    """The last batch may be smaller."""
    return [list(items[first : first + size]) for first in range(0, len(items), size)]
