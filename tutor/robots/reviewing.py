"""Robin's review of a game that a pupil's robot has lost."""

from collections.abc import Sequence

from ...engine.record import Record
from ...engine.review import Point, review
from ...engine.simulate.own_robots import Robot, copy_for_game, move_of
from ...templates.faces.pieces import Faces
from ..notebook.still import pieces_html, view_html
from ..review_words import point_text
from .contests import TURN_CAP
from .names import robot_name
from .notes import Note, note, told

_MOST_GAMES = 20


def review_note(robots: Sequence[Robot], seed: int, faces: Faces) -> Note:
    """Of the first robot. It plays until it loses a game in which there is something to be learned."""
    messages, name = faces.messages, robot_name(robots[0], faces.messages)
    for number in range(_MOST_GAMES):
        record = _played(robots, seed * _MOST_GAMES + number, faces)
        if record.game.winner not in (0, None) and (points := review(record.games[0], record.moves, 0)):
            main = messages.text("robots.review.lost", robot=name, count=len(points))
            more = messages.text("robots.review.you", robot=name, dog=messages.dog_name(0))
            parts = (part for point in points for part in _shown(point, record, faces))
            return note(messages, "robin", main, more, *parts)
    main = messages.text("robots.review.nothing", robot=name, games=_MOST_GAMES)
    return note(messages, "robin-happy", main, messages.text("robots.review.stronger"))


def _played(robots: Sequence[Robot], seed: int, faces: Faces) -> Record:
    players = [copy_for_game(robot, seed) for robot in robots]
    record = Record.new(faces.spec.rules, len(players), seed, first=seed % len(players))
    while record.game.winner is None and len(record.moves) < TURN_CAP:
        record = record.after([move_of(players[record.game.to_move], record.game)])
    return record


def _shown(point: Point, record: Record, faces: Faces) -> list[str | None]:
    text = faces.messages.text
    turn = sum(game.to_move == 0 for game in record.games[: point.index + 1])
    headings = text("robots.review.played"), text("robots.review.better")
    return [
        told("robin-thinking", text("robots.review.move", number=turn), point_text(point, faces, 0)),
        # The others' cards lie open, as the robot had seen them all being taken.
        view_html(record.games[point.index].view(0, open_hands=True), faces),
        pieces_html([point.played, point.better], headings, faces),
    ]
