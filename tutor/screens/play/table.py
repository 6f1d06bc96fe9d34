"""A game at one tablet, which goes round if several children play."""

from collections.abc import Callable, Sequence
from typing import Literal

from ....engine import Move
from ....engine.view import view_events
from ....pages.glyphs import glyph
from ....pages.markup import Html, joined
from ....pages.scene import Chore, Scene
from ...table.controls import Controls
from ..furniture import bar_tool, lines, robin_says, tool, top_bar
from ..review.screen import ReviewScreen
from ..review.setting import Setting
from ..session import Session
from ..whereabouts import SLIPS_UNTIL_STUCK, Whereabouts
from .match import DECLINE, Match
from .turn import Drawn, Remark, TurnScreen, with_its_card


class MatchScreen(TurnScreen):
    """`keep` is given the match after each change."""

    def __init__(
        self, session: Session, match: Match, keep: Callable[[Match], None], home: str = "", is_new: bool = False
    ) -> None:
        super().__init__(session, match, ())
        self.home = home
        self._keep = keep
        self._holder: int | None = None  # None while anybody may be looking
        self._is_round_due = is_new  # robots among themselves wait for a tap before each round
        self.review = self._new_review()

    @property
    def _viewer(self) -> int | None:
        children = self.match.setup.children
        return children[0] if len(children) == 1 else self._holder

    @property
    def _onlooker(self) -> int | None:
        return None if self.match.setup.is_shared else self._viewer

    @property
    def _nearest(self) -> int:
        # The seats stay put while the tablet goes round: children remember a card by where it went.
        return self.match.setup.first_child

    @property
    def phase(self) -> str:
        if self.match.game.winner is not None:
            return "won"
        if self.match.waits_for_robots:
            return "watch"
        return "ask" if self._viewer == self.match.game.to_move else "pass"

    def _new_review(self) -> ReviewScreen | None:
        """Once a game with children has ended."""
        record, setup = self.match.record, self.match.setup
        is_due = record.game.winner is not None and setup.children
        saw_hands = setup.open_hands or setup.children == [setup.aided]
        return ReviewScreen(self.session, record, setup.children, saw_hands) if is_due else None

    def whereabouts(self) -> Whereabouts:
        is_struggling = len(self.broken) >= SLIPS_UNTIL_STUCK
        return Whereabouts("play", topic=self.broken[-1] if is_struggling else "", is_struggling=is_struggling)

    def act(self, verb: str, value: str) -> Literal["set-up", "again"] | None:
        self._clear()
        if self.review and self.review.is_open:
            self.review.act(verb, value)
            return None
        match self.phase, verb:
            case "won", "review" if self.review:
                self.review.open()
            case _, "set-up":
                return "set-up"
            case "won", "again":
                return "again"
            case "pass", "here":
                self._holder = self.match.game.to_move
            case "watch", "go-on":
                self._is_round_due = True
            case "ask" | "pass", "undo":
                self._undo()
            case "ask", _:
                self._take_turn(verb, value)
        return None

    def put_down(self) -> None:
        self._holder = None

    def _play(self, move: Move) -> None:
        """Everybody watches it, unless it only leaves a card lying."""
        self._add([move])
        if move != DECLINE or self._holder != self.match.game.to_move:
            self._holder = None

    def _add(self, moves: Sequence[Move]) -> None:
        earlier = len(self.match.played)
        self.match, self._is_round_due = self.match.after(moves), False
        self._to_show = self.match.played[earlier:]
        self.review = self._new_review()
        self._keep(self.match)

    def _undo(self) -> None:
        """Takes back the last move of a child, with the robots' moves after it."""
        if (index := self.match.undoable) is not None:
            undone, self.match = self.match.played[index], self.match.before(index)
            self._keep(self.match)
            if self._holder != self.match.game.to_move:
                self._holder = None
            move, seat = with_its_card(undone.move, undone.before), undone.before.to_move
            words = self.session.text("play.taken_back", move=self._announcer.move(move, seat))
            picture = joined(glyph("undo", "large"), self.session.gallery.spell(self._face(undone.move)))
            self._picked, self._advised, self._remark = None, None, Remark(words, picture=picture)

    def scene(self) -> Scene:
        if self.review and self.review.is_open:
            return self.review.scene(Setting(self._classes, self._drawn, self._signs, self._names))
        draw = {"ask": self._asking, "pass": self._passing, "watch": self._watching, "won": self._won}[self.phase]
        body, talk, said = draw()
        robots_move = self.phase == "watch" and (self._is_round_due or self.match.setup.children)
        chore = Chore(self.match.thinking(), self._add) if robots_move else None
        html, spoken = self._page(self._bar(), body, talk, self.phase), self.narrator.joined(said)
        # Nobody is hurried to take the tablet, or to leave the podium.
        paw = self._paw_in_turn() if self.phase == "ask" else "never"
        return Scene(html, spoken, tuple(self._frames()), chore, paw=paw)

    def _watching(self) -> Drawn:
        session, game = self.session, self.match.game
        lead, main = self.narrator.events(view_events(game.events, self._onlooker)), session.text("play.next_round")
        talk = robin_says(session, "plain", lines(lead, main), [tool(session, "next", "go-on", main=True)])
        return self._drawn(self._table(game, self._onlooker), Controls()), talk, [lead, main]

    def _won(self) -> Drawn:
        session, review = self.session, self.review
        cheer = review.invitation if review else session.text("play.cheer")
        tools = review.tools("again") if review else [tool(session, "again", "again", main=True)]
        return self._victory(cheer, tools, range(self.match.game.players), {})

    def _bar(self) -> Html:
        text = self.session.text
        undo = bar_tool("undo", text("play.undo"), "undo") if self.match.undoable is not None else Html()
        tools = joined(undo, bar_tool("players", text("play.new_game"), "set-up"))
        return top_bar(self.session, text("game.title"), self.home, tools)
