"""A puzzle's picture: those parts of the table that its answer depends on, and no others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ....engine import Card, Game, Move
from ....templates.faces.pieces import Faces
from ....templates.graphics.layers import Face, Line
from ....templates.graphics.pictures import DARK
from ...layout.flow import Block, stack
from .figures import (
    Figure,
    arrow,
    captioned,
    centred_in,
    disc,
    one_below_another,
    outlined,
    shown,
    side_by_side,
    wrapped,
)
from .puzzles import Puzzle
from .simple_faces import dog, icon, robber_card, treasure_card, treasure_stack
from .track import tracks

_GAP = 4.0
_CARD_GAP = 1.5
_OUTLINE_ROOM = 4.0
_NAME_HEIGHT = 5.4
_SIGN_HEIGHT = 0.75  # of a card's
_DISC = 8.0
_MOST_TREASURES_SPREAD = 5
_ACTION_ICONS = {"refuse": "icon-discard", "decline": "icon-no"}


@dataclass(frozen=True)
class Illustration:
    faces: Faces
    puzzle: Puzzle
    card_height: float
    room: float  # the width to fill
    may_turn_down: bool = True  # a move that is too wide for one row

    @cached_property
    def rows(self) -> list[Figure]:
        parts = self._recalled() if self.puzzle.lesson.hidden else self._players()
        game, text = self.puzzle.task.position, self.faces.messages.text
        if self.puzzle.task.topic == "turned":
            face_up = side_by_side(map(self._robber, game.face_up))
            parts.insert(0, outlined(self._captioned(face_up, text("worksheets.face_up"))))
        if "draw" in self.puzzle.task.secrets:
            draws = side_by_side(self._card(treasure_card(bags)) for bags in self.puzzle.task.draws)
            parts.append(self._captioned(draws, text("worksheets.drawn_next")))
        return [
            *wrapped(parts, self.room, _GAP),
            *tracks(self.faces, self.puzzle, self.card_height * _SIGN_HEIGHT, self.room),
        ]

    @property
    def is_too_large(self) -> bool:
        """Whether it is wider than the room, or what some player has takes more than one row."""
        if any(row.width > self.room for row in self.rows):
            return True
        hands = self.puzzle.task.position.hands
        return any(len(self._belongings(seat, hands[seat])) > 1 for seat in self._takers)

    @cached_property
    def _takers(self) -> set[int]:
        """Whose hand matters."""
        puzzle, game = self.puzzle, self.puzzle.task.position
        offers_refusal = not puzzle.scenario.question and any(move.action in _ACTION_ICONS for move in puzzle.moves)
        if puzzle.task.topic == "holder" or offers_refusal:  # anybody might claim a refused card
            return set(range(game.players))
        if puzzle.task.topic in ("cards", "held"):
            return {puzzle.scenario.subject}
        if puzzle.task.topic == "next":
            return set()
        return {game.to_move if move.to is None else move.to for move in puzzle.moves}

    @cached_property
    def _hopefuls(self) -> set[int]:
        """Whose treasures matter."""
        puzzle, game = self.puzzle, self.puzzle.task.position
        if not puzzle.is_about_winning and not puzzle.task.secrets:
            return set()
        seats = {game.to_move, *(e.seat for events in puzzle.outcomes for e in events if e.kind == "treasure")}
        seats |= {move.to for move in puzzle.moves if move.to is not None and puzzle.is_about_a_gang}
        return {seat for seat in seats if game.treasures[seat]}

    def _players(self) -> list[Figure]:
        """Each of them once, beside what they have."""
        game, question = self.puzzle.task.position, self.puzzle.scenario.question
        if self.puzzle.task.topic == "next":
            return [side_by_side([self._as_needed(seat), arrow()]) for seat in range(game.players)]
        parts, seats = [], self._takers | self._hopefuls
        if question and (move := question.move):
            parts.append(self._move(move, game, with_belongings=True))
            seats -= {game.to_move, move.to}
        return parts + [self._as_needed(seat) for seat in sorted(seats)]

    def _as_needed(self, seat: int) -> Figure:
        """A dog, with as much of what it has as matters."""
        if seat in self._takers:
            return self._player(seat, self.puzzle.task.position.hands[seat])
        return self._player(seat, ()) if seat in self._hopefuls else self._dog(seat)

    def _recalled(self) -> list[Figure]:
        """Paper hides nothing, so the child follows the cards from the hands as they were."""
        scenario, earlier = self.puzzle.scenario, self.puzzle.scenario.start
        parts = [self._player(seat, hand, with_treasures=False) for seat, hand in enumerate(earlier.hands)]
        for number, move in enumerate((*scenario.watch, *(self.puzzle.moves if scenario.question else ())), 1):
            step = side_by_side([disc(number, _DISC), self._move(move, earlier, with_belongings=False)])
            parts.append(outlined(step))
            earlier = earlier.play(move)
        return parts + [self._player(seat, ()) for seat in sorted(self._hopefuls)]

    def _move(self, move: Move, game: Game, with_belongings: bool) -> Figure:
        """The card on its way from one dog to the next, or into a hand."""
        seat, card = game.to_move, game.offer.card if game.offer else move.card
        assert card
        taker = seat if move.to is None else move.to
        giver = []
        if move.action in _ACTION_ICONS:
            target = shown(icon(_ACTION_ICONS[move.action]), self.card_height * _SIGN_HEIGHT)
        else:
            target = self._player(taker, game.hands[taker]) if with_belongings else self._dog(taker)
        if move.to is not None or move.action in _ACTION_ICONS:
            giver.append(self._as_needed(seat) if with_belongings else self._dog(seat))
        in_a_row = side_by_side([*giver, self._robber(card), arrow(), target])
        if in_a_row.width > self.room and self.may_turn_down:
            return _handed_down(self._robber(card), giver, target)
        return in_a_row

    def _player(self, seat: int, cards: Sequence[Card], with_treasures: bool = True) -> Figure:
        """A line round a dog and what it has."""
        return outlined(one_below_another(self._belongings(seat, cards, with_treasures), _CARD_GAP))

    def _belongings(self, seat: int, cards: Sequence[Card], with_treasures: bool = True) -> list[Figure]:
        parts = [self._dog(seat), *map(self._robber, cards)]
        if with_treasures and seat in self._hopefuls:
            # Or a child would count the treasures with the hand.
            divider = Line(((1.5, 0), (1.5, self.card_height)), DARK, 0.4, (1.2, 1.2))
            parts += [Figure(3, Block(self.card_height, (divider,)))] if cards else []
            parts.append(self._treasures(self.puzzle.task.position.treasures[seat]))
        return wrapped(parts, self.room - _OUTLINE_ROOM, _CARD_GAP, centred=False)

    def _treasures(self, treasures: Sequence[int]) -> Figure:
        """Face down if the next card wins anyway, as their gold then decides nothing."""
        text = self.faces.messages.text
        cards = text("count.treasure_cards", count=len(treasures))
        stacked = self._captioned(self._card(treasure_stack(self.faces, len(treasures))), cards)
        if len(treasures) + 1 >= self.faces.spec.rules.winning_treasures:
            return stacked
        if len(treasures) > _MOST_TREASURES_SPREAD:
            return self._captioned(stacked, text("count.bags", count=sum(treasures)))
        return side_by_side((self._card(treasure_card(bags)) for bags in treasures), _CARD_GAP)

    def _dog(self, seat: int) -> Figure:
        picture = shown(dog(self.faces, seat), self.card_height - _NAME_HEIGHT)
        return self._captioned(picture, self.puzzle.task.narrator.player(seat))

    def _robber(self, card: Card) -> Figure:
        return self._card(robber_card(self.faces, card))

    def _card(self, face: Face) -> Figure:
        return shown(face, self.card_height)

    def _captioned(self, figure: Figure, words: str) -> Figure:
        return captioned(figure, words, self.faces.messages.code)


def _handed_down(card: Figure, giver: Sequence[Figure], target: Figure) -> Figure:
    """For a move that is too wide for one row: the card points down at the dog with which its target begins."""
    top, pointer = side_by_side([card, *giver], _GAP), arrow(9, down=True)
    rows = (top.block, centred_in(card.width, pointer), target.block)
    return Figure(max(top.width, target.width), stack(rows, 0.3))
