"""A position with something to do or to foresee in it. Every verdict comes from playing it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..cards import held_copy
from ..errors import IllegalMove
from ..events import Event
from ..game import Game
from ..moves import Move

LEARNER = 0
NOBODY = "nobody"
DISCARDS = "discards"
_MOST_OPTIONS = 6


def _seats(game: Game, *kinds: str) -> list[int]:
    """Whom the last move's events of these kinds concern."""
    return [event.seat for event in game.events if event.kind in kinds]


def steps_walked(game: Game, seat: int) -> int:
    return sum(event.steps or 0 for event in game.events if event.seat == seat)


def claims(game: Game) -> Iterator[Game]:
    """The game after each claim that a rival may make on the card on offer."""
    while game.offer is not None:
        if game.to_move != LEARNER and Move("claim") in game.legal_moves():
            yield game.play(Move("claim"))
        game = game.play(Move("decline"))


def _helps_a_rival(game: Game) -> bool:
    return bool(_seats(game, "gift")) or any(seat != LEARNER for seat in _seats(game, "move", "treasure"))


def _pays_a_rival(game: Game) -> bool:
    return any(seat != LEARNER for seat in _seats(game, "treasure"))


# Each goal judges the game after a move, given the games after all legal moves.
GOALS: dict[str, Callable[[Game, list[Game]], bool]] = {
    "collect": lambda after, _: LEARNER in _seats(after, "keep", "claim"),
    "walk": lambda after, _: steps_walked(after, LEARNER) > 0,
    "walk-far": lambda after, every: 0 < steps_walked(after, LEARNER) == max(steps_walked(g, LEARNER) for g in every),
    "treasure": lambda after, _: LEARNER in _seats(after, "treasure"),
    "gang": lambda after, _: LEARNER in _seats(after, "gang"),
    "win": lambda after, _: after.winner == LEARNER,
    "no-rival-treasure": lambda after, _: not any(map(_pays_a_rival, (after, *claims(after)))),
    "no-help": lambda after, _: not _helps_a_rival(after) and not any(claims(after)),
    "no-helpful-gift": lambda after, _: not _helps_a_rival(after),
}
# What each question needs to be told.
ASKS = {
    "steps": ("move",),
    "tile": ("move",),
    "earner": ("move",),
    "winner": ("move",),
    "next": ("move",),
    "turned": ("move",),
    "destination": ("move",),
    "cards": ("seat",),
    "holder": ("robber",),
    "held": ("seat",),
}


class Question(NamedTuple):
    """One of `ASKS`, about the game after `move`. Where `seat` may be absent, it is the one to move."""

    ask: str
    move: Move | None = None
    seat: int | None = None
    robber: str | None = None


class Verdict(NamedTuple):
    """What became of an answer. An illegal move has `broken`, a legal but wrong one the goal that it `missed`."""

    right: bool
    after: Game
    events: tuple[Event, ...] = ()
    broken: str | None = None
    missed: str | None = None


@dataclass(frozen=True)
class Scenario:
    """The learner, in seat 0, watches some moves, then either meets all `goals` with one move or answers `question`."""

    start: Game
    watch: tuple[Move, ...] = ()
    goals: tuple[str, ...] = ()
    question: Question | None = None

    @cached_property
    def game(self) -> Game:
        """The position in which the learner is asked."""
        game = self.start
        for move in self.watch:
            game = game.play(move)
        return game

    @property
    def subject(self) -> int:
        """The seat that the question is about."""
        return self.game.to_move if self.question is None or self.question.seat is None else self.question.seat

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        """Every possible answer: a move's notation, or a number, seat, tile, robber, `NOBODY` or `DISCARDS`."""
        return dict(self._judged_moves() if self.question is None else self._judged_options(self.question))

    @property
    def right_answers(self) -> list[str]:
        return [answer for answer, verdict in self.verdicts.items() if verdict.right]

    @property
    def rules_in_play(self) -> set[str]:
        """The rules that the learner can meet here, by watching, by answering or by breaking them."""
        game = self.game
        met = {event.rule for event in game.history[len(self.start.history) :]}
        for verdict in self.verdicts.values():
            met |= {verdict.broken} if verdict.broken else {event.rule for event in verdict.events}
            if any(event.kind == "gift" and event.card and event.card.crest for event in verdict.events):
                met.add("crest")
            if has_uncashed_gang(verdict.after):
                met.add("gift-gang")
        # No event names these three: they are the frame round every move.
        if self.question is None and game.offer is None:
            met.add("take")
        if self.question is not None and self.question.ask == "next":
            met.add("order")
        if not any((*game.hands, *game.treasures, *game.dogs)):
            met.add("setup")
        return met

    @property
    def plot(self) -> list[object]:
        """What happens here, without names and numbers. Two editions with the same plot teach the same thing."""
        watched = self.game.history[len(self.start.history) :]
        told = [verdict for verdict in self.verdicts.values() if verdict.right or self.question is None]
        outcomes = [(v.right, v.broken, _outline(v.events), has_uncashed_gang(v.after)) for v in told]
        return [_outline(watched), *outcomes]

    def _judged_moves(self) -> Iterator[tuple[str, Verdict]]:
        every = [self.game.play(move) for move in self.game.legal_moves()]
        for move in attempts(self.game):
            try:
                after = self.game.play(move)
            except IllegalMove as error:
                yield str(move), Verdict(False, self.game, broken=error.rule)
            else:
                missed = next((goal for goal in self.goals if not GOALS[goal](after, every)), None)
                yield str(move), Verdict(missed is None, after, after.events, missed=missed)

    def _judged_options(self, question: Question) -> Iterator[tuple[str, Verdict]]:
        after = self.game.play(question.move) if question.move else self.game
        options, right = _options(question, self.subject, self.game, after)
        for option in options:
            yield str(option), Verdict(option in right, after, after.events if question.move else ())


def attempts(game: Game) -> list[Move]:
    """All that a player can try with the cards on the table, legal or not."""
    if game.offer is not None:
        return [Move("claim"), Move("decline")]
    moves = []
    for card in dict.fromkeys(game.face_up):
        moves.append(Move("keep", card))
        moves += [Move("give", card, seat) for seat in range(game.players) if seat != game.to_move]
        if game.rules.may_refuse:
            moves.append(Move("refuse", card))
    return moves


def has_uncashed_gang(game: Game) -> bool:
    """Whether the giver won before the receiver could cash the gang that the gift completed."""
    return any(len(hand) == game.rules.gang_size for hand in game.hands)


def _outline(events: tuple[Event, ...]) -> list[tuple[str, str, int, bool]]:
    # Landing on the castle and passing it are different lessons.
    return [(event.kind, event.rule, event.seat, event.tile == 0) for event in events if event.kind != "reshuffle"]


def _options(question: Question, seat: int, before: Game, after: Game) -> tuple[list[object], list[object]]:
    """What may be answered, and what is right."""
    rules = before.rules
    seats: list[object] = [*range(before.players)]
    match question.ask:
        case "steps":
            return _numbers(steps_walked(after, seat), rules.gang_size)
        case "cards":
            return _numbers(len(after.hands[seat]), rules.gang_size)
        case "turned":
            return _numbers(len(_seats(after, "reveal")), rules.face_up_cards)
        case "tile":
            walks = _near(steps_walked(after, seat), rules.gang_size)
            tiles = [(before.dogs[seat] + steps) % rules.lap for steps in walks]
            return [*dict.fromkeys(tiles)], [after.dogs[seat]]
        case "earner":
            return [*seats, NOBODY], [*_seats(after, "treasure")] or [NOBODY]
        case "winner":
            return [*seats, NOBODY], [*_seats(after, "win")] or [NOBODY]
        case "next":
            return seats, [after.to_move] if after.winner is None else []
        case "destination":
            takers = [e.seat if e.to is None else e.to for e in after.events if e.kind in ("keep", "claim", "gift")]
            # A card that completes a gang goes to both: into the hand, and with the gang to the discards.
            return [*seats, DISCARDS], [*takers] if takers and not _seats(after, "gang") else [*takers, DISCARDS]
        case "holder":
            holders = [other for other, hand in enumerate(after.hands) if held_copy(hand, question.robber or "")]
            return [*seats, NOBODY], [*holders] or [NOBODY]
        case _:
            held = [card.robber for card in after.hands[seat]]
            offered = [*held[: _MOST_OPTIONS - 1], *(robber for robber in rules.cast if robber not in held)]
            return [robber for robber in rules.cast if robber in offered[:_MOST_OPTIONS]], [*held]


def _near(right: int, most: int) -> range:
    least = max(0, min(right + 1, most) - _MOST_OPTIONS + 1)
    return range(least, min(most + 1, least + _MOST_OPTIONS))


def _numbers(right: int, most: int) -> tuple[list[object], list[object]]:
    return [*_near(right, most)], [right]
