"""A game on the screen with pupils' robots at the table. It is never saved: the robots end with the kernel."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ...engine.bots.levels import Bot
from ...engine.coach import advise
from ...engine.simulate.own_robots import Mishap, Robot, copy_for_game
from ...pages.markup import Html, tag
from ...pages.scene import Chore, Scene
from ..screens.furniture import bar_tool, lines, robin_says, top_bar, worded_tool
from ..screens.play.match import CHILD, Match, Setup, fresh_seed
from ..screens.play.table import MatchScreen
from ..screens.play.turn import Drawn
from ..screens.session import Session
from ..table.controls import Controls
from ..table.players import OWN_ROBOT
from .mishaps import mishap_words, own_code
from .names import robot_names
from .stop_button import Stoppable
from .thinking import Robots, Round, robots_round


class RobotGames:
    """One game after another. A child who plays has seat 0; without one, all hands lie open."""

    def __init__(self, session: Session, robots: Sequence[Robot], has_child: bool, seed: int | None) -> None:
        self.session = session
        self._robots = dict(enumerate(robots, start=has_child))
        self._seed = seed
        self._stoppable = Stoppable()
        levels = (robot.level if type(robot) is Bot else OWN_ROBOT for robot in robots)
        seats = (CHILD, *levels) if has_child else tuple(levels)
        self._setup = replace(Setup.usual(session.faces.spec.rules), seats=seats, open_hands=not has_child)
        self.screen = self._deal(first=0)

    def act(self, verb: str, value: str) -> None:
        if self.screen.act(verb, value) == "again":
            self.screen = self._deal(self.screen.match.next_first)

    def scene(self) -> Scene:
        return self.screen.scene()

    def _deal(self, first: int) -> "RobotTable":
        seed = fresh_seed() if self._seed is None else self._seed
        self._seed = None if self._seed is None else seed + 1
        match = Match.new(self.session.faces.spec.rules, self._setup, seed, first)
        robots = {seat: copy_for_game(robot, seed) for seat, robot in self._robots.items()}
        return RobotTable(self.session, match, robots, self._stoppable)


class RobotTable(MatchScreen):
    """A robot's mishap halts the game where it is, until the robot is asked again or Robin moves for it."""

    def __init__(self, session: Session, match: Match, robots: Robots, stoppable: Stoppable) -> None:
        super().__init__(session, match, keep=lambda _match: None)
        self.mishap: Mishap | None = None
        self._stoppable = stoppable
        self._takes_new_code = False  # once it has been asked again after a mishap
        self._robot_names = dict(zip(robots, robot_names(list(robots.values()), session.messages), strict=True))
        # By the number of moves made, so that Undo also takes back what the robots remember.
        self._robots_after = {0: robots}

    @property
    def _names(self) -> Mapping[int, str]:
        return self._robot_names

    def act(self, verb: str, value: str) -> Any:
        result, game = None, self.match.game
        if self.mishap is None:
            result = super().act(verb, value)
        elif verb == "ask-again":
            self._clear()
            self.mishap, self._takes_new_code, self._is_round_due = None, True, True
        elif verb == "stand-in":
            self._clear()
            self.mishap = None
            self._add([advise(game.view(game.to_move)).move])
        made = len(self.match.record.moves)
        self._robots_after = {count: robots for count, robots in self._robots_after.items() if count <= made}
        return result

    def scene(self) -> Scene:
        scene = super().scene()
        if self.phase != "watch" or not scene.chore:
            return scene
        if self.mishap:
            return replace(scene, chore=None)
        robots = self._robots_after[max(self._robots_after)]
        work = partial(robots_round, self.match, robots, self._takes_new_code)
        return replace(scene, chore=Chore(partial(self._stoppable.run, work), self._take))

    def _take(self, played: Round) -> None:
        for count, step in enumerate(played.steps, start=len(self.match.record.moves) + 1):
            self._robots_after[count] = step.robots
        self._add([step.move for step in played.steps])
        self.mishap = played.mishap

    def _watching(self) -> Drawn:
        if self.mishap is None:
            return super()._watching()
        session, game = self.session, self.match.game
        happened, remedy = mishap_words(self.mishap, session.faces)
        words = tag("div", lines(remedy, happened), own_code(self.mishap.line, around=0))
        tools = [
            worded_tool("again", session.text("robots.ask_again"), "ask-again", main=True),
            worded_tool("hint", session.text("robots.stand_in"), "stand-in"),
        ]
        # The table as the robot saw it, since its own cards may be the cause.
        table = replace(self._table(game, game.to_move).swept(), you=self._viewer)
        return self._drawn(table, Controls()), robin_says(session, "wrong.verdict", words, tools), [happened, remedy]

    def _bar(self) -> Html:
        """There is no table to set up."""
        can_undo = self.match.undoable is not None and self.mishap is None
        undo = bar_tool("undo", self.session.text("play.undo"), "undo") if can_undo else Html()
        return top_bar(self.session, self.session.text("game.title"), right=undo)
