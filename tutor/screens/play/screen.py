"""Playing whole games: the set-up, then the table, with every move saved."""

from contextlib import suppress
from dataclasses import asdict

from ....pages.scene import Bookmark, Scene
from ..session import GUEST, Session
from ..whereabouts import Whereabouts
from .match import Setup, fresh_seed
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
        match self.screen.act(verb, value):
            case "start":
                self._deal(self.saved.next_setup.first_child)
            case "again" if self.saved.match:
                is_same_table = self.saved.next_setup.seats == self.saved.match.setup.seats
                self._deal(self.saved.match.next_first if is_same_table else self.saved.next_setup.first_child)
            case "back":
                self.screen = self._opening()
            case "set-up":
                self.screen = SetupScreen(self.session, self.saved, self.home)

    def put_down(self) -> None:
        if isinstance(self.screen, MatchScreen):
            self.screen.put_down()

    def scene(self) -> Scene:
        return self.screen.scene()

    def whereabouts(self) -> Whereabouts:
        return self.screen.whereabouts()

    def bookmark(self) -> Bookmark:
        """A game needs none: it is saved, and comes back with the hands covered."""
        if isinstance(self.screen, SetupScreen):
            return {"setup": asdict(self.saved.next_setup)}
        return {"setup": None, "review": self.screen.review and self.screen.review.bookmark()}

    def resume(self, bookmark: Bookmark) -> None:
        if bookmark["setup"]:
            with suppress(ValueError):  # it was for another edition
                self.saved.next_setup = Setup.from_data(bookmark["setup"], self.session.faces.spec.rules)
            self.screen = SetupScreen(self.session, self.saved, self.home)
        elif isinstance(self.screen, MatchScreen) and self.screen.review:
            self.screen.review.resume(bookmark.get("review"))

    def _opening(self) -> SetupScreen | MatchScreen:
        if self.saved.match:
            return MatchScreen(self.session, self.saved.match, self.saved.keep, self.home)
        return SetupScreen(self.session, self.saved, self.home)

    def _catch_up(self) -> None:
        """The tap was meant for a game that has moved on in another tab, so it only brings up the newer one."""
        self.saved = SavedGame(self.session)
        self.screen = self._opening()
        if isinstance(self.screen, MatchScreen):
            self.screen.remark(self.session.text("play.moved_on"))

    def _follow_learner(self) -> bool:
        """In a notebook, a child signs in after this screen was drawn. True if another screen is now due."""
        own = SavedGame(self.session)
        if own.match or own.misfit or (self.saved.match and self.saved.learner != GUEST):
            self.saved = own
            self.screen = self._opening()
            return True
        self.saved.give_to(self.session)
        return False

    def _deal(self, first: int) -> None:
        if self.seed is None:
            seed = fresh_seed()
        else:
            seed, self.seed = self.seed, self.seed + 1
        match = self.saved.deal(self.session.faces.spec.rules, seed, first)
        self.screen = MatchScreen(self.session, match, self.saved.keep, self.home, is_new=True)
