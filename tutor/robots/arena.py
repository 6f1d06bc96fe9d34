"""`Arena`, whose methods check a pupil's values and return something for a cell to end in."""

from collections import defaultdict
from collections.abc import Sequence
from os import PathLike
from traceback import print_exception

from ...engine import Game, View, make_bot
from ...engine.bots.levels import LEVELS
from ...engine.simulate.own_robots import Robot, check_robots
from ...pages.carriers.relay import Relay
from ...pages.carriers.widget import Stage
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec
from ...templates.files.faults import WordedError, quoted
from ..experiments.numbers import pupils_number
from ..notebook.still import draw_games
from ..progress.store import Progress
from ..screens.session import Materials, Session
from .contests import duel, score_board, seated, tournament, unfinished_text, wins_of
from .in_cells import tell_mishaps
from .names import robot_name
from .notes import Note, note
from .reviewing import review_note
from .widget import robots_stage

_GAMES = range(1, 100_001)
_SEEDS = range(1 << 32)
_ENTRANTS = range(2, 9)  # more do not fit the chart
_EARLY_TURNS = 10


class Arena:
    """A robot is any object with `choose(view)`. `against` is another, or one of our levels. Nothing is saved."""

    def __init__(self, lang: str | None = None, spec: Spec | str | PathLike[str] | None = None) -> None:
        edition = spec if isinstance(spec, Spec) else load_spec(spec)
        self.rules = edition.rules
        self._messages = load_messages(lang, edition)
        self._session, self._relay = Session(Materials(edition, self._messages), Progress(None)), Relay()
        self._wins: dict[object, dict[str, int]] = defaultdict(dict)  # by test, and then by robot
        draw_games(self._session.faces)
        tell_mishaps(self._session.faces)

    def view(self, seed: int = 1) -> View:
        """What seat 0 sees early in a game, where there is something to choose."""
        game = Game.new(self.rules, self.rules.min_players, self._number("seed", seed, _SEEDS))
        views: list[View] = []
        while game.winner is None and len(views) < _EARLY_TURNS:
            if game.offer is None and game.to_move == 0:
                views.append(game.view(0))
            game = game.play(make_bot("medium").choose(game.view(game.to_move)))
        return max(views, key=_interest)

    def test(self, robot: Robot, against: Robot | str = "easy", games: int = 300, seed: int = 0) -> Note:
        """The deals are always the same, so that any change in the result comes from the robot."""
        messages, (robot, rival) = self._messages, self._pair(robot, against)
        tally = duel(self.rules, robot, rival, self._number("games", games, _GAMES), self._number("seed", seed, _SEEDS))
        name, rivals_name, won = robot_name(robot, messages), robot_name(rival, messages), wins_of(tally, 0)
        wins = self._wins[rivals_name, games, seed]
        before, wins[name] = wins.get(name, won), won
        main = messages.text("robots.test.won", robot=name, won=won, games=games, rival=rivals_name)
        change = messages.text(f"robots.test.{'more' if won > before else 'fewer'}", before=before)
        more = self._session.narrator.joined(
            [change if won != before else "", unfinished_text(tally.unfinished, messages)]
        )
        robin = "robin-happy" if won > before or 2 * won > games else "robin"
        return note(messages, robin, main, more, score_board(wins, name, games, messages))

    def watch(self, robot: Robot, against: Robot | str = "easy", seed: int | None = None) -> Stage:
        """A game round by round, with open hands."""
        return self._stage(seated(self.rules, self._pair(robot, against)), False, seed)

    def review(self, robot: Robot, against: Robot | str = "easy", seed: int = 0) -> Note:
        """The turning points of a game that it has lost."""
        robots = seated(self.rules, self._pair(robot, against))
        return review_note(robots, self._number("seed", seed, _SEEDS), self._session.faces)

    def tournament(self, robots: Sequence[Robot], games: int = 100, seed: int = 0) -> Note:
        """Each plays `games` against each of the others."""
        check_robots(robots)
        if len(robots) not in _ENTRANTS:
            limits = {"least": _ENTRANTS[0], "most": _ENTRANTS[-1]}
            raise WordedError(self._messages.text("robots.fault.robots", count=len(robots), **limits))
        games, seed = self._number("games", games, _GAMES), self._number("seed", seed, _SEEDS)
        return tournament(self.rules, robots, games, seed, self._messages)

    def play(self, robot: Robot, seed: int | None = None) -> Stage:
        """The pupil against their robot."""
        others = [make_bot("easy")] * (self.rules.min_players - 2)
        return self._stage([robot, *others], True, seed)

    def _stage(self, robots: Sequence[Robot], has_child: bool, seed: int | None) -> Stage:
        seed = None if seed is None else self._number("seed", seed, _SEEDS)
        return robots_stage(self._session, robots, has_child, seed, self._relay, print_exception)

    def _pair(self, robot: Robot, against: Robot | str) -> list[Robot]:
        if isinstance(against, str) and against not in LEVELS:
            levels = self._messages.listed(f'"{level}"' for level in LEVELS)
            raise WordedError(self._messages.text("robots.fault.against", value=quoted(against), choices=levels))
        pair = [robot, make_bot(against) if isinstance(against, str) else against]
        check_robots(pair)
        return pair

    def _number(self, name: str, value: object, allowed: range) -> int:
        return pupils_number(name, value, allowed, self._messages)


def _interest(view: View) -> tuple[bool, bool, int]:
    """Cards in every hand, and several moves."""
    return all(view.hand_sizes), len(view.legal_moves()) > 2, min(view.hand_sizes)
