"""Positions as JSON-ready data, and the checks that keep impossible ones out."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar, get_args

from .cards import Card
from .checks import SWITCHES, check_table, switch, whole_number
from .errors import NotationError, PositionError
from .events import Event, EventKind
from .rules import RULE_IDS, Rules
from .shuffle import Shuffler
from .state import Offer, State

T = TypeVar("T")

FORMAT = 1
REQUIRED_KEYS = ("turn", "face_up", "hands", "dogs", "treasures")
OPTIONAL_KEYS = (
    *("robber_pile", "treasure_pile", "discards"),
    *("format", *SWITCHES, "offer", "shuffle", "history", "last_events"),
)
_DRAWS = range(10_000_000)  # resuming replays the draws, so a wild number must not hang it
_EVENT_NEEDS = {
    "keep": ("card",),
    "gift": ("card", "to"),
    "duplicate": ("card", "to", "cards"),
    "move": ("steps", "tile"),
    "gang": ("cards",),
    "treasure": ("gold",),
    "refuse": ("card",),
    "claim": ("card",),
    "decline": ("card",),
    "reveal": ("card",),
}


def write_position(state: State) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "turn": state.turn,
        "face_up": _written(state.face_up),
        "hands": [_written(hand) for hand in state.hands],
        "dogs": list(state.dogs),
        "treasures": [list(own) for own in state.treasures],
        "robber_pile": _written(state.robber_pile),
        "treasure_pile": list(state.treasure_pile),
        "discards": _written(state.discards),
        "duplicate_moves": state.rules.duplicate_moves,
        "may_refuse": state.rules.may_refuse,
        "offer": state.offer and {"card": str(state.offer.card), "seat": state.offer.seat},
        "shuffle": state.shuffler._asdict(),
        "history": [_written_event(event) for event in state.history],
        "last_events": len(state.events),
    }


def _written(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _written_event(event: Event) -> dict[str, Any]:
    fields = {**event._asdict(), "card": event.card and str(event.card), "cards": _written(event.cards) or None}
    return {name: value for name, value in fields.items() if value is not None}


def read_position(rules: Rules, data: Mapping[str, Any]) -> State:
    data = _table("position", data, REQUIRED_KEYS, OPTIONAL_KEYS)
    if whole_number("format", data.get("format", FORMAT)) != FORMAT:
        raise PositionError(f"format: this release reads format {FORMAT}, not {data['format']}; update Robin Hound")
    rules = replace(
        rules,
        duplicate_moves=switch("duplicate_moves", data.get("duplicate_moves", rules.duplicate_moves)),
        may_refuse=switch("may_refuse", data.get("may_refuse", rules.may_refuse)),
    )
    hands = _each("hands", data["hands"], _cards)
    check_table(rules, len(hands))
    seats = range(len(hands))
    shuffle = _table("shuffle", data.get("shuffle", {"seed": 0}), ("seed",), ("draws",))
    state = State(
        rules=rules,
        turn=whole_number("turn", data["turn"], seats),
        face_up=_cards("face_up", data["face_up"]),
        hands=hands,
        dogs=_each("dogs", data["dogs"], lambda key, tile: whole_number(key, tile, range(rules.lap))),
        treasures=_each("treasures", data["treasures"], _numbers),
        robber_pile=_cards("robber_pile", data.get("robber_pile", [])),
        treasure_pile=_numbers("treasure_pile", data.get("treasure_pile", [])),
        discards=_cards("discards", data.get("discards", [])),
        shuffler=Shuffler(
            whole_number("shuffle.seed", shuffle["seed"]),
            whole_number("shuffle.draws", shuffle.get("draws", 0), _DRAWS),
        ),
        offer=_offer(data.get("offer"), seats),
    )
    if state.offer and state.discards[:1] != (state.offer.card,):
        state = replace(state, discards=(state.offer.card, *state.discards))
    _check_possible(state)
    return _with_history(_with_unnamed_cards(state), data)


def _check_possible(state: State) -> None:
    rules, finished = state.rules, state.winner is not None
    for key, values in (("dogs", state.dogs), ("treasures", state.treasures)):
        if len(values) != state.players:
            raise PositionError(f"{key}: give one entry for each of the {state.players} hands, not {len(values)}")
    winners = [own for own in state.treasures if rules.winning_rule(own)]
    if len(winners) > 1 or any(rules.winning_rule(tuple(sorted(own)[:-1])) for own in winners):
        raise PositionError("treasures: the game stops at the first win, so nobody draws after it")
    for seat, hand in enumerate(state.hands):
        if len({card.robber for card in hand}) < len(hand):
            raise PositionError(f"hands[{seat}]: a hand holds each robber at most once")
    gangs = [hand for hand in state.hands if len(hand) >= rules.gang_size]
    if len(gangs) > (1 if finished else 0) or any(len(hand) > rules.gang_size for hand in gangs):
        raise PositionError(f"hands: {rules.gang_size} robbers are a gang, which is cashed at once")
    full = rules.face_up_cards
    expected = (full - 1,) if state.offer else (full - 1, full) if finished else (full,)
    if len(state.face_up) not in expected:
        raise PositionError(f"face_up: give {expected[-1]} card(s) here, not {len(state.face_up)}")
    if state.offer and (finished or not rules.may_refuse or state.offer.seat == state.turn):
        raise PositionError("offer: it takes may_refuse, an unfinished game, and a seat other than the refuser's")


def _with_unnamed_cards(state: State) -> State:
    in_hands = (card for hand in state.hands for card in hand)
    robbers = _rest(
        "robber", state.rules.robber_deck(), (*state.face_up, *in_hands, *state.robber_pile, *state.discards)
    )
    drawn = (gold for own in state.treasures for gold in own)
    treasures = _rest("treasure", state.rules.treasure_deck(), (*drawn, *state.treasure_pile))
    robbers, shuffler = state.shuffler.shuffled(robbers)
    treasures, shuffler = shuffler.shuffled(treasures)
    return replace(
        state,
        robber_pile=state.robber_pile + robbers,
        treasure_pile=state.treasure_pile + treasures,
        shuffler=shuffler,
    )


def _rest(kind: str, deck: tuple[T, ...], named: tuple[T, ...]) -> tuple[T, ...]:
    for card in Counter(named) - Counter(deck):
        raise PositionError(
            f"the position names the {kind} card '{card}' {named.count(card)} time(s); the game has {deck.count(card)}"
        )
    return tuple((Counter(deck) - Counter(named)).elements())


def _with_history(state: State, data: Mapping[str, Any]) -> State:
    history = _each("history", data.get("history", []), lambda key, event: _event(key, event, state))
    if not history:
        seen = (Event("seen", "setup", seat, cards=hand) for seat, hand in enumerate(state.hands) if hand)
        return replace(state, history=tuple(seen))
    recent = whole_number("last_events", data.get("last_events", 0), range(len(history) + 1))
    return replace(state, history=history, events=history[len(history) - recent :])


def _event(key: str, value: object, state: State) -> Event:
    data = _table(key, value, Event._fields[:3], Event._fields[3:])
    if data["kind"] not in get_args(EventKind) or data["rule"] not in RULE_IDS:
        raise PositionError(f"{key}: no event has the kind {data['kind']!r} and the rule {data['rule']!r}")
    _table(key, data, _EVENT_NEEDS.get(data["kind"], ()), Event._fields)
    seats = range(state.players)

    def number(name: str, allowed: range | None = None) -> int | None:
        return whole_number(f"{key}.{name}", data[name], allowed) if name in data else None

    event = Event(
        data["kind"],
        data["rule"],
        whole_number(f"{key}.seat", data["seat"], seats),
        card=_card(f"{key}.card", data["card"]) if "card" in data else None,
        to=number("to", seats),
        cards=_cards(f"{key}.cards", data.get("cards", [])),
        steps=number("steps", range(1, state.rules.gang_size + 1)),
        tile=number("tile", range(state.rules.lap)),
        gold=number("gold"),
    )
    if event.kind == "duplicate" and len(event.cards) != 2:
        raise PositionError(f"{key}.cards: give the discarded card and the kept one")
    for card in (event.card, *event.cards):
        if card and card.robber not in state.rules.cast:
            raise PositionError(f"{key}: the game has no robber {card.robber!r}")
    return event


def _offer(value: object, seats: range) -> Offer | None:
    if value is None:
        return None
    data = _table("offer", value, ("card", "seat"), ())
    return Offer(_card("offer.card", data["card"]), whole_number("offer.seat", data["seat"], seats))


def _table(key: str, value: object, required: tuple[str, ...], optional: tuple[str, ...]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise PositionError(f"{key}: give a table of keys and values, not {value!r}")
    for name in value:
        if name not in required + optional:
            raise PositionError(f"{key}: unknown key {name!r}; choose from {', '.join(required + optional)}")
    for name in required:
        if name not in value:
            raise PositionError(f"{key}: the key {name!r} is missing")
    return value


def _each(key: str, values: object, read: Callable[[str, Any], T]) -> tuple[T, ...]:
    if not isinstance(values, list | tuple):
        raise PositionError(f"{key}: give a list, not {values!r}")
    return tuple(read(f"{key}[{index}]", value) for index, value in enumerate(values))


def _card(key: str, value: Any) -> Card:
    try:
        return Card.parse(value)
    except NotationError as error:
        raise PositionError(f"{key}: {error}") from None


def _cards(key: str, values: object) -> tuple[Card, ...]:
    return _each(key, values, _card)


def _numbers(key: str, values: object) -> tuple[int, ...]:
    return _each(key, values, whole_number)
