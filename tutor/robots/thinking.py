"""The turns of pupils' robots in a game on the screen."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from ...engine import Move
from ...engine.simulate.own_robots import Mishap, Robot, RobotError, RobotStopped, copy_of, move_of, name_of
from ..screens.play.match import DECLINE, Match

Robots = Mapping[int, Robot]  # by seat


class Step(NamedTuple):
    move: Move
    robots: Robots  # with what they remember after it


class Round(NamedTuple):
    steps: list[Step]
    mishap: Mishap | None = None


def robots_round(match: Match, robots: Robots, takes_new_code: bool) -> Round:
    """Until a child must choose, or once round the table. A copy chooses, so a choice that fails changes nothing."""
    steps: list[Step] = []
    try:
        if takes_new_code:
            robots = {seat: mended(robot) for seat, robot in robots.items()}
        while match.waits_for_robots and (match.setup.children or len(steps) < match.game.players):
            move, seat = DECLINE, match.game.to_move
            if seat in robots:
                robots = {**robots, seat: copy_of(robots[seat])}
                move = move_of(robots[seat], match.game)
            match = match.after([move])
            steps.append(Step(move, robots))
    except (RobotError, RobotStopped) as error:
        return Round(steps, error.mishap)
    except KeyboardInterrupt:  # between two choices
        seat = match.game.to_move
        return Round(
            steps, Mishap("stopped", name_of(robots[seat])) if match.waits_for_robots and seat in robots else None
        )
    return Round(steps)


def mended(robot: Robot) -> Robot:
    """With its memory, and the code that its class has now: running a cell again makes a new class of the same name."""
    old = type(robot)
    latest = getattr(sys.modules.get(old.__module__), old.__qualname__, old)
    if latest is old or not callable(getattr(latest, "choose", None)):
        return robot
    with suppress(Exception):  # its `__init__` may need arguments
        fresh: Robot = latest()
        vars(fresh).update(vars(robot))
        return fresh
    with suppress(TypeError):
        twin = copy(robot)
        twin.__class__ = latest
        return twin
    return robot
