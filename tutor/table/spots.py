"""The names of the places on the table that cards fly between, and that can be tapped or marked."""

from ...engine import Card

PILE, DISCARDS, TREASURE_PILE = "pile", "discards", "treasure-pile"


def face_up_spot(card: Card) -> str:
    return f"card-{card}"


def hand_spot(seat: int) -> str:
    return f"hand-{seat}"


def treasure_spot(seat: int) -> str:
    return f"treasures-{seat}"


def dog_spot(seat: int) -> str:
    return f"dog-{seat}"


def tile_spot(tile: int) -> str:
    return f"tile-{tile}"


def held_spot(seat: int, robber: str) -> str:
    return f"held-{seat}-{robber}"


def gap_spot(seat: int) -> str:
    """Where a hand's next card goes."""
    return f"gap-{seat}"
