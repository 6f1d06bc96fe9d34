"""The teacher's page. Its actions name whom they are for, as it keeps changing under the teacher's finger."""

import time
from collections.abc import Callable
from typing import NamedTuple

from ...drawing.markup import Html, joined, tag
from ...drawing.scene import Scene
from ...progress.report import Report
from ...progress.store import Learner
from ...screens.furniture import worded_tool
from ...screens.session import GUEST, Session
from ..address import Links
from ..live import Cue
from ..tablet.badges import ROBOT, badge
from ..together.school_class import SchoolClass
from . import panels
from .invitation import qr_code
from .leading import lead, pause_tool
from .overview import Standing, records, standings

_LOOKS_AGAIN = 2  # seconds; nobody says that a child hesitates, or that another program has saved


class _Moment(NamedTuple):
    standings: list[Standing]
    at_door: int
    unseated: int


class TeachersDesk:
    def __init__(
        self, session: Session, school_class: SchoolClass, links: Links, forget: Callable[[Learner], None]
    ) -> None:
        """`forget` deletes what is saved about a child."""
        self.session, self._class, self._links, self._forget = session, school_class, links, forget
        self._view = self._subject = ""
        self._moment = _Moment([], 0, 0)

    def cue(self) -> Cue:
        return Cue(None, (self._class.revision, time.monotonic() // _LOOKS_AGAIN))

    def follow(self) -> None:
        school_class, roll = self._class, self._class.roll
        at_door = len(roll.pages) - len(roll.signed_in)
        self._moment = _Moment(standings(self.session, school_class), at_door, len(school_class.hall.unseated))

    def _standing(self, person_id: str) -> Standing | None:
        return next((each for each in self._moment.standings if each.id == person_id), None)

    def act(self, verb: str, value: str) -> None:
        school_class = self._class
        self._view, _, self._subject = (value if verb == "view" else "").partition(" ")
        with school_class.changing():
            match verb:
                case "seat":
                    school_class.seat_everybody()
                case "end-games":
                    school_class.hall.clear()
                case "robot":
                    school_class.hall.get_up(value)
                case "admit" if askers := school_class.askers(value):
                    school_class.admit(askers[0])
                case "refuse":
                    school_class.sent_away += tuple(asker.page for asker in school_class.askers(value))
                case "remove" if stray := self._standing(value):
                    school_class.remove(stray.id)
                    if stray.learner != GUEST:
                        self._forget(stray.learner)
                case _:
                    lead(school_class, verb, value)

    def scene(self) -> Scene:
        session, text, is_paused = self.session, self.session.text, self._class.is_paused
        is_empty = not self._class.roll.pages
        head = tag(
            "header",
            tag(
                "div",
                tag("h1", text("teacher.title")),
                tag("p", text("teacher.paused" if is_paused else "teacher.private")),
            ),
            tag(
                "div.row",
                panels.link_tool("guest", text("teacher.project"), self._links.projector, "main" if is_empty else ""),
                pause_tool(session, is_paused),
                panels.link_tool("report", text("teacher.report"), self._links.report),
            ),
        )
        return Scene(
            tag("div.desk.is-paused" if is_paused else "div.desk", head, self._detour() or self._overview()),
            "",
            paw="never",
        )

    def _overview(self) -> Html:
        session, school_class, moment, vote = self.session, self._class, self._moment, self._class.vote
        report = Report(records(session, school_class), session.faces.spec, session.messages)
        if vote:
            doing = panels.vote_panel(session, vote, len(school_class.voters))
        else:
            tables = panels.tables_panel(session, moment.unseated, len(school_class.hall.tables))
            doing = joined(panels.walk_panel(session, school_class.last_asked), tables)
        beside = panels.needs_panel(session, moment.standings, report), panels.mistakes_panel(session, report)
        return tag(
            "div.overview",
            tag("div.doing", doing),
            tag("div.beside", *beside),
            panels.pupils_panel(session, moment.standings, report, moment.at_door),
            tag("footer.row", self._more_tools()),
        )

    def _more_tools(self) -> Html:
        text = self.session.text
        return joined(
            worded_tool("players", text("teacher.pupils_code"), "view:pupils-code"),
            worded_tool("leave", text("teacher.own_code"), "view:own-code"),
            panels.link_tool("report", text("teacher.spreadsheet"), self._links.spreadsheet),
        )

    def _detour(self) -> Html | None:
        """What takes the overview's place for a moment."""
        session, text, child = self.session, self.session.text, self._standing(self._subject)
        match self._view:
            case "lessons":
                return panels.lessons_panel(session)
            case "end-games":
                heading = text("teacher.end_games")
                return panels.question_panel(
                    session, heading, text("teacher.end_games_sure"), "", "close", heading, "end-games"
                )
            case "remove" if child:
                stars = text("tutor.stars", count=sum(session.saved.stars(child.learner).values()))
                words = (
                    text("teacher.remove_guest") if child.learner == GUEST else text("teacher.remove_sure", stars=stars)
                )
                heading, sign = text("teacher.remove", name=child.name), badge(session, child.learner)
                return panels.question_panel(
                    session, heading, words, sign, "bin", text("teacher.remove_yes"), f"remove:{child.id}"
                )
            case "robot" if child:
                heading, both = (
                    text("teacher.to_robot", name=child.name),
                    tag("div.row", badge(session, child.learner), ROBOT),
                )
                return panels.question_panel(
                    session,
                    heading,
                    text("teacher.robot_sure"),
                    both,
                    "tick",
                    text("teacher.robot"),
                    f"robot:{child.id}",
                )
            case "pupils-code":
                return self._code("teacher.pupils_code", "classroom.scan", self._links.pupils)
            case "own-code":
                return self._code("teacher.own_code", "teacher.own_code_about", self._links.teacher)
        return None

    def _code(self, heading: str, about: str, link: str) -> Html:
        text = self.session.text
        back = tag("div.row", worded_tool("back", text("tutor.button.back"), "view:", main=True))
        return panels.panel(
            "question",
            text(heading),
            tag("p", text(about)),
            qr_code(link, text("classroom.code")),
            tag("p.link", link),
            back,
        )
