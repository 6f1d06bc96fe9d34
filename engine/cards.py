"""Robber cards and their notation. A treasure card is just its number of bags."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .errors import NotationError

ROBBER_ID = re.compile(r"\w[\w\u0900-\u0e7f-]*")  # from Devanagari to Thai, vowels are marks, which \w lacks
_CARD = re.compile(rf"({ROBBER_ID.pattern})(\+crest)?")


class Card(NamedTuple):
    """A robber card, written `fox`, or `fox+crest` with a coat of arms."""

    robber: str
    crest: bool = False

    def __str__(self) -> str:
        return f"{self.robber}+crest" if self.crest else self.robber

    @classmethod
    def parse(cls, text: str) -> "Card":
        match = _CARD.fullmatch(text.strip().lower()) if isinstance(text, str) else None
        if match is None:
            raise NotationError(f"{text!r} is not a card; write it like 'fox' or 'fox+crest'")
        return cls(match[1], crest=bool(match[2]))


def held_copy(hand: Iterable[Card], robber: str) -> Card | None:
    """The hand's card of that robber, with or without a coat of arms."""
    for card in hand:
        if card.robber == robber:
            return card
    return None
