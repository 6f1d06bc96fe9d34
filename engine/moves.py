"""Moves and their notation."""

import re
from dataclasses import dataclass
from typing import Literal

from .cards import Card
from .errors import NotationError

Action = Literal["keep", "give", "refuse", "claim", "decline"]
_SEAT = re.compile(r"-?[0-9]{1,9}")


@dataclass(frozen=True, slots=True)
class Move:
    """One choice: `keep fox`, `give fox to 2`, `refuse fox`, `claim` or `decline`."""

    action: Action
    card: Card | None = None
    to: int | None = None

    def __str__(self) -> str:
        if self.card is None:
            return self.action
        return f"{self.action} {self.card}" + ("" if self.to is None else f" to {self.to}")

    @classmethod
    def parse(cls, text: str) -> "Move":
        match text.lower().split() if isinstance(text, str) else None:
            case ["keep", card]:
                return cls("keep", Card.parse(card))
            case ["give", card, "to", seat] if _SEAT.fullmatch(seat):
                return cls("give", Card.parse(card), int(seat))
            case ["refuse", card]:
                return cls("refuse", Card.parse(card))
            case ["claim"]:
                return cls("claim")
            case ["decline"]:
                return cls("decline")
        raise NotationError(
            f"{text!r} is not a move; write it like 'keep fox', 'give fox to 2', 'refuse fox', 'claim' or 'decline'"
        )
