"""The corner for grown-ups: this device's report, saving and loading its stars, and deleting them."""

from base64 import b64encode
from collections.abc import Sequence
from datetime import date

from ...pages.glyphs import glyph
from ...pages.markup import Html, button, empty_tag, tag
from ...pages.scene import Scene
from ...templates.wording.letters import folded
from ...tutor.progress.database import Trouble
from ...tutor.progress.records import pupils_in
from ...tutor.progress.report import Report
from ...tutor.progress.report_page import report_page
from ...tutor.progress.store import Learner
from ...tutor.screens.furniture import lines, page, robin_says, tool, top_bar, worded_tool
from ...tutor.screens.session import Session
from ...tutor.screens.signs import sign_in_words
from .stars_file import MOST_BYTES, Unloadable, rows_in, stars_file


class Corner:
    """Deleting takes a typed word, which a small child will not hit by chance. The page then carries it out."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._say("about")

    def act(self, verb: str, value: str) -> bool:
        """True when the grown-up has finished."""
        is_yes = folded(value) in (folded(self.session.text("forget.yes")), "yes")
        if verb == "erase" and self._said == "sure" and is_yes:
            self._say("deleting")
        elif verb == "delete":
            self._say("sure", mood="wrong")
        elif verb == "keep":
            self._say("about")
        return verb == "leave"

    @property
    def erasure(self) -> bytes | None:
        """What the page is to store in place of everything. It has a format, so an older release's tab leaves it be."""
        return stars_file({}) if self._said == "deleting" else None

    def note_deleted(self) -> None:
        self._say("deleted")

    def note_not_deleted(self, trouble: Trouble) -> None:
        self._say("not_deleted_full" if trouble == "full" else "not_deleted_refused", mood="wrong")

    def load(self, data: bytes) -> None:
        try:
            left_out = self.session.saved.merge(rows_in(data))
        except Unloadable as error:
            self._say(f"file_{error.why}", mood="wrong")
            return
        if left_out:
            self._say("loaded_but", mood="wrong", left_out=left_out)
        else:
            self._say("loaded", mood="right")

    def scene(self) -> Scene:
        session, text = self.session, self.session.text
        if self._said == "sure":
            body, words = self._question(), lines("", self._words)
            tools = [tool(session, "back", "keep", main=True), worded_tool("bin", text("site.corner.delete"), "erase")]
        else:
            body, words = self._report(), lines(self._words, "")
            tools = [worded_tool("bin", text("site.corner.delete"), "delete")]
        back = button("round", "leave", glyph("back"), label=text("tutor.button.back"), back=True)
        bar = top_bar(session, text("site.corner.title"), back)
        talk = robin_says(session, self._mood, words, tools)
        return Scene(page(session, "corner.menu", bar, body, talk), self._words, paw="never")

    def _say(self, key: str, mood: str = "plain", left_out: Sequence[Learner] = ()) -> None:
        self._said, self._mood, self._left_out = key, mood, left_out

    @property
    def _words(self) -> str:
        child = sign_in_words(self.session, self._left_out[0]) if self._left_out else ""
        return self.session.text(f"site.corner.{self._said}", count=len(self._left_out), child=child)

    def _question(self) -> Html:
        text = self.session.text
        field = empty_tag("input", {"autocomplete": "off", "data-for": "erase"})
        return tag("div.picker", tag("label.field", text("site.corner.type", yes=text("forget.yes")), field))

    def _report(self) -> Html:
        session = self.session
        pupils = pupils_in(session.saved.rows())
        report = Report(pupils, session.faces.spec, session.messages, session.course.titles)
        frame = {"srcdoc": report_page(report, date.today()), "sandbox": "", "title": session.text("site.corner.title")}
        carrying = tag("div.carrying", self._save_link() if pupils else "", self._load_field())
        return tag("div.report", tag("iframe", attributes=frame), tag("p", session.text("guide.footer")), carrying)

    def _save_link(self) -> Html:
        """It holds the file already, as a tablet downloads only at the very moment of a tap."""
        content = b64encode(stars_file(self.session.saved.rows())).decode()
        link = {"href": "#", "download": f"robin-hound-stars-{date.today()}.sqlite3", "data-content": content}
        return tag("a.tool", glyph("save"), tag("span", self.session.text("site.corner.save")), attributes=link)

    def _load_field(self) -> Html:
        # Without `accept`, as an iPad greys out a file whose ending it does not know.
        field = empty_tag("input", {"type": "file", "data-most-bytes": MOST_BYTES})
        return tag("label.tool", glyph("load"), tag("span", self.session.text("site.corner.load")), field)
