"""The corner for grown-ups: this device's report, and deleting its data."""

from collections.abc import Callable
from datetime import date

from ...templates.wording.letters import folded
from ...tutor.drawing.glyphs import glyph
from ...tutor.drawing.markup import Html, button, empty_tag, tag
from ...tutor.drawing.scene import Scene
from ...tutor.progress.records import pupils_in
from ...tutor.progress.report import Report
from ...tutor.progress.report_page import report_page
from ...tutor.screens.furniture import lines, page, robin_says, tool, top_bar, worded_tool
from ...tutor.screens.session import Session


class Corner:
    """Whoever holds it carries out `leave`. Deleting takes a typed word, which a small child will not hit by chance."""

    def __init__(self, session: Session, erase: Callable[[], None]) -> None:
        self.session = session
        self.erase = erase
        self._is_asking = False
        self._said = "site.corner.about"

    def act(self, verb: str, value: str) -> None:
        yes = folded(self.session.text("forget.yes"))
        if verb == "erase" and self._is_asking and folded(value) in (yes, "yes"):
            self.erase()
            self._is_asking, self._said = False, "site.corner.deleted"
        elif verb in ("delete", "erase", "keep"):
            self._is_asking, self._said = verb != "keep", "site.corner.about"

    def scene(self) -> Scene:
        session, text = self.session, self.session.text
        if self._is_asking:
            body, lead, main = self._question(), "", text("site.corner.sure")
            tools = [
                tool(session, "back", "keep", main=True),
                worded_tool("bin", text("site.corner.delete"), "erase"),
            ]
        else:
            body, lead, main = self._report(), text(self._said), ""
            tools = [worded_tool("bin", text("site.corner.delete"), "delete")]
        back = button("round", "leave", glyph("back"), label=text("tutor.button.back"))
        talk = robin_says(session, "wrong" if self._is_asking else "plain", lines(lead, main), tools)
        html = page(session, "corner.menu", top_bar(session, text("site.corner.title"), back), body, talk)
        return Scene(html, lead + main, paw="never")

    def _question(self) -> Html:
        text = self.session.text
        field = empty_tag("input", {"autocomplete": "off", "data-for": "erase"})
        return tag("div.picker", tag("label.field", text("site.corner.type", yes=text("forget.yes")), field))

    def _report(self) -> Html:
        session = self.session
        pupils = pupils_in(session.saved.rows())
        report = report_page(Report(pupils, session.faces.spec, session.messages, session.course.titles), date.today())
        frame = {"srcdoc": report, "sandbox": "", "title": session.text("site.corner.title")}
        return tag("div.report", tag("iframe", attributes=frame), tag("p", session.text("guide.footer")))
