"""A game on the table: a child's turn, the bots' turns, and Robin as the coach."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ....engine import Card, Game, IllegalMove, Move
from ....engine.coach import advise
from ....engine.scenarios.scenario import attempts
from ....templates.course.choices import move_face
from ....templates.edition.narration import Narrator
from ....templates.faces.pieces import dog_picture
from ....templates.graphics.pictures import Artwork
from ...coach_words import advice_text
from ...drawing.glyphs import glyph
from ...drawing.markup import Html, button, tag
from ...drawing.playback import USUAL_MILLISECONDS, frames
from ...drawing.scene import Frame, Scene
from ...drawing.table import DISCARDS, PILE, Table
from ...drawing.table_view import Controls, TableView
from ..furniture import lines, robin_says, tool, top_bar
from ..move_input import move_controls, spots_of
from ..session import Session
from .match import CHILD, Match, PlayedMove
from .pauses import hand_over, podium
from .pictures import player_picture


class _Remark(NamedTuple):
    """What Robin says about a tap that made no move."""

    words: str
    mood: str = "plain"
    picture: str = ""


class MatchScreen:
    """Draws only what the match's viewer may see. Whoever holds it carries out `set-up` and `again`."""

    def __init__(self, session: Session, match: Match, home: str = "", opening: Sequence[PlayedMove] = ()) -> None:
        self.session = session
        self.match = match
        self.home = home
        self._to_show = opening
        self._picked: Card | None = None
        self._advised: Move | None = None
        self._remark: _Remark | None = None

    @property
    def narrator(self) -> Narrator:
        return replace(self.session.narrator, you=self.match.viewer)

    @property
    def phase(self) -> str:
        if self.match.game.winner is not None:
            return "won"
        return "pass" if self.match.must_pass else "ask" if self.match.waits_for_child else "watch"

    def act(self, verb: str, value: str) -> None:
        match, game = self.match, self.match.game
        self._to_show, self._remark = (), None
        match self.phase, verb:
            case "pass", "here":
                match.hand_over()
            case "watch", "go-on":
                self._to_show = match.let_bots_play()
            case "ask", "pick" if game.offer is None:
                self._picked = next((card for card in game.face_up if str(card) == value), None)
                if self._advised and self._advised.card != self._picked:
                    self._advised = None
            case "ask", "stray":
                words = self.narrator.rule("take") if value == "pile" else self.session.text("tutor.pick")
                self.remark(words)
            case "ask", "hint":
                self._coach()
            case "ask", "watch":
                self._to_show = match.missed()
            case "ask", "answer":
                for move in attempts(game):
                    if str(move) == value:
                        self._try(move)
            case "ask" | "pass", "undo" if match.can_undo:
                match.undo()
                self._picked, self._advised, self._remark = None, None, _Remark(self.session.text("play.undone"))

    def remark(self, words: str) -> None:
        self._remark = _Remark(words, "hint")

    def _coach(self) -> None:
        game = self.match.game
        advice = advise(game.view(game.to_move))
        self._picked, self._advised = None, advice.move
        self._remark = _Remark(advice_text(advice, self.session.faces), "hint", self._strip(advice.move, "strip"))

    def _try(self, move: Move) -> None:
        self._picked = None
        try:
            self._to_show, self._advised = [self.match.play(move)], None
        except IllegalMove as error:
            words = self.narrator.joined([self.session.text("tutor.illegal"), self.narrator.rule(error.rule)])
            cross = self.session.gallery.show(Artwork("icon-no"), "cross")
            self._remark = _Remark(words, "wrong", tag("span.forbidden", self._strip(move, "strip"), cross))

    def _strip(self, move: Move, classes: str = "") -> Html:
        game = self.match.game
        shown = Move(move.action, game.offer.card) if game.offer else move
        return self.session.gallery.show(move_face(shown, game.to_move, self.session.faces), classes)

    def scene(self) -> Scene:
        draw = {"ask": self._asking, "pass": self._passing, "watch": self._watching, "won": self._won}[self.phase]
        body, talk, said = draw()
        # With a child at the table, the robots move unasked.
        then = "go-on" if self.phase == "watch" and self.match.setup.children else ""
        return Scene(self._page(body, talk, self.phase), self.narrator.joined(said), tuple(self._frames()), then)

    def _asking(self) -> tuple[Html, Html, list[str]]:
        session, game, narrator = self.session, self.match.game, self.narrator
        tools = [tool(session, "hint", "hint")]
        if self.match.moves:
            tools.append(tool(session, "watch", "watch"))
        if game.offer:
            main, picture = session.text("play.offer", card=narrator.card(game.offer.card)), Html()
            controls, choices = Controls(glowing=DISCARDS), self._choices()
        else:
            hinted = spots_of(self._advised, game.to_move) if self._advised else frozenset()
            controls, choices = move_controls(game, self._picked, narrator, hinted), Html()
            main, picture = session.text("play.your_turn"), session.gallery.show(dog_picture(game.to_move), "goal")
        if self._remark:
            remark = self._remark
            if remark.picture:
                main, picture = "", Html() if game.offer else Html(remark.picture)
        elif self._picked:
            remark, main = _Remark(""), session.text("tutor.picked", card=narrator.card(self._picked))
        else:
            remark = _Remark(self._news())
        talk = robin_says(session, remark.mood, lines(remark.words, main, picture), tools, choices)
        return self._drawn(self._table(game).swept(), controls), talk, [remark.words, main]

    def _news(self) -> str:
        """The last move, after the gold that this child drew while the others were looking."""
        match = self.match
        if not match.moves:
            return self.session.text("tutor.notebook.aim", **self.narrator.numbers)
        earlier = [event for turn in match.missed()[:-1] for event in turn.after.events]
        gold = [event for event in earlier if event.kind == "treasure" and event.seat == match.viewer]
        return self.narrator.events([*(gold if len(match.setup.children) > 1 else ()), *match.game.events])

    def _choices(self) -> Html:
        buttons = [
            button(
                "choice.hinted" if move == self._advised else "choice",
                f"answer:{move}",
                self._strip(move),
                tag("span.caption", self.session.text(f"play.{move.action}")),
                focus=index == 0,
            )
            for index, move in enumerate(attempts(self.match.game))
        ]
        return tag("div.choices", *buttons)

    def _passing(self) -> tuple[Html, Html, list[str]]:
        session, game = self.session, self.match.game
        lead = self._remark.words if self._remark else self.narrator.events(game.events)
        main = session.text("play.pass", dog=session.messages.dog_name(game.to_move))
        # No button here: a late tap on Skip would land on it, and show the next child's hand.
        return hand_over(session, game.to_move), robin_says(session, "plain", lines(lead, main), []), [lead, main]

    def _watching(self) -> tuple[Html, Html, list[str]]:
        session, game = self.session, self.match.game
        lead, main = self.narrator.events(game.events), session.text("play.next_round")
        talk = robin_says(session, "plain", lines(lead, main), [tool(session, "next", "go-on", main=True)])
        return self._drawn(self._table(game), Controls()), talk, [lead, main]

    def _won(self) -> tuple[Html, Html, list[str]]:
        session, match = self.session, self.match
        win = match.game.events[-1]
        lost_to_bot = match.setup.children and match.setup.seats[win.seat] != CHILD
        main, lead = self.narrator.event(win), session.text("play.comfort" if lost_to_bot else "play.cheer")
        talk = robin_says(session, "right.verdict", lines(lead, main), [tool(session, "again", "again", main=True)])
        return podium(session, match.game, self.narrator), talk, [main, lead]

    def _table(self, game: Game) -> Table:
        # The seats stay put while the tablet goes round: children remember a card by where it went.
        setup = self.match.setup
        return replace(Table.of(game, self.match.viewer, setup.open_hands), nearest=setup.first_child)

    def _drawn(self, table: Table, controls: Controls) -> Html:
        bots = {seat: player_picture(player) for seat, player in enumerate(self.match.setup.seats) if player != CHILD}
        return TableView(self.session.faces, self.session.gallery, table, controls, bots).html()

    def _page(self, body: Html, talk: Html, phase: str) -> Html:
        text = self.session.text
        buttons = [button("who", "set-up", glyph("players"), text("play.new_game"))]
        if self.match.can_undo:
            buttons.insert(0, button("who", "undo", glyph("undo"), text("play.undo")))
        bar = top_bar(self.session, text("game.title"), self.home, tag("div.bar-tools", *buttons))
        return tag("div.screen.match", bar, body, talk, attributes={"data-phase": phase})

    def _frame(self, table: Table, caption: str) -> Html:
        # At a full table the hands are small, so the card to remember is shown large beside the sentence.
        show = self.session.gallery.show
        card = next((flight.card for flight in table.flights if flight.origin != PILE), None)
        dog = dog_picture(table.to_move if table.walker is None else table.walker)
        picture = show(self.session.faces.robber(card), "small-card.told") if card else show(dog, "goal")
        talk = robin_says(self.session, "plain", lines("", caption, picture), [tool(self.session, "skip", "skip")])
        return self._page(self._drawn(table, Controls()), talk, "moving")

    def _frames(self) -> Iterator[Frame]:
        for before, after in self._to_show:
            # One's own move, and a card left lying, hold nothing to remember.
            is_brisk = before.to_move == self.match.viewer or after.events[0].kind == "decline"
            for frame in frames(self._table(before), after.events, self.narrator, self._frame, remember=True):
                yield frame._replace(milliseconds=min(frame.milliseconds, USUAL_MILLISECONDS)) if is_brisk else frame
