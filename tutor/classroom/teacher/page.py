"""The teacher's page. Its actions name whom they are for, as it keeps changing under the teacher's finger."""

from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, joined, tag
from ....pages.qr_code import qr_code
from ....pages.scene import Scene
from ...progress.class_list import give_password
from ...progress.report import Report
from ...screens.furniture import worded_tool
from ...screens.session import GUEST, Session
from ...screens.signs import badge, secret_pictures
from ..address import Links
from ..pairing import MINUTES, Pairing
from ..tablet.badges import ROBOT
from ..together.school_class import SchoolClass
from ..together.vote import opening
from . import panels
from .leading import asking, has_tablets, lead, pause_tool
from .pupils import needs_panel, pupils_panel
from .status import Status, records, statuses

# All that a phone may do besides `lead`. Whatever is not listed here is for the teacher's own computer.
_PHONES_VERBS = ("view", "seat", "end-games", "robot", "admit", "admit-all", "refuse")
_PHONES_VIEWS = ("lessons", "end-games", "robot", "pupils-code")


class TeachersPage:
    def __init__(
        self, session: Session, school_class: SchoolClass, links: Links, pairing: Pairing, is_phone: bool
    ) -> None:
        self.session, self._class, self._links = session, school_class, links
        self._pairing, self._is_phone = pairing, is_phone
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
        if self._is_phone and self._view not in _PHONES_VIEWS:
            self._view = ""
        if self._is_phone and verb not in _PHONES_VERBS:
            return lead(school_class, verb, value)
        match verb:
            case "pair":
                self._pairing.invite()
                self._view = "pairing"
            case "unpair":
                self._pairing.end()
            case "seat":
                school_class.seat_everybody()
            case "end-games":
                school_class.tables.clear()
            case "robot":
                school_class.tables.get_up(value)
            case "admit":
                school_class.admit(value)
            case "admit-all":
                for asker in school_class.askers:
                    school_class.admit(asker)
            case "view" if self._view == "password" and (child := school_class.progress.find(self._subject)):
                give_password(school_class.progress, child)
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
        about = "teacher.only_here" if self._links.is_only_here else "teacher.private"
        about = "teacher.paused" if is_paused else "teacher.phone.about" if self._is_phone else about
        tools = [pause_tool(self.session, is_paused)]
        if not self._is_phone:
            is_next = not (self._class.attendance.tablets or self._links.is_only_here)
            classes = "main" if is_next else ""
            project = panels.link_tool("guest", text("teacher.project"), self._links.projector, classes)
            tools = [project, *tools, panels.link_tool("report", text("teacher.report"), self._links.report)]
        heading = tag("div", tag("h1", text("teacher.title")), tag("p", text(about)))
        return tag("header", heading, tag("div.row", *tools), self._paired_phone())

    def _paired_phone(self) -> Html:
        if self._is_phone or not self._pairing.secret:
            return Html()
        text = self.session.text
        unpair = worded_tool("close", text("teacher.phone.unpair"), "unpair")
        return tag("div.row.paired", tag("p", text("teacher.phone.paired")), unpair)

    def _overview(self) -> Html:
        session, school_class, attendance = self.session, self._class, self._class.attendance
        children = statuses(session, school_class)
        report = Report(records(session, school_class), session.faces.spec, session.messages)
        if school_class.vote:
            doing = panels.vote_panel(session, school_class.vote, len(school_class.voters))
        elif self._is_by_hand:
            doing = Html()
        else:
            tables = panels.tables_panel(session, len(school_class.unseated), school_class.tables.all.values())
            doing = joined(panels.asking_panel(session, school_class.last_asked), tables)
        beside = [] if self._is_by_hand else [needs_panel(session, children, report)]
        if not self._is_phone and (report.missed or not self._is_by_hand):
            beside.append(panels.mistakes_panel(session, report))
        at_door = len(attendance.tablets) - len(attendance.signed_in)
        pupils = pupils_panel(session, children, report, at_door, self._is_phone)
        return tag(
            "div.overview",
            tag("div.doing", doing, self._without_tablets()),
            tag("div.beside", *beside),
            pupils if children or not self._is_by_hand else "",
            tag("footer.row", self._more_tools()),
        )

    @property
    def _is_by_hand(self) -> bool:
        """No tablet takes part or is waited for, so what is only about tablets is left out."""
        school_class = self._class
        is_expected = school_class.tables.all or not (self._links.is_only_here or school_class.vote)
        return not (has_tablets(school_class) or is_expected)

    def _without_tablets(self) -> Html:
        """One click asks the first question and opens the page to project."""
        session, school_class, text = self.session, self._class, self.session.text
        upcoming = opening(session.course, school_class.last_asked)
        if self._is_phone or school_class.vote or has_tablets(school_class) or not upcoming:
            return Html()
        link = {"href": self._links.projector, "target": "_blank", "rel": "noopener", "data-act": asking(*upcoming)}
        classes = "a.tool.main" if self._is_by_hand else "a.tool"
        start = tag(classes, glyph("hand"), tag("span", text("teacher.hands.start")), attributes=link)
        choose = worded_tool("path", text("teacher.choose"), "view:lessons") if self._is_by_hand else ""
        about = tag("p", text("teacher.hands.about"))
        return panels.panel("by-hand", text("teacher.hands.title"), about, tag("div.row", start, choose))

    def _more_tools(self) -> Html:
        text, tools = self.session.text, []
        if not self._links.is_only_here:
            tools.append(worded_tool("players", text("teacher.pupils_code"), "view:pupils-code"))
        if not (self._links.is_only_here or self._is_phone or self._pairing.secret):
            tools.append(worded_tool("leave", text("teacher.phone.pair"), "pair"))
        if not self._is_phone:
            tools.append(panels.link_tool("report", text("teacher.spreadsheet"), self._links.spreadsheet))
        return joined(*tools)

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
            case "password" if child:
                return self._password(child)
            case "robot" if child:
                both = tag("div.row", badge(self.session, child.learner), ROBOT)
                yes = worded_tool("tick", text("teacher.robot"), f"robot:{child.id}")
                return self._question(text("teacher.to_robot", name=child.name), both, text("teacher.robot_sure"), yes)
            case "pupils-code":
                return self._pupils_code()
            case "pairing":
                return self._phones_code()
        return None

    def _removal(self, child: Status) -> Html:
        session, text = self.session, self.session.text
        stars = text("tutor.stars", count=sum(session.saved.stars(child.learner).values()))
        words = text("teacher.remove_guest") if child.learner == GUEST else text("teacher.remove_sure", stars=stars)
        yes = worded_tool("bin", text("teacher.remove_yes"), f"remove:{child.id}")
        return self._question(text("teacher.remove", name=child.name), badge(session, child.learner), words, yes)

    def _password(self, child: Status) -> Html:
        session = self.session
        both = badge(session, child.learner), secret_pictures(session, session.saved.password(child.learner))
        heading, about = session.text("teacher.look_up", name=child.name), session.text("teacher.password_about")
        return self._question(heading, tag("div.row", *both), about, Html())

    def _question(self, heading: str, picture: str, words: str, yes: Html) -> Html:
        return panels.panel("question", heading, picture, tag("p", words), tag("div.row", self._back(), yes))

    def _back(self) -> Html:
        return worded_tool("back", self.session.text("tutor.button.back"), "view:", main=True)

    def _pupils_code(self) -> Html:
        text, links = self.session.text, self._links
        code = tag("p", text("classroom.scan")), qr_code(links.pupils, text("classroom.code"))
        typed = tag("p", text("classroom.or_type")), tag("p.link", links.typed)
        return panels.panel("question", text("teacher.pupils_code"), *code, *typed, tag("div.row", self._back()))

    def _phones_code(self) -> Html | None:
        """It gives way to the overview once a phone is paired."""
        text, code = self.session.text, self._pairing.code
        if code:
            link = self._links.pairing(code)
            picture = tag("div.pairing", qr_code(link, text("classroom.code")), attributes={"data-link": link})
            parts = tag("p", text("teacher.phone.scan", minutes=MINUTES)), picture, tag("p", text("teacher.phone.can"))
            return panels.panel("question", text("teacher.phone.pair"), *parts, tag("div.row", self._back()))
        if self._pairing.secret:
            return None
        again = worded_tool("again", text("teacher.phone.new_code"), "pair")
        return self._question(text("teacher.phone.pair"), "", text("teacher.phone.expired"), again)
