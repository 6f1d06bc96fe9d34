"""Refusing values, and whole sets of rules, that no game can have."""

from collections import Counter

from .errors import PositionError
from .rules import Rules

SWITCHES = ("duplicate_moves", "may_refuse")
_LEAST = {
    "forest_tiles": 1,
    "plain_copies": 0,
    "crest_copies": 0,
    "gang_size": 1,
    "winning_gold": 1,
    "winning_treasures": 1,
    "min_players": 2,  # a card with a coat of arms needs somebody to go to
    "face_up_cards": 1,
}


def check_table(rules: Rules, players: int) -> None:
    """That many players can play by these rules to the end."""
    _check_rules(rules)
    whole_number("players", players, range(rules.min_players, rules.max_players + 1))
    for short in rules.shortages(players):
        raise PositionError(f"rules: {short.name} with {players} players: has {short.has}, needs {short.needs}")


def _check_rules(rules: Rules) -> None:
    if not isinstance(rules, Rules):
        raise PositionError(f"rules: give Rules, such as load_spec().rules, not a {type(rules).__name__}")
    for name, least in _LEAST.items():
        _at_least(f"rules.{name}", getattr(rules, name), least)
    _at_least("rules.max_players", rules.max_players, rules.min_players)
    for name in SWITCHES:
        switch(f"rules.{name}", getattr(rules, name))
    _check_cast(rules.cast)
    _check_treasures(rules.treasures)


def _check_cast(cast: object) -> None:
    if not isinstance(cast, tuple | list) or not all(isinstance(robber, str) and robber for robber in cast):
        raise PositionError(f"rules.cast: give the robbers' ids, like ('fox', 'owl'), not {cast!r}")
    for robber, times in Counter(cast).items():
        if times > 1:
            raise PositionError(f"rules.cast: name each robber once; {robber!r} is there {times} times")


def _check_treasures(treasures: object) -> None:
    if not isinstance(treasures, tuple | list) or not all(map(_is_pair, treasures)):
        raise PositionError(f"rules.treasures: give pairs of bags and cards, like ((1, 7), (2, 7)), not {treasures!r}")
    for index, (bags, cards) in enumerate(treasures):
        _at_least(f"rules.treasures[{index}][0]", bags, 1)
        _at_least(f"rules.treasures[{index}][1]", cards, 0)


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def _at_least(key: str, value: object, least: int) -> None:
    if whole_number(key, value) < least:
        raise PositionError(f"{key}: give a whole number from {least} up, not {value!r}")


def whole_number(key: str, value: object, allowed: range | None = None) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or (allowed is not None and value not in allowed):
        bounds = "" if allowed is None else f" from {allowed.start} to {allowed.stop - 1}"
        raise PositionError(f"{key}: give a whole number{bounds}, not {value!r}")
    return value


def switch(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise PositionError(f"{key}: give true or false, not {value!r}")
    return value
