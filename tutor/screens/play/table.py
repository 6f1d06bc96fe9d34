"""A game on the table: a child's turn, the bots' turns, and Robin as the coach."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ....engine import Card, Event, Game, IllegalMove, Move
from ....engine.coach import advise
from ....engine.scenarios.scenario import attempts
from ....templates.course.choices import move_face
from ....templates.edition.narration import Narrator
from ....templates.faces.pictograms import ANY_ROBBER, ARROW, ASK, Pictograms, dog, sentence
from ....templates.graphics.layers import Face
from ...coach_words import advice_text
from ...drawing.glyphs import glyph
from ...drawing.markup import Html, joined
from ...drawing.players import player_picture
from ...drawing.scene import Frame, Paw, Scene
from ...drawing.table.controls import Controls
from ...drawing.table.moment import Table
from ...drawing.table.playback import USUAL_MILLISECONDS, frames
from ...drawing.table.view import table_html
from ..furniture import bar_tool, choice, lines, page, robin_says, robin_tells, tool, top_bar
from ..move_input import move_controls, with_refusal
from ..session import Session
from .match import CHILD, Match, PlayedMove
from .pauses import hand_over, podium


class _Remark(NamedTuple):
    """What Robin says about a tap that made no move."""

    words: str
    mood: str = "plain"
    picture: str = ""
    in_public: str | None = None  # what is said aloud at a shared tablet, if the words would give a secret away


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
        self._refused: tuple[Move, str] | None = None  # with the rule that it broke

    @property
    def narrator(self) -> Narrator:
        return replace(self.session.narrator, you=self.match.viewer)

    @property
    def _onlooker(self) -> int | None:
        """The seat whose secrets everybody present may see and hear."""
        return None if self.match.is_shared else self.match.viewer

    @property
    def _announcer(self) -> Narrator:
        return replace(self.session.narrator, you=self._onlooker)

    @property
    def phase(self) -> str:
        if self.match.game.winner is not None:
            return "won"
        return "pass" if self.match.must_pass else "ask" if self.match.waits_for_child else "watch"

    def act(self, verb: str, value: str) -> None:
        match, game = self.match, self.match.game
        self._to_show, self._remark, self._refused = (), None, None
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
            case "ask" | "pass", "undo":
                self._undo()

    def remark(self, words: str) -> None:
        self._remark = _Remark(words, "hint")

    def _undo(self) -> None:
        if undone := self.match.undo():
            move, seat = _with_its_card(undone.move, undone.before), undone.before.to_move
            words = self.session.text("play.taken_back", move=self._announcer.move(move, seat))
            picture = joined(glyph("undo", "large"), self.session.gallery.spell(self._face(undone.move)))
            self._picked, self._advised, self._remark = None, None, _Remark(words, picture=picture)

    def _coach(self) -> None:
        session, game = self.session, self.match.game
        advice = advise(game.view(game.to_move))
        words, picture = advice_text(advice, session.faces), session.gallery.spell(self._face(advice.move))
        self._picked, self._advised = None, advice.move
        self._remark = _Remark(words, "hint", picture, in_public=session.text("play.look"))

    def _try(self, move: Move) -> None:
        self._picked, session = None, self.session
        try:
            self._to_show, self._advised = [self.match.play(move)], None
        except IllegalMove as error:
            words = self.narrator.joined([session.text("tutor.illegal"), self.narrator.rule(error.rule)])
            picture = session.gallery.spell(Pictograms(session.faces).rule(error.rule))
            self._remark = _Remark(words, "wrong", picture, in_public=session.text("play.look"))
            self._refused = move, error.rule

    def _face(self, move: Move) -> Face:
        game = self.match.game
        return move_face(_with_its_card(move, game), game.to_move, self.session.faces)

    def scene(self) -> Scene:
        draw = {"ask": self._asking, "pass": self._passing, "watch": self._watching, "won": self._won}[self.phase]
        body, talk, said = draw()
        # With a child at the table, the robots move unasked.
        then = "go-on" if self.phase == "watch" and self.match.setup.children else ""
        html, spoken = self._page(self._bar(), body, talk, self.phase), self.narrator.joined(said)
        return Scene(html, spoken, tuple(self._frames()), then, paw=self._paw())

    def _paw(self) -> Paw:
        """Nobody is hurried to take the tablet, or to leave the podium."""
        if self.phase != "ask":
            return "never"
        return "later" if self.match.moves or self._picked or self._remark or self.session.stars else "now"

    def _asking(self) -> tuple[Html, Html, list[str]]:
        session, game, narrator = self.session, self.match.game, self.narrator
        tools = [tool(session, "hint", "hint")]
        if self.match.moves:
            tools.append(tool(session, "watch", "watch"))
        controls = move_controls(game, self._picked, narrator, self._advised)
        if self._refused:
            controls = with_refusal(controls, game, *self._refused)
        card = game.offer.card if game.offer else self._picked
        if game.offer:
            main = session.text("play.offer", card=narrator.card(game.offer.card))
        else:
            main = session.text("tutor.picked", card=narrator.card(card)) if card else session.text("play.your_turn")
        remark = self._remark or (_Remark("") if self._picked else self._news())
        if remark.picture and not game.offer:
            main = ""
        asked = sentence(dog(game.to_move), session.faces.robber(card) if card else ANY_ROBBER, ARROW, ASK)
        words = lines(remark.words, main, remark.picture or session.gallery.spell(asked))
        talk = robin_says(session, remark.mood, words, tools, self._choices() if game.offer else ())
        aloud = remark.in_public if self.match.is_shared and remark.in_public is not None else remark.words
        return self._drawn(self._table(game, self.match.viewer).swept(), controls), talk, [aloud, main]

    def _news(self) -> _Remark:
        """The last move, after the gold that this child drew while the others were looking."""
        match = self.match
        if not match.moves:
            return _Remark(self.session.text("tutor.notebook.aim", **self.narrator.numbers))
        last = match.latest_news
        earlier = (
            event for played in match.missed() for event in played.events if not any(event is each for each in last)
        )
        gold = [event for event in earlier if (event.kind, event.seat) == ("treasure", match.viewer)]
        words = self.narrator.events([*(gold if match.is_shared else ()), *last])
        return _Remark(words, in_public=self._announcer.events(last))

    def _choices(self) -> list[Html]:
        session = self.session
        return [
            choice(
                session, str(move), self._face(move), session.text(f"play.{move.action}"), move == self._advised, not n
            )
            for n, move in enumerate(attempts(self.match.game))
        ]

    def _passing(self) -> tuple[Html, Html, list[str]]:
        session, game = self.session, self.match.game
        remark = self._remark or _Remark(self.narrator.events(self.match.latest_news))
        main = session.text("play.pass", dog=session.messages.dog_name(game.to_move))
        # No button here: a late tap on Skip would land on it, and show the next child's hand.
        talk = robin_says(session, "plain", lines(remark.words, main, remark.picture), [])
        return hand_over(session, game.to_move), talk, [remark.words, main]

    def _watching(self) -> tuple[Html, Html, list[str]]:
        session, game = self.session, self.match.game
        lead, main = self.narrator.events(game.events), session.text("play.next_round")
        talk = robin_says(session, "plain", lines(lead, main), [tool(session, "next", "go-on", main=True)])
        return self._drawn(self._table(game, self._onlooker), Controls()), talk, [lead, main]

    def _won(self) -> tuple[Html, Html, list[str]]:
        session, match = self.session, self.match
        win = match.game.events[-1]
        lost_to_bot = match.setup.children and match.setup.seats[win.seat] != CHILD
        main, lead = self.narrator.event(win), session.text("play.comfort" if lost_to_bot else "play.cheer")
        talk = robin_says(session, "right.verdict", lines(lead, main), [tool(session, "again", "again", main=True)])
        return podium(session, match.game, self.narrator), talk, [main, lead]

    def _table(self, game: Game, viewer: int | None) -> Table:
        # The seats stay put while the tablet goes round: children remember a card by where it went.
        setup = self.match.setup
        return replace(Table.of(game, viewer, setup.open_hands), nearest=setup.first_child)

    def _drawn(self, table: Table, controls: Controls) -> Html:
        bots = {seat: player_picture(player) for seat, player in enumerate(self.match.setup.seats) if player != CHILD}
        return table_html(self.session.faces, self.session.gallery, table, controls, bots)

    def _bar(self) -> Html:
        text = self.session.text
        undo = bar_tool("undo", text("play.undo"), "undo") if self.match.can_undo else Html()
        tools = joined(undo, bar_tool("players", text("play.new_game"), "set-up"))
        return top_bar(self.session, text("game.title"), self.home, tools)

    def _page(self, bar: Html, body: Html, talk: Html, phase: str) -> Html:
        return page(self.session, "match", bar, body, talk, {"data-phase": phase})

    def _frames(self) -> Iterator[Frame]:
        """Moves are for all to watch and hear, so they show only what the onlooker may see."""
        bar = self._bar()

        def draw(table: Table, event: Event | None, caption: str) -> Html:
            return self._page(bar, self._drawn(table, Controls()), robin_tells(self.session, event, caption), "moving")

        for played in self._to_show:
            # One's own move, and a card left lying, hold nothing to remember.
            is_brisk = played.before.to_move == self._onlooker or played.move.action == "decline"
            table = self._table(played.before, self._onlooker)
            for frame in frames(table, played.events, self._announcer, draw, remember=True):
                yield frame._replace(milliseconds=min(frame.milliseconds, USUAL_MILLISECONDS)) if is_brisk else frame


def _with_its_card(move: Move, game: Game) -> Move:
    """Claiming and declining name none."""
    return Move(move.action, game.offer.card) if game.offer else move
