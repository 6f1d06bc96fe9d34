"""A puzzle's picture: those parts of the table that its answer depends on, and no others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ....engine import Card, Game, Move
from ....engine.scenarios.scenario import LEARNER
from ....templates.faces.pieces import Faces, dog_picture, fan
from ....templates.graphics.card_shape import CARD_FRAME
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset, Label, Line, Panel, Placed, icon
from ....templates.graphics.pictures import DARK, WHITE
from ...layout.flow import Block, beside, numbered_disc, stack
from ...layout.page import Mark
from ..diagrams import tile_middle
from .puzzles import Puzzle

CAPTION_SIZE = 11
CAPTION_HEIGHT = 4.6
TICK_BOX = 6.5
LETTER_WIDTH = 4.5
_NAME_WIDTH = 23.0
_GAP = 2.5
_PADDING = 1.2
_ARROW = 8.0
_TILE_GAP = 1.0
_WAY_ARROW = 5.5
_CASTLE_FRAME = 1.1  # in line art it would look like any other tile
_DISC = 6.0
_MOST_CARDS_SPREAD = 6  # more than these overlap
_FARTHEST_CASTLE_SHOWN = 8  # in steps
_DECIDED_ON_THE_TRACK = {"tile", "earner", "winner", "treasure", "win", "no-rival-treasure"}
_ACTION_ICONS = {"refuse": "icon-discard", "decline": "icon-no"}


class Figure(NamedTuple):
    width: float
    block: Block


def tick_box(x: float, y: float) -> Panel:
    return Panel(Box(x, y, TICK_BOX, TICK_BOX), WHITE, DARK, 0.8, 0.55)


def _row(figures: Iterable[Figure], gap: float = _PADDING) -> Figure:
    columns, x = [], 0.0
    for figure in figures:
        columns.append((x, figure.block))
        x += figure.width + gap
    return Figure(x - gap, beside(columns))


def _outlined(figure: Figure) -> Figure:
    """A line round a dog and what it owns."""
    box = Box(0, 0, figure.width + 2 * _PADDING, figure.block.height + 2 * _PADDING)
    return Figure(
        box.width, Block(box.height, (Panel(box, None, DARK, 2.5, 0.25), figure.block.at(_PADDING, _PADDING)))
    )


@dataclass(frozen=True)
class Illustration:
    faces: Faces
    puzzle: Puzzle
    card_height: float
    room: float  # the width to fill

    def figure(self) -> Figure:
        """The parts in rows. One part alone may be wider than the room."""
        rows: list[list[Figure]] = []
        for part in (*self._players(), *self._treasures(), *map(self._track, self._walkers())):
            if not rows or _row([*rows[-1], part], _GAP).width > self.room:
                rows.append([])
            rows[-1].append(part)
        laid = [_row(row, _GAP) for row in rows]
        return Figure(max(row.width for row in laid), stack((row.block for row in laid), _GAP))

    def _players(self) -> list[Figure]:
        puzzle, game = self.puzzle, self.puzzle.task.position
        scenario, seats = puzzle.scenario, range(game.players)
        asked = puzzle.moves if scenario.question else []
        if puzzle.lesson.hidden:
            # Paper hides nothing, so the child follows the cards from the hands as they were.
            parts = [self._hand(seat, scenario.start.hands[seat]) for seat in seats]
            earlier = scenario.start
            for number, move in enumerate((*scenario.watch, *asked), 1):
                order = Figure(_DISC, Block(_DISC, numbered_disc(number, Box(0, 0, _DISC, _DISC))))
                parts.append(_row([order, self._move(move, earlier)]))
                earlier = earlier.play(move)
        elif puzzle.task.topic == "next":
            parts = [_row([self._dog(seat), self._icon("icon-arrow")]) for seat in seats]
        else:
            takers = {game.to_move if move.to is None else move.to for move in puzzle.moves}
            if not asked and any(move.action in _ACTION_ICONS for move in puzzle.moves):
                takers = set(seats)  # anybody might claim the card
            parts = [self._move(move, game, with_hand=True) for move in asked]
            about = {"holder": set(seats), "cards": {scenario.subject}, "held": {scenario.subject}}
            # The move that is asked about already shows the hand that takes its card.
            shown = takers if any(move.action not in _ACTION_ICONS for move in asked) else set()
            others = (about.get(puzzle.task.topic, set()) | takers) - shown
            parts += [self._hand(seat, game.hands[seat]) for seat in sorted(others)]
        if puzzle.task.topic == "turned":
            parts.insert(0, self._named(self._robbers(game.face_up), "worksheets.face_up"))
        return parts

    def _move(self, move: Move, game: Game, with_hand: bool = False) -> Figure:
        """The card on its way from one dog to the next, or into a hand."""
        seat, card = game.to_move, game.offer.card if game.offer else move.card
        assert card
        on_its_way = [self._robbers([card]), self._icon("icon-arrow")]
        if move.action in _ACTION_ICONS:
            return _row([self._dog(seat), *on_its_way, self._icon(_ACTION_ICONS[move.action], 2 * _ARROW)])
        taker = seat if move.to is None else move.to
        target = self._hand(taker, game.hands[taker]) if with_hand else self._dog(taker)
        return _row([*([] if move.to is None else [self._dog(seat)]), *on_its_way, target])

    def _treasures(self) -> list[Figure]:
        puzzle, game = self.puzzle, self.puzzle.task.position
        earners = {event.seat for events in puzzle.outcomes for event in events if event.kind == "treasure"}
        parts = []
        if puzzle.is_about_winning or puzzle.task.secrets:
            hopeful = {game.to_move, *earners}
            hopeful |= {move.to for move in puzzle.moves if move.to is not None and puzzle.is_about_a_gang}
            parts = [
                _outlined(_row([self._dog(seat, named=False), self._gold(game.treasures[seat])]))
                for seat in sorted(hopeful)
                if game.treasures[seat]
            ]
        if "draw" in puzzle.task.secrets:
            parts.append(self._named(self._gold(puzzle.task.draws), "worksheets.drawn_next"))
        return parts

    def _walkers(self) -> list[int]:
        """Whose place on the ring matters."""
        puzzle, game = self.puzzle, self.puzzle.task.position
        if puzzle.task.topic == "tile":
            return [puzzle.scenario.subject]
        if not _DECIDED_ON_THE_TRACK & {puzzle.task.topic, *puzzle.scenario.goals}:
            return []
        givers = {game.to_move for move in puzzle.moves if move.action == "give"}
        return sorted(givers | {event.seat for events in puzzle.outcomes for event in events if event.kind == "move"})

    def _track(self, seat: int) -> Figure:
        """The ring laid straight, from the dog's own tile on. If a tile is asked for, the tick boxes are here."""
        puzzle, game = self.puzzle, self.puzzle.task.position
        start, lap = game.dogs[seat], game.rules.lap
        letters = {c.answer: letter for letter, c in puzzle.choices.items()} if puzzle.task.topic == "tile" else {}
        tiles = [(start + step) % lap for step in range(self._steps_shown(seat) + 1)]
        side = min(self.card_height * (1 if letters else 0.8), (self.room + _TILE_GAP) / len(tiles) - _TILE_GAP - 0.01)
        marks: list[Mark] = []
        for step, tile in enumerate(tiles):
            box = Box(step * (side + _TILE_GAP), 0, side, side)
            below = Box.around((box.centre[0], side + CAPTION_HEIGHT / 2 + 0.4), _NAME_WIDTH, CAPTION_HEIGHT)
            marks.append(
                Inset(tile_middle(self.faces, tile, 1), box) if step else Placed(dog_picture(seat), box.inset(0.6))
            )
            marks.append(Panel(box, None, DARK, 0, 0.3))
            if not tile:
                marks.append(Line((*box.corners, *box.corners[:2]), DARK, _CASTLE_FRAME))
                marks.append(Label(self.faces.messages.text("lesson.choice.castle"), below, CAPTION_SIZE))
            if letter := letters.get(str(tile)):
                tick = tick_box(box.centre[0] - TICK_BOX / 2, below.bottom + 0.6)
                name = Box(tick.box.x - LETTER_WIDTH - 0.5, tick.box.y, LETTER_WIDTH, TICK_BOX)
                marks += [tick, Label(letter, name, CAPTION_SIZE)]
        # Which way to walk, under a tile that has no caption.
        marks.append(icon("icon-arrow", (side * (0.5 if start else 1.5), side + CAPTION_HEIGHT / 2 + 0.4), _WAY_ARROW))
        foot = CAPTION_HEIGHT + (1 + TICK_BOX if letters else 0)
        return Figure(len(tiles) * (side + _TILE_GAP) - _TILE_GAP, Block(side + foot, tuple(marks)))

    def _steps_shown(self, seat: int) -> int:
        """Further than the dog will get, so that the track's end gives nothing away."""
        game = self.puzzle.task.position
        if self.puzzle.task.topic == "tile":
            offered = (
                (int(choice.answer) - game.dogs[seat]) % game.rules.lap for choice in self.puzzle.choices.values()
            )
            return max(game.rules.gang_size if game.rules.lap == game.rules.gang_size else 0, *offered)
        walks = [event.steps or 0 for events in self.puzzle.outcomes for event in events if event.seat == seat]
        to_castle = game.rules.lap - game.dogs[seat]
        return max(
            max(walks, default=0) + 1, to_castle if to_castle <= _FARTHEST_CASTLE_SHOWN else game.rules.gang_size
        )

    def _hand(self, seat: int, cards: Sequence[Card]) -> Figure:
        return _outlined(_row([self._dog(seat), *([self._robbers(cards)] if cards else [])]))

    def _dog(self, seat: int, named: bool = True) -> Figure:
        height = self.card_height
        if not named:
            box = Box(0, 0, 0.6 * height, height)
            return Figure(box.width, Block(height, (Placed(dog_picture(seat), box),)))
        box = Box(0, 0, max(_NAME_WIDTH * (1 if seat == LEARNER else 0.7), 0.66 * height), height - CAPTION_HEIGHT)
        name = Label(
            self.puzzle.task.narrator.player(seat), Box(0, box.bottom, box.width, CAPTION_HEIGHT), CAPTION_SIZE
        )
        return Figure(box.width, Block(height, (Placed(dog_picture(seat), box), name)))

    def _icon(self, name: str, size: float = _ARROW) -> Figure:
        return Figure(size, Block(size, (icon(name, (size / 2, size / 2), size),)))

    def _spread(self, cards: list[Face]) -> tuple[float, list[Inset]]:
        width = self.card_height * CARD_FRAME.width / CARD_FRAME.height * 1.03 * min(len(cards), _MOST_CARDS_SPREAD)
        return width, fan(cards, Box(0, 0, width, self.card_height))

    def _robbers(self, cards: Iterable[Card]) -> Figure:
        width, insets = self._spread([self.faces.small_robber(card) for card in cards])
        return Figure(width, Block(self.card_height, tuple(insets)))

    def _gold(self, treasures: Sequence[int]) -> Figure:
        """Treasure cards with a numeral that is large enough to add up."""
        marks: list[Mark] = []
        step = self.card_height * CARD_FRAME.width / CARD_FRAME.height
        for place, bags in enumerate(treasures):
            card = Box(place * step, 0, step, self.card_height)
            marks += fan([self.faces.treasure(bags)], card)
            marks += numbered_disc(bags, Box(card.x + 0.2, 0.2, _DISC, _DISC))
        return Figure(step * len(treasures), Block(self.card_height, tuple(marks)))

    def _named(self, figure: Figure, key: str) -> Figure:
        width, height = max(figure.width, 1.5 * _NAME_WIDTH), figure.block.height
        name = Label(self.faces.messages.text(key), Box(0, height, width, CAPTION_HEIGHT), CAPTION_SIZE)
        return Figure(width, Block(height + CAPTION_HEIGHT, (figure.block.at((width - figure.width) / 2, 0), name)))
