"""A game at one tablet, which goes round if several children play."""

from collections.abc import Sequence

from ....engine import Move
from ...drawing.glyphs import glyph
from ...drawing.markup import Html, joined
from ...drawing.scene import Scene
from ...drawing.table.controls import Controls
from ..furniture import bar_tool, lines, robin_says, tool, top_bar
from ..session import Session
from .match import CHILD, Match, PlayedMove
from .pauses import hand_over, podium
from .turn import Drawn, Remark, TurnScreen, with_its_card


class MatchScreen(TurnScreen):
    """Whoever holds it carries out `set-up` and `again`."""

    def __init__(self, session: Session, match: Match, home: str = "", opening: Sequence[PlayedMove] = ()) -> None:
        super().__init__(session, match, opening)
        self.home = home

    @property
    def _viewer(self) -> int | None:
        return self.match.viewer

    @property
    def _onlooker(self) -> int | None:
        return None if self.match.is_shared else self.match.viewer

    @property
    def _nearest(self) -> int:
        # The seats stay put while the tablet goes round: children remember a card by where it went.
        return self.match.setup.first_child

    @property
    def phase(self) -> str:
        if self.match.game.winner is not None:
            return "won"
        return "pass" if self.match.must_pass else "ask" if self.match.waits_for_child else "watch"

    def act(self, verb: str, value: str) -> None:
        self._clear()
        match self.phase, verb:
            case "pass", "here":
                self.match.hand_over()
            case "watch", "go-on":
                self._to_show = self.match.let_bots_play()
            case "ask" | "pass", "undo":
                self._undo()
            case "ask", _:
                self._take_turn(verb, value)

    def _play(self, move: Move) -> None:
        self._to_show = [self.match.play(move)]

    def _undo(self) -> None:
        if undone := self.match.undo():
            move, seat = with_its_card(undone.move, undone.before), undone.before.to_move
            words = self.session.text("play.taken_back", move=self._announcer.move(move, seat))
            picture = joined(glyph("undo", "large"), self.session.gallery.spell(self._face(undone.move)))
            self._picked, self._advised, self._remark = None, None, Remark(words, picture=picture)

    def scene(self) -> Scene:
        draw = {"ask": self._asking, "pass": self._passing, "watch": self._watching, "won": self._won}[self.phase]
        body, talk, said = draw()
        # With a child at the table, the robots move unasked.
        then = "go-on" if self.phase == "watch" and self.match.setup.children else ""
        html, spoken = self._page(self._bar(), body, talk, self.phase), self.narrator.joined(said)
        # Nobody is hurried to take the tablet, or to leave the podium.
        paw = self._paw_in_turn() if self.phase == "ask" else "never"
        return Scene(html, spoken, tuple(self._frames()), then, paw=paw)

    def _passing(self) -> Drawn:
        session, game = self.session, self.match.game
        remark = self._remark or Remark(self.narrator.events(self.match.latest_news))
        main = session.text("play.pass", dog=session.messages.dog_name(game.to_move))
        # No button here: a late tap on Skip would land on it, and show the next child's hand.
        talk = robin_says(session, "plain", lines(remark.words, main, remark.picture), [])
        return hand_over(session, game.to_move), talk, [remark.words, main]

    def _watching(self) -> Drawn:
        session, game = self.session, self.match.game
        lead, main = self.narrator.events(game.events), session.text("play.next_round")
        talk = robin_says(session, "plain", lines(lead, main), [tool(session, "next", "go-on", main=True)])
        return self._drawn(self._table(game, self._onlooker), Controls()), talk, [lead, main]

    def _won(self) -> Drawn:
        session, match = self.session, self.match
        win = match.game.events[-1]
        lost_to_bot = match.setup.children and match.setup.seats[win.seat] != CHILD
        main, lead = self.narrator.event(win), session.text("play.comfort" if lost_to_bot else "play.cheer")
        talk = robin_says(session, "right.verdict", lines(lead, main), [tool(session, "again", "again", main=True)])
        return podium(session, match.game, self.narrator, range(match.game.players), {}), talk, [main, lead]

    def _bar(self) -> Html:
        text = self.session.text
        undo = bar_tool("undo", text("play.undo"), "undo") if self.match.can_undo else Html()
        tools = joined(undo, bar_tool("players", text("play.new_game"), "set-up"))
        return top_bar(self.session, text("game.title"), self.home, tools)
