"""The teacher's page. Its actions name whom they are for, as it keeps changing under the teacher's finger."""

from ....pages.live import Cue
from ....pages.markup import Html, joined, tag
from ....pages.qr_code import qr_code
from ....pages.scene import Scene
from ...progress.report import Report
from ...screens.furniture import worded_tool
from ...screens.session import GUEST, Session
from ...screens.signs import badge
from ..address import Links
from ..tablet.badges import ROBOT
from ..together.school_class import SchoolClass
from . import panels
from .leading import lead, pause_tool
from .status import Status, records, statuses


class TeachersPage:
    def __init__(self, session: Session, school_class: SchoolClass, links: Links) -> None:
        self.session, self._class, self._links = session, school_class, links
        self._view = self._subject = ""

    def cue(self) -> Cue:
        return Cue(None, self._class.revision)

    def catch_up(self) -> None:
        """It draws the class as it is."""

    def clear_frames(self) -> None:
        """It has none."""

    def _status(self, person_id: str) -> Status | None:
        return next((each for each in statuses(self.session, self._class) if each.id == person_id), None)

    def act(self, verb: str, value: str) -> None:
        school_class = self._class
        self._view, _, self._subject = (value if verb == "view" else "").partition(" ")
        match verb:
            case "seat":
                school_class.seat_everybody()
            case "end-games":
                school_class.tables.clear()
            case "robot":
                school_class.tables.get_up(value)
            case "admit":
                school_class.admit(value)
            case "refuse":
                school_class.refuse(value)
            case "remove" if stray := self._status(value):
                if stray.learner == GUEST:
                    school_class.send_away(stray.id)
                else:
                    school_class.delete(stray.learner)
            case _:
                lead(school_class, verb, value)

    def scene(self) -> Scene:
        classes = "div.teachers-page.is-paused" if self._class.is_paused else "div.teachers-page"
        undeleted = self._class.undeleted
        alert = self.session.text(f"teacher.undeleted.{undeleted}") if undeleted else ""
        warning = tag("p.undeleted", alert, attributes={"role": "alert"}) if alert else ""
        return Scene(tag(classes, self._header(), warning, self._detour() or self._overview()), "", paw="never")

    def _header(self) -> Html:
        text, is_paused = self.session.text, self._class.is_paused
        about = text("teacher.paused" if is_paused else "teacher.private")
        is_empty = not self._class.attendance.tablets
        tools = (
            panels.link_tool("guest", text("teacher.project"), self._links.projector, "main" if is_empty else ""),
            pause_tool(self.session, is_paused),
            panels.link_tool("report", text("teacher.report"), self._links.report),
        )
        return tag("header", tag("div", tag("h1", text("teacher.title")), tag("p", about)), tag("div.row", *tools))

    def _overview(self) -> Html:
        session, school_class, attendance = self.session, self._class, self._class.attendance
        children = statuses(session, school_class)
        report = Report(records(session, school_class), session.faces.spec, session.messages)
        if school_class.vote:
            doing = panels.vote_panel(session, school_class.vote, len(school_class.voters))
        else:
            tables = panels.tables_panel(session, len(school_class.unseated), len(school_class.tables.all))
            doing = joined(panels.asking_panel(session, school_class.last_asked), tables)
        beside = panels.needs_panel(session, children, report), panels.mistakes_panel(session, report)
        at_door = len(attendance.tablets) - len(attendance.signed_in)
        return tag(
            "div.overview",
            tag("div.doing", doing),
            tag("div.beside", *beside),
            panels.pupils_panel(session, children, report, at_door),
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
        text, child = self.session.text, self._status(self._subject) if self._subject else None
        match self._view:
            case "lessons":
                return panels.lessons_panel(self.session)
            case "end-games":
                yes = worded_tool("close", text("teacher.end_games"), "end-games")
                return self._question(text("teacher.end_games"), "", text("teacher.end_games_sure"), yes)
            case "remove" if child:
                return self._removal(child)
            case "robot" if child:
                both = tag("div.row", badge(self.session, child.learner), ROBOT)
                yes = worded_tool("tick", text("teacher.robot"), f"robot:{child.id}")
                return self._question(text("teacher.to_robot", name=child.name), both, text("teacher.robot_sure"), yes)
            case "pupils-code":
                return self._code("teacher.pupils_code", "classroom.scan", self._links.pupils)
            case "own-code":
                return self._code("teacher.own_code", "teacher.own_code_about", self._links.teacher)
        return None

    def _removal(self, child: Status) -> Html:
        session, text = self.session, self.session.text
        stars = text("tutor.stars", count=sum(session.saved.stars(child.learner).values()))
        words = text("teacher.remove_guest") if child.learner == GUEST else text("teacher.remove_sure", stars=stars)
        yes = worded_tool("bin", text("teacher.remove_yes"), f"remove:{child.id}")
        return self._question(text("teacher.remove", name=child.name), badge(session, child.learner), words, yes)

    def _question(self, heading: str, picture: str, words: str, yes: Html) -> Html:
        return panels.panel("question", heading, picture, tag("p", words), tag("div.row", self._back(), yes))

    def _back(self) -> Html:
        return worded_tool("back", self.session.text("tutor.button.back"), "view:", main=True)

    def _code(self, heading: str, about: str, link: str) -> Html:
        text = self.session.text
        code = qr_code(link, text("classroom.code"))
        back = tag("div.row", self._back())
        return panels.panel("question", text(heading), tag("p", text(about)), code, tag("p.link", link), back)
