"""Robots that somebody else has written: asking one for its move, and noting what goes wrong with it."""

import sys
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from traceback import walk_tb
from types import FrameType, ModuleType
from typing import Literal, NamedTuple, Protocol

from ..bots.levels import Bot
from ..errors import NotationError, RobinHoundError
from ..game import Game
from ..moves import Move
from ..turn import broken_rule
from ..view import View

Kind = Literal["no_list", "is_class", "no_choose", "no_copy", "parameters", "error", "no_move", "illegal", "stopped"]
_FOR_PROGRAMMERS: dict[Kind, str] = {
    "no_list": "bots: give a list with one for each seat, not {answer!r}",
    "is_class": "bots: {robot} is a class; give {robot}()",
    "no_choose": "bots: {answer!r} has no choose(view); give an object that has, such as make_bot('easy')",
    "no_copy": "bots: each game gets a copy of {robot}, which cannot be copied ({error})",
    "parameters": "{robot}.choose cannot be called with a view ({error})",
    "error": "{robot}.choose raised {error!r}",
    "no_move": "{robot}.choose returned {answer!r}, which is not a move",
    "illegal": "{robot}.choose returned '{answer}', which breaks the rule {rule!r}",
    "stopped": "{robot}.choose was interrupted",
}


class Robot(Protocol):
    def choose(self, view: View, /) -> Move | str:
        """One of `view.legal_moves()`, or its notation."""


class Line(NamedTuple):
    file: str
    number: int


@dataclass(frozen=True)
class Mishap:
    """What went wrong with a robot, as data. Front ends put it into words."""

    kind: Kind
    robot: str  # its name
    view: View | None = None  # all that it was shown
    line: Line | None = None  # of its own code, where it returned or was last
    answer: object = None  # what it returned, or what was given in its place
    rule: str | None = None
    error: BaseException | None = None

    def __str__(self) -> str:
        return _FOR_PROGRAMMERS[self.kind].format_map(vars(self))


class RobotError(RobinHoundError):
    """Something is no robot, or has made no legal move."""

    def __init__(self, mishap: Mishap) -> None:
        super().__init__(mishap)
        self.mishap = mishap


class RobotStopped(KeyboardInterrupt):
    """An interrupt that came while a robot was choosing. It is no `Exception`, so that it still ends a program."""

    def __init__(self, mishap: Mishap) -> None:
        super().__init__(mishap)
        self.mishap = mishap


def name_of(robot: object) -> str:
    return str(getattr(robot, "__name__", type(robot).__name__))


def check_robots(robots: Sequence[Robot]) -> None:
    if not isinstance(robots, Sequence) or isinstance(robots, str) or not robots:
        raise RobotError(Mishap("no_list", name_of(robots), answer=robots))
    for robot in robots:
        if isinstance(robot, type):
            raise RobotError(Mishap("is_class", name_of(robot)))
        if not callable(getattr(robot, "choose", None)):
            raise RobotError(Mishap("no_choose", name_of(robot), answer=robot))


def copy_for_game(robot: Robot, seed: int) -> Robot:
    """So that nothing passes from one game to the next, or between two seats."""
    if isinstance(robot, Bot):
        # With one seed throughout, it would throw the same dice in every game, and the games would be related.
        return replace(robot, seed=robot.seed + seed)
    return copy_of(robot)


def copy_of(robot: Robot) -> Robot:
    """With all that it remembers. A module, as in `self.dice = random`, is shared."""
    parts = (robot, *getattr(robot, "__dict__", {}).values())
    try:
        twin = deepcopy(robot, {id(part): part for part in parts if isinstance(part, ModuleType)})
        if hasattr(twin, "__dict__"):
            vars(twin).update(deepcopy(_kept_on_the_class(robot)))
    except Exception as error:
        raise RobotError(Mishap("no_copy", name_of(robot), error=error)) from error
    return twin


def _kept_on_the_class(robot: Robot) -> dict[str, object]:
    """A beginner writes `gifts = []` in the class and then `self.gifts.append(…)`, which would outlast the game."""
    inherited = {name: value for owner in reversed(type(robot).__mro__) for name, value in vars(owner).items()}
    names = (name for name in inherited if not name.startswith("__") and name not in vars(robot))
    return {name: inherited[name] for name in names if isinstance(inherited[name], list | dict | set)}


def move_of(robot: Robot, game: Game) -> Move:
    """Its legal move for the seat that is to move. Raises `RobotError` or `RobotStopped`."""
    view = game.view(game.to_move)
    if type(robot) is Bot:
        return robot.choose(view)
    answer, line = _answer(robot, view)
    try:
        # By way of its notation, since one that was put together by hand may hold anything.
        move = Move.parse(str(answer) if isinstance(answer, Move | str) else "")
    except (NotationError, TypeError):
        raise RobotError(Mishap("no_move", name_of(robot), view, line, answer)) from None
    if rule := broken_rule(game, move):
        raise RobotError(Mishap("illegal", name_of(robot), view, line, move, rule))
    return move


def _answer(robot: Robot, view: View) -> tuple[object, Line | None]:
    """What it returns, and from which line. A return leaves no traceback, so the call's frame is caught at once."""
    frames: list[FrameType] = []

    def catch_frame(frame: FrameType, event: str, _argument: object) -> None:
        if event == "call":
            frames.append(frame)
            sys.setprofile(None)

    choose, is_profiled = robot.choose, sys.getprofile() is not None
    try:
        if not is_profiled:
            sys.setprofile(catch_frame)
        try:
            answer = choose(view)
        finally:
            if not is_profiled:
                sys.setprofile(None)
    except KeyboardInterrupt as error:
        raise RobotStopped(Mishap("stopped", name_of(robot), view, _last_own_line(error))) from error
    except (Exception, SystemExit) as error:
        if line := _last_own_line(error):
            raise RobotError(Mishap("error", name_of(robot), view, line, error=error)) from error
        code = getattr(choose, "__code__", None)
        heading = Line(code.co_filename, code.co_firstlineno) if code else None
        raise RobotError(Mishap("parameters", name_of(robot), view, heading, error=error)) from error
    return answer, Line(frames[0].f_code.co_filename, frames[0].f_lineno) if frames else None


def _last_own_line(error: BaseException) -> Line | None:
    """In the module or notebook where `choose` was written, and not in a library that it has called."""
    steps = [(frame, number) for frame, number in walk_tb(error.__traceback__) if frame.f_globals is not globals()]
    own = [
        Line(frame.f_code.co_filename, number) for frame, number in steps if frame.f_globals is steps[0][0].f_globals
    ]
    return own[-1] if own else None
