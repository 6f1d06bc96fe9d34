"""The seats of one tablet in a game that others play on theirs. Between several children, it goes round."""

from collections.abc import Mapping, Sequence

from ....engine import Move
from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, button, joined, tag
from ....pages.scene import Frame, Scene
from ....templates.faces.pictograms import dog, icon, sentence
from ...screens.furniture import backdrop, lines, page, robin_says, tool, top_bar, worded_tool
from ...screens.play.turn import Drawn, TurnScreen
from ...screens.review.screen import ReviewScreen
from ...screens.review.setting import Setting
from ...screens.session import Session
from ...screens.signs import badge, name_of, nickname_of, nickname_tag
from ...screens.whereabouts import SLIPS_UNTIL_STUCK, Whereabouts
from ...table.controls import Controls
from ..together.attendance import Person
from ..together.school_class import SchoolClass
from ..together.tables import Table
from .badges import ROBOT, sitter, stool, your_dogs

_INTRODUCTION_MILLISECONDS = 4000


class SharedGame(TurnScreen):
    """Made anew for each deal, and when a partner comes or goes. It opens with the moves that may have been missed."""

    _classes = "match.shared"

    def __init__(
        self, session: Session, school_class: SchoolClass, company: Sequence[Person], table: Table, has_just_come: bool
    ) -> None:
        """Who `has_just_come` is not told their seat's last move as their own, since a robot may have made it."""
        assert table.match is not None
        self._class, self._company, self._at = school_class, company, table
        self._seats = table.seats_of(company)
        missed = min(map(table.match.missed, self._seats), key=len)
        of_others = tuple(played for played in missed if played.before.to_move not in self._seats)
        super().__init__(session, table.match, of_others if has_just_come else missed)
        self._holder: int | None = None  # of a tablet that goes round, and None while anybody may be looking
        self._is_leaving = False
        self._is_new_here = has_just_come or of_others == missed
        self.review = self._new_review()

    @property
    def _goes_round(self) -> bool:
        """Also for a partner who has no seat here just now, and may yet get one."""
        return len(self._company) > 1

    @property
    def _nearest(self) -> int:
        return self._seats[0]

    @property
    def _onlooker(self) -> int | None:
        return None if self._goes_round else self._seats[0]

    @property
    def _viewer(self) -> int | None:
        return self._holder if self._goes_round else self._seats[0]

    @property
    def _people(self) -> list[Person]:
        return [self._at.children[seat] for seat in self._seats]

    @property
    def _signs(self) -> Mapping[int, Html]:
        return {seat: badge(self.session, child.learner) for seat, child in self._at.children.items()}

    @property
    def _names(self) -> Mapping[int, str]:
        children = self._at.children.items()
        return {seat: name for seat, child in children if (name := nickname_of(self.session, child.learner))}

    @property
    def phase(self) -> str:
        if self.match.game.winner is not None:
            return "won"
        if self._is_leaving:
            return "leaving"
        if self._at.asked not in self._seats:
            return "wait"
        return "ask" if self._viewer == self._at.asked else "pass"

    def _new_review(self) -> ReviewScreen | None:
        match = self.match
        if match.game.winner is None:
            return None
        return ReviewScreen(self.session, match.record, self._seats, match.setup.open_hands, self._at.stood_in)

    @property
    def _is_ready(self) -> bool:
        return all(self._at.chairs[seat].is_ready for seat in self._seats)

    @property
    def _is_waited_for(self) -> bool:
        """All children at other tablets are ready for the next game."""
        others = [self._at.chairs[seat].is_ready for seat in self._at.children if seat not in self._seats]
        return bool(others) and all(others)

    @property
    def _may_look_back(self) -> bool:
        """The others wait for one review, and not for a second."""
        return self.review is not None and not (self.review.is_done and self._is_waited_for)

    def whereabouts(self) -> Whereabouts:
        topic = next(reversed(self.broken), "take") if self.phase in ("ask", "pass") else ""
        return Whereabouts("table", topic=topic, is_struggling=bool(topic) and len(self.broken) >= SLIPS_UNTIL_STUCK)

    def cue(self) -> Cue:
        return Cue(None, (self._class.tables.all[self._at.number], self._is_waiting_in_vain))

    @property
    def _is_waiting_in_vain(self) -> bool:
        mover = self._at.children.get(self.match.game.to_move)
        return mover is not None and mover.id not in self._class.attendance.present

    def catch_up(self) -> None:
        self._at = self._class.tables.all[self._at.number]
        if match := self._at.match:
            if news := match.played[len(self.match.played) :]:  # which another tab may have made
                self._holder = self._picked = self._advised = self._remark = self._refused = None
            self._to_show, self.match = (*self._to_show, *news), match
            self.review = self.review or self._new_review()

    def clear_frames(self) -> None:
        if self.phase != "leaving":  # which plays none
            self._to_show, self._is_new_here = (), False
        if self.review:
            self.review.clear_frames()

    def act(self, verb: str, value: str) -> bool:
        """True for the sign-in, where a partner can come or go."""
        tables = self._class.tables
        if self.review and self.review.is_open:
            if verb != "ready":
                self.review.act(verb, value)
                return False
            self.review.close()
        match self.phase, verb:
            case "won", "review" if self.review and self._may_look_back:
                tables.get_ready(self._people, is_ready=False)  # or the next deal could cut Robin short
                self.review.open()
            case "ask" | "pass" | "wait", "leave":
                self._is_leaving, self._holder = True, None
            case "leaving", "back":
                self._is_leaving = False
            case "leaving" | "won", "get-up":
                tables.get_up(*(each.id for each in self._people if value in ("", each.id)), by_choice=True)
            case "leaving", "sign-in":
                return True
            case "won", "ready":
                tables.get_ready(self._people)
            case _, "take-back":
                tables.take_back(self._standing[:1])
            case "pass", "here":
                self._clear()
                self._holder = self._at.asked
            case "ask", _:
                self._clear()
                self._take_turn(verb, value)
        return False

    @property
    def _standing(self) -> list[Person]:
        """The partners for whom a robot plays at this table."""
        owners = (chair.owner for chair in self._at.chairs if not chair.is_taken)
        return [owner for owner in owners if owner and owner in self._company]

    def _play(self, move: Move) -> None:
        self._class.tables.play(self._at.children[self.match.game.to_move], move)

    def scene(self) -> Scene:
        if self.review and self.review.is_open:
            to_next_game = tool(self.session, "again", "ready", main=True) if self._is_waited_for else ""
            return self.review.scene(Setting(self._classes, self._drawn, self._signs, self._names, to_next_game))
        phase = self.phase
        at_rest = {"ask": self._asking, "pass": self._passing, "wait": self._waiting}
        body, talk, said = {**at_rest, "leaving": self._leaving, "won": self._won}[phase]()
        html, spoken = self._page(self._bar(), body, talk, phase), self.narrator.joined(said)
        if phase == "leaving":
            return Scene(html, spoken)
        introduction = [self._introduction()] if self._is_new_here else []
        frames = (*introduction, *self._frames())
        return Scene(html, spoken, frames, paw=self._paw_in_turn() if phase == "ask" else "never")

    def _introduction(self) -> Frame:
        """Who plays which dog. A child whom the teacher has seated has seen nothing of it."""
        session, table = self.session, self._at
        words, picture = your_dogs(session, table, self._seats)
        stools = (stool(session, table, seat, seat in self._seats) for seat in range(len(table.chairs)))
        talk = robin_says(session, "plain", lines("", words, picture), [tool(session, "next", "skip")])
        bar = joined(backdrop(session), self._bar())
        html = page(session, "lobby.menu", bar, tag("div.stools", *stools), talk, {"data-phase": "moving"})
        return Frame(html, _INTRODUCTION_MILLISECONDS * len(self._seats), words, needed=True)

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
        """Its buttons are far from the one that led here."""
        session, text = self.session, self.session.text
        tools = [
            worded_tool("back", text("play.go_on"), "back", main=True),
            worded_tool("players", text("together.add_child"), "sign-in"),
        ]
        talk = robin_says(session, "wrong", lines("", text("together.sure")), tools)
        return tag("div.last-chance", *map(self._way_out, self._people)), talk, [text("together.sure")]

    def _way_out(self, child: Person) -> Html:
        session = self.session
        if not self._goes_round:
            return button(
                "option", "get-up", tag("span.stand-in", glyph("leave"), ROBOT), session.text("together.get_up")
            )
        label = session.text("together.gets_up", name=name_of(session, child.learner))
        parts = (
            badge(session, child.learner),
            nickname_tag(session, child.learner),
            tag("span.stand-in", glyph("leave"), ROBOT),
        )
        return button("option.one-of-several", f"get-up:{child.id}", *parts, label=label)

    def _won(self) -> Drawn:
        """Only the gold of this tablet's children is turned up, so that nobody comes last."""
        session, chairs, review = self.session, self._at.chairs, self.review
        assert review is not None
        if self._may_look_back:
            cheer, tools = review.invitation, review.tools("" if self._is_ready else "ready")
        else:
            cheer, tools = session.text("review.waiting"), [tool(session, "again", "ready", main=True)]
        emblems = {
            seat: joined(sitter(session, chair), glyph("tick", "ready") if chair.is_ready else "")
            for seat, chair in enumerate(chairs)
        }
        return self._victory(session.text("together.wait") if self._is_ready else cheer, tools, self._seats, emblems)

    def _bar(self) -> Html:
        session, text = self.session, self.session.text
        action = "get-up" if self.phase == "won" else "leave"
        leave = (
            "" if self.phase == "leaving" else button("round", action, glyph("leave"), label=text("together.get_up"))
        )
        return top_bar(session, text("together.table", number=self._at.number), leave, self._way_back())

    def _way_back(self) -> Html:
        if not (standing := self._standing):
            return Html()
        session = self.session
        words = session.text("together.comes_back", name=name_of(session, standing[0].learner))
        parts = badge(session, standing[0].learner), tag("span.words-if-wide", words)
        return button("who.play", "take-back", *parts, label=words)
