"""The ring laid straight, from a dog's own tile on: plain tiles, of which only the castle has a picture."""

import math

from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Line
from ....templates.graphics.pictures import DARK
from ...layout.flow import Block
from ...layout.page import Mark
from .figures import Figure, arrow_lines, captioned, centred_in, tick_box
from .puzzles import Puzzle
from .simple_faces import castle, dog

_DECIDED_ON_THE_TRACK = {"tile", "earner", "winner", "treasure", "win", "no-rival-treasure"}
_FARTHEST_CASTLE_SHOWN = 8  # in steps
_JOINT = 0.24  # of a tile's width, with an arrow in it
_TILE_DEPTH = 0.5  # of its width
_TALLEST_ON_A_TILE = 1.3  # of its width
_TILE_EDGE = 0.5
_ABOVE_TICK_BOX = 2.0


def tracks(faces: Faces, puzzle: Puzzle, size: float, room: float) -> list[Figure]:
    """One for each dog whose place matters. The tiles are smaller than `size` if the room calls for it."""
    return [_track(faces, puzzle, seat, size, room) for seat in _walkers(puzzle)]


def _walkers(puzzle: Puzzle) -> list[int]:
    if puzzle.task.topic == "tile":
        return [puzzle.scenario.subject]
    if not _DECIDED_ON_THE_TRACK & {puzzle.task.topic, *puzzle.scenario.goals}:
        return []
    givers = {puzzle.task.position.to_move for move in puzzle.moves if move.action == "give"}
    return sorted(givers | {event.seat for events in puzzle.outcomes for event in events if event.kind == "move"})


def _track(faces: Faces, puzzle: Puzzle, seat: int, size: float, room: float) -> Figure:
    """If a tile is asked for, the tick boxes are here."""
    game, lang = puzzle.task.position, puzzle.task.narrator.messages.code
    letters = {c.answer: letter for letter, c in puzzle.choices.items()} if puzzle.task.topic == "tile" else {}
    tiles = [(game.dogs[seat] + step) % game.rules.lap for step in range(_steps_shown(puzzle, seat) + 1)]
    tile_widths = len(tiles) * (1 + _JOINT) - _JOINT
    width = min(size, room / tile_widths)
    standing = min(size, width * _TALLEST_ON_A_TILE)
    foot = height = standing + width * _TILE_DEPTH / 4
    marks: list[Mark] = []
    for step, tile in enumerate(tiles):
        box = Box(step * width * (1 + _JOINT), foot - width * _TILE_DEPTH, width, width * _TILE_DEPTH)
        marks.append(_oval(box))
        if not step:
            marks.append(Inset(dog(faces, seat), Box(box.x, 0, width, standing)))
        else:
            marks += arrow_lines((box.x - width * _JOINT + 0.4, box.centre[1]), (box.x - 0.8, box.centre[1]))
            if not tile:
                marks.append(Inset(castle(faces), Box(box.x, standing - width, width, width)))
        if letter := letters.get(str(tile)):
            tick = captioned(tick_box(), letter, lang)
            marks.append(centred_in(width, tick).at(box.x, foot + _ABOVE_TICK_BOX))
            height = foot + _ABOVE_TICK_BOX + tick.height
    return Figure(min(room, width * tile_widths), Block(height, tuple(marks)))


def _oval(box: Box) -> Line:
    """An empty square would be taken for a box to tick."""
    (x, y), angles = box.centre, map(math.radians, range(0, 370, 5))
    points = ((x + math.cos(angle) * box.width / 2, y + math.sin(angle) * box.height / 2) for angle in angles)
    return Line(tuple(points), DARK, _TILE_EDGE)


def _steps_shown(puzzle: Puzzle, seat: int) -> int:
    """Further than the dog will get, so that the track's end gives nothing away."""
    game = puzzle.task.position
    if puzzle.task.topic == "tile":
        offered = ((int(choice.answer) - game.dogs[seat]) % game.rules.lap for choice in puzzle.choices.values())
        return max(game.rules.gang_size if game.rules.lap == game.rules.gang_size else 0, *offered)
    walks = [event.steps or 0 for events in puzzle.outcomes for event in events if event.seat == seat]
    to_castle = game.rules.lap - game.dogs[seat]
    return max(max(walks, default=0) + 1, to_castle if to_castle <= _FARTHEST_CASTLE_SHOWN else game.rules.gang_size)
