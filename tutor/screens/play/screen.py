"""Playing whole games: the set-up, then the table, with every move saved."""

from dataclasses import asdict

from ...drawing.scene import Bookmark, Scene
from ..session import GUEST, Session
from .match import Match, Setup, fresh_seed
from .saved_games import SavedGame
from .setup import SetupScreen
from .table import MatchScreen


class PlayScreen:
    """Opens on the learner's saved game, if there is one. A `seed` counts up with each new game."""

    def __init__(self, session: Session, seed: int | None = None, home: str = "") -> None:
        self.session = session
        self.seed = seed
        self.home = home
        self.saved = SavedGame(session)
        self.screen = self._opening()

    def act(self, verb: str, value: str) -> None:
        if self.saved.learner != self.session.learner and self._follow_learner():
            return
        if self.saved.is_outdated:
            self._catch_up()
            return
        screen, match = self.screen, self.saved.match
        if isinstance(screen, SetupScreen):
            if verb == "start" and screen.may_start(is_confirmed=value == "anew"):
                self._deal(screen.setup, screen.setup.first_child)
            elif verb == "back" and match:
                self.screen = MatchScreen(self.session, match, self.home)
            else:
                screen.act(verb, value)
        elif verb == "set-up":
            screen.match.put_down()
            self.screen = self._setup()
        elif verb == "again" and screen.match.game.winner is not None:
            self._deal(screen.match.setup, (screen.match.first + 1) % screen.match.game.players)
        else:
            moves = list(screen.match.moves)
            screen.act(verb, value)
            if screen.match.moves != moves:
                self.saved.keep(screen.match)

    def scene(self) -> Scene:
        return self.screen.scene()

    def bookmark(self) -> Bookmark:
        """A game needs none: it is saved, and comes back with the hands covered."""
        return {"setup": asdict(self.screen.setup) if isinstance(self.screen, SetupScreen) else None}

    def resume(self, bookmark: Bookmark) -> None:
        if bookmark["setup"]:
            self.screen = self._setup()
            setup, rules = Setup.from_data(bookmark["setup"]), self.session.faces.spec.rules
            if rules.min_players <= len(setup.seats) <= rules.max_players:
                self.screen.setup = setup

    def _opening(self) -> SetupScreen | MatchScreen:
        if self.saved.match:
            return MatchScreen(self.session, self.saved.match, self.home)
        return self._setup()

    def _setup(self) -> SetupScreen:
        notice = self.session.text("play.misfit") if self.saved.misfit else ""
        match = self.saved.match
        setup = match.setup if match else Setup.usual(self.session.faces.spec.rules)
        return SetupScreen(self.session, setup, self.home, notice, can_return=bool(match and match.game.winner is None))

    def _catch_up(self) -> None:
        """The tap was meant for a game that has moved on in another tab, so it only brings up the newer one."""
        self.saved = SavedGame(self.session)
        self.screen = self._opening()
        if isinstance(self.screen, MatchScreen):
            self.screen.remark(self.session.text("play.moved_on"))

    def _follow_learner(self) -> bool:
        """In a notebook, a child signs in after this screen was drawn. True if another screen is now due."""
        before, self.saved = self.saved, SavedGame(self.session)
        if self.saved.match or self.saved.misfit or (before.match and before.learner != GUEST):
            self.screen = self._opening()
            return True
        if before.match:
            self.saved.keep(before.match)
        return False

    def _deal(self, setup: Setup, first: int) -> None:
        if self.seed is None:
            seed = fresh_seed()
        else:
            seed, self.seed = self.seed, self.seed + 1
        match = Match(self.session.faces.spec.rules, setup, seed, first)
        # Robots among themselves wait for a tap before each round, and the first has just come.
        self.screen = MatchScreen(self.session, match, self.home, () if setup.children else match.let_bots_play())
        self.saved.keep(match)
