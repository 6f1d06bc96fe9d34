"""What one seat sees and does in a game: its turn, the moves that play out, and Robin as the coach."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ....engine import Card, Event, Game, IllegalMove, Move
from ....engine.bots.memory import with_recalled_hands
from ....engine.coach import advise
from ....engine.scenarios.scenario import attempts
from ....engine.view import TableView, View, view_events, view_move
from ....pages.glyphs import glyph
from ....pages.lettering import name_plate
from ....pages.markup import Html, button, tag
from ....pages.scene import Frame, Paw
from ....templates.course.choices import move_face
from ....templates.edition.narration import Narrator
from ....templates.faces.pictograms import ANY_ROBBER, ARROW, ASK, Pictograms, dog, sentence
from ....templates.faces.pieces import DOG_COLORS
from ....templates.graphics.layers import Face
from ...coach_words import advice_text
from ...table.controls import Controls
from ...table.playback import USUAL_MILLISECONDS, frames
from ...table.players import player_picture
from ...table.render import table_html
from ...table.table import Table
from ..furniture import choice, lines, page, robin_says, robin_tells, tool
from ..move_input import move_controls, with_refusal, word_on_picked, word_on_stray
from ..session import Session
from .match import CHILD, Match, PlayedMove
from .podium import podium

Drawn = tuple[Html, Html, list[str]]  # a screen's body, Robin's talk, and what he says aloud


class Remark(NamedTuple):
    """What Robin says about a tap that made no move."""

    words: str
    mood: str = "plain"
    picture: str = ""
    in_public: str | None = None  # what is said aloud at a shared tablet, if the words would give a secret away


class TurnScreen(ABC):
    """Draws only what its viewer may see."""

    _classes = "match"

    def __init__(self, session: Session, match: Match, to_show: Sequence[PlayedMove]) -> None:
        self.session = session
        self.match = match
        self.broken: list[str] = []  # the rules that the viewer has tried to break in this turn
        self._to_show = to_show
        self._picked: Card | None = None
        self._advised: Move | None = None
        self._remark: Remark | None = None
        self._refused: tuple[Move, str] | None = None  # with the rule that it broke

    @property
    @abstractmethod
    def _viewer(self) -> int | None:
        """The seat whose secrets may be on the screen at rest."""

    @property
    @abstractmethod
    def _onlooker(self) -> int | None:
        """The seat whose secrets everybody at this tablet may see and hear."""

    @property
    @abstractmethod
    def _nearest(self) -> int:
        """The seat that is drawn in front."""

    @abstractmethod
    def _bar(self) -> Html: ...

    @abstractmethod
    def _play(self, move: Move) -> None:
        """Raises `IllegalMove`."""

    @property
    def _signs(self) -> Mapping[int, Html]:
        """Of the children, by seat, where they have signed in one by one."""
        return {}

    @property
    def _names(self) -> Mapping[int, str]:
        """Of those among them who have one."""
        return {}

    @property
    def narrator(self) -> Narrator:
        narrator = self.session.narrator
        # The short game is won sooner than the edition's.
        return replace(narrator, spec=replace(narrator.spec, rules=self.match.game.rules), you=self._viewer)

    @property
    def _announcer(self) -> Narrator:
        return replace(self.narrator, you=self._onlooker)

    def remark(self, words: str) -> None:
        self._remark = Remark(words, "hint")

    def _clear(self) -> None:
        """What the last tap has brought up."""
        self._to_show, self._remark, self._refused = (), None, None

    def _take_turn(self, verb: str, value: str) -> None:
        game = self.match.game
        match verb:
            case "pick" if game.offer is None:
                self._picked = next((card for card in game.face_up if str(card) == value), None)
                if self._advised and self._advised.card != self._picked:
                    self._advised = None
            case "stray":
                self.remark(word_on_stray(value, self.narrator))
            case "hint":
                self._coach()
            case "watch":
                self._to_show = self.match.missed(game.to_move)
            case "answer":
                for move in attempts(game):
                    if str(move) == value:
                        self._try(move)

    def _coach(self) -> None:
        session, game = self.session, self.match.game
        advice = advise(game.view(game.to_move))
        words = advice_text(advice, session.faces)
        picture = session.gallery.spell(self._face(advice.move))
        self._picked, self._advised = None, advice.move
        self._remark = Remark(words, "hint", picture, in_public=session.text("play.look"))

    def _try(self, move: Move) -> None:
        session = self.session
        self._picked = None
        try:
            self._play(move)
        except IllegalMove as error:
            words = self.narrator.joined([session.text("tutor.illegal"), self.narrator.rule(error.rule)])
            picture = session.gallery.spell(Pictograms(session.faces).rule(error.rule))
            self._remark = Remark(words, "wrong", picture, in_public=session.text("play.look"))
            self._refused = move, error.rule
            self.broken = [*self.broken[-1:], error.rule]
        else:
            self._advised, self.broken = None, []

    def _face(self, move: Move) -> Face:
        game = self.match.game
        return move_face(with_its_card(move, game), game.to_move, self.session.faces)

    def _paw_in_turn(self) -> Paw:
        return "later" if self.match.played or self._picked or self._remark or self.session.stars else "now"

    def _asking(self) -> Drawn:
        session, game, narrator = self.session, self.match.game, self.narrator
        tools = [tool(session, "hint", "hint")]
        if self.match.played:
            tools.append(tool(session, "watch", "watch"))
        controls = move_controls(game, self._picked, narrator, self._advised)
        if self._refused:
            controls = with_refusal(controls, game, *self._refused)
        card = game.offer.card if game.offer else self._picked
        if game.offer:
            main = session.text("play.offer", card=narrator.card(game.offer.card))
        elif card:
            main = word_on_picked(card, game, narrator)
        else:
            main = session.text("play.your_turn")
        remark = self._remark or (Remark("") if self._picked else self._news())
        if remark.picture and not game.offer:
            main = ""
        asked = sentence(
            dog(session.faces, game.to_move), session.faces.robber(card) if card else ANY_ROBBER, ARROW, ASK
        )
        words = lines(remark.words, main, remark.picture or session.gallery.spell(asked))
        talk = robin_says(session, remark.mood, words, tools, self._choices() if game.offer else ())
        aloud = remark.in_public if self._is_overheard and remark.in_public is not None else remark.words
        return self._drawn(self._table(game, self._viewer).swept(), controls), talk, [aloud, main]

    def _passing(self) -> Drawn:
        """A tablet with the next child's dog on it, as one large button."""
        session, seat = self.session, self.match.game.to_move
        remark = self._remark or Remark(self.narrator.events(view_events(self.match.latest_news, self._onlooker)))
        name = self._names.get(seat) or session.messages.dog_name(seat)
        main = session.text("play.pass", dog=name)
        # No button here: a late tap on Skip would land on it, and show the next child's hand.
        talk = robin_says(session, "plain", lines(remark.words, main, remark.picture), [])
        pet, here = session.gallery.show(session.faces.dog_picture(seat), "pet"), session.text("play.here", dog=name)
        tablet = button("tablet", "here", pet, self._signs.get(seat, ""), tag("span.here", here), focus=True)
        color = {"style": f"--seat:{DOG_COLORS[seat]}"}
        return tag("div.hand-over", glyph("next"), tablet, glyph("back"), attributes=color), talk, [remark.words, main]

    @property
    def _is_overheard(self) -> bool:
        return self._onlooker != self._viewer

    def _news(self) -> Remark:
        """The last move, after the gold that this child drew while the others were looking."""
        match = self.match
        if not match.played and match.setup.short:
            return Remark(self.session.text("short_game.on", cards=self.narrator.numbers["winning_cards"]))
        if not match.played:
            return Remark(self.session.text("tutor.notebook.aim", **self.narrator.numbers))
        last = match.latest_news
        missed = match.missed(match.game.to_move) if self._is_overheard else ()
        earlier = (event for played in missed for event in played.events if not any(event is each for each in last))
        gold = [event for event in earlier if (event.kind, event.seat) == ("treasure", self._viewer)]
        words = self.narrator.events(view_events([*gold, *last], self._viewer))
        return Remark(words, in_public=self._announcer.events(view_events(last, self._onlooker)))

    def _victory(
        self, cheer: str, tools: Sequence[Html], turned_up: Collection[int], emblems: Mapping[int, Html]
    ) -> Drawn:
        """`turned_up` are the seats whose gold is shown. `emblems` say who has played a seat."""
        view = self.match.game.view(None, open_gold=turned_up)
        main = self.narrator.event(view.events[-1])
        talk = robin_says(self.session, "right.verdict", lines(cheer, main), tools)
        return podium(self.session, view, self.narrator, emblems, self._names), talk, [main, cheer]

    def _choices(self) -> list[Html]:
        session = self.session
        choices: list[Html] = []
        for move in attempts(self.match.game):
            words = session.text(f"play.{move.action}")
            is_hinted = move == self._advised
            choices.append(choice(session, str(move), self._face(move), words, is_hinted, is_first=not choices))
        return choices

    def _table(self, game: Game, viewer: int | None) -> Table:
        return Table.of(self._with_aid(game.view(viewer, open_hands=self.match.setup.open_hands)))

    def _has_aid(self, seat: int | None) -> bool:
        setup = self.match.setup
        return seat is not None and seat == setup.aided and not setup.open_hands

    def _with_aid(self, view: TableView) -> TableView:
        return with_recalled_hands(view) if isinstance(view, View) and self._has_aid(view.seat) else view

    def _drawn(self, table: Table, controls: Controls) -> Html:
        table = replace(table, is_recalled=self._has_aid(table.you))
        bots = {seat: player_picture(player) for seat, player in enumerate(self.match.setup.seats) if player != CHILD}
        children = {**self._signs, **{seat: name_plate(name) for seat, name in self._names.items()}}
        return table_html(self.session.faces, self.session.gallery, table, controls, bots, children, self._nearest)

    def _page(self, bar: Html, body: Html, talk: Html, phase: str) -> Html:
        return page(self.session, self._classes, bar, body, talk, {"data-phase": phase})

    def _frames(self) -> Iterator[Frame]:
        """Moves are for all at this tablet to watch and hear, so they show only what the onlooker may see."""
        bar = self._bar()

        def draw(table: Table, event: Event | None, caption: str) -> Html:
            return self._page(bar, self._drawn(table, Controls()), robin_tells(self.session, event, caption), "moving")

        for played in self._to_show:
            # One's own move, and a card left lying, hold nothing to remember.
            is_brisk = played.before.to_move == self._onlooker or played.move.action == "decline"
            move = view_move(played.before, played.events, self._onlooker, self.match.setup.open_hands)
            move = move._replace(before=self._with_aid(move.before))
            for frame in frames(move, self._announcer, draw, remember=True):
                yield frame._replace(milliseconds=min(frame.milliseconds, USUAL_MILLISECONDS)) if is_brisk else frame


def with_its_card(move: Move, game: Game) -> Move:
    """Claiming and declining name none."""
    return Move(move.action, game.offer.card) if game.offer else move
