"""One child's seat in a game that others play on their own tablets."""

from collections.abc import Mapping

from ....engine import Move
from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, button, joined, tag
from ....pages.scene import Frame, Scene
from ....templates.faces.pictograms import dog, icon, sentence
from ...screens.furniture import backdrop, lines, page, robin_says, tool, top_bar, worded_tool
from ...screens.play.turn import Drawn, TurnScreen
from ...screens.session import Session
from ...screens.whereabouts import SLIPS_UNTIL_STUCK, Whereabouts
from ...table.controls import Controls
from ..together.attendance import Person
from ..together.school_class import SchoolClass
from ..together.tables import Place
from .badges import ROBOT, badge, sitter, stool, your_dog

_INTRODUCTION_MILLISECONDS = 4000


class SharedGame(TurnScreen):
    """Made anew for each deal. It opens with the moves that its child may have missed."""

    _classes = "match.shared"

    def __init__(
        self, session: Session, school_class: SchoolClass, person: Person, place: Place, has_just_come: bool
    ) -> None:
        """Who `has_just_come` is not told the seat's last move as their own, since a robot may have made it."""
        assert place.table.match is not None
        missed = place.table.match.missed(place.seat)
        of_others = tuple(played for played in missed if played.before.to_move != place.seat)
        super().__init__(session, place.table.match, of_others if has_just_come else missed)
        self.person, self._class, self._place = person, school_class, place
        self._is_leaving = False
        self._is_new_here = has_just_come or of_others == missed

    @property
    def _nearest(self) -> int:
        return self._place.seat

    _viewer = _onlooker = _nearest

    @property
    def _signs(self) -> Mapping[int, Html]:
        children = self._place.table.children.items()
        return {seat: badge(self.session, child.learner) for seat, child in children if child.learner.pictures}

    @property
    def phase(self) -> str:
        if self.match.game.winner is not None:
            return "won"
        if self._is_leaving:
            return "leaving"
        return "ask" if self._place.table.asked == self._place.seat else "wait"

    def whereabouts(self) -> Whereabouts:
        topic = next(reversed(self.broken), "take") if self.phase == "ask" else ""
        return Whereabouts("table", topic=topic, is_struggling=bool(topic) and len(self.broken) >= SLIPS_UNTIL_STUCK)

    def cue(self) -> Cue:
        return Cue(None, (self._class.tables.place_of(self.person), self._is_waiting_in_vain))

    @property
    def _is_waiting_in_vain(self) -> bool:
        mover = self._place.table.children.get(self.match.game.to_move)
        return mover is not None and mover.page not in self._class.attendance.tablets

    def catch_up(self) -> None:
        self._place = self._class.tables.places[self.person.id]
        if match := self._place.table.match:
            self._to_show = (*self._to_show, *match.played[len(self.match.played) :])
            self.match = match

    def clear_frames(self) -> None:
        if self.phase != "leaving":  # which plays none
            self._to_show, self._is_new_here = (), False

    def act(self, verb: str, value: str) -> None:
        match self.phase, verb:
            case "ask" | "wait", "leave":
                self._is_leaving = True
            case "leaving", "back":
                self._is_leaving = False
            case "leaving" | "won", "get-up":
                self._class.tables.get_up(self.person.id)
            case "won", "ready":
                self._class.tables.get_ready(self.person)
            case "ask", _:
                self._clear()
                self._take_turn(verb, value)

    def _play(self, move: Move) -> None:
        self._class.tables.play(self.person, move)

    def scene(self) -> Scene:
        phase = self.phase
        draw = {"ask": self._asking, "wait": self._waiting, "leaving": self._leaving, "won": self._won}[phase]
        body, talk, said = draw()
        html, spoken = self._page(self._bar(), body, talk, phase), self.narrator.joined(said)
        if phase == "leaving":
            return Scene(html, spoken)
        introduction = [self._introduction()] if self._is_new_here else []
        frames = (*introduction, *self._frames())
        return Scene(html, spoken, frames, paw=self._paw_in_turn() if phase == "ask" else "never")

    def _introduction(self) -> Frame:
        """Who plays which dog. A child whom the teacher has seated has seen nothing of it."""
        session, place = self.session, self._place
        words = session.text("together.you_are", dog=session.messages.dog_name(place.seat))
        stools = tag("div.stools", *(stool(session, place, seat) for seat in range(len(place.table.chairs))))
        tools = [tool(session, "next", "skip")]
        talk = robin_says(session, "plain", lines("", words, your_dog(session, place.seat)), tools)
        bar = joined(backdrop(session), self._bar())
        html = page(session, "lobby.menu", bar, stools, talk, {"data-phase": "moving"})
        return Frame(html, _INTRODUCTION_MILLISECONDS, words, needed=True)

    def _waiting(self) -> Drawn:
        session, game = self.session, self.match.game
        name = session.messages.dog_name(game.to_move)
        lead, main = self._news().words, session.text("together.turn_of", dog=name)
        picture = session.gallery.spell(sentence(icon("look"), dog(session.faces, game.to_move)))
        if self._is_waiting_in_vain:
            lead, main = "", session.text("together.away", dog=name)
            absent = session.gallery.spell(dog(session.faces, game.to_move))
            picture = tag("span.beside-each-other", absent, glyph("wait"), glyph("hand"))
        talk = robin_says(session, "waits", lines(lead, main, picture), [])
        return self._drawn(self._table(game, self._viewer).swept(), Controls()), talk, [main]

    def _leaving(self) -> Drawn:
        """Its button is far from the one that led here."""
        session, text = self.session, self.session.text
        option = button("option", "get-up", tag("span.stand-in", glyph("leave"), ROBOT), text("together.get_up"))
        tools = [worded_tool("back", text("play.go_on"), "back", main=True)]
        talk = robin_says(session, "wrong", lines("", text("together.sure")), tools)
        return tag("div.last-chance", option), talk, [text("together.sure")]

    def _won(self) -> Drawn:
        """Only their own gold is turned up, so that nobody comes last."""
        session, (table, own_seat) = self.session, self._place
        is_ready = self._place.chair.is_ready
        tools = [] if is_ready else [tool(session, "again", "ready", main=True)]
        emblems = {
            seat: joined(sitter(session, chair), glyph("tick", "ready") if chair.is_ready else "")
            for seat, chair in enumerate(table.chairs)
        }
        return self._victory(session.text("together.wait" if is_ready else "play.cheer"), tools, [own_seat], emblems)

    def _bar(self) -> Html:
        text = self.session.text
        leave = button(
            "round", "get-up" if self.phase == "won" else "leave", glyph("leave"), label=text("together.get_up")
        )
        title = text("together.table", number=self._place.table.number)
        return top_bar(self.session, title, "" if self.phase == "leaving" else leave)
