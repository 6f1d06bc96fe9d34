"""The report, exporting and deleting. They are not on the home page itself, which a class may see on the wall."""

from collections.abc import Iterator
from datetime import date

from ...pages.desk.desk import Desk
from ...pages.desk.page import closed_page
from ...pages.desk.remarks import Remarks, plainly
from ...pages.markup import Html, button, in_one_font, tag
from ...pages.scene import Scene
from ...templates.files.faults import InputError
from ...templates.graphics.pictures import Artwork
from ...tutor.launch import open_in_browser
from ...tutor.progress.forget import delete_drawings, delete_pupils, has_traces, stored_drawings
from ...tutor.progress.records import Pupil, read_pupils
from ...tutor.progress.report import Report
from ...tutor.progress.report_files import lesson_titles, spreadsheet
from ...tutor.progress.report_page import report_page
from ...tutor.progress.signs import PICTURES
from .household import Household
from .privacy.export import Export, export

_EVERYBODY, _DRAWINGS = "everybody", "drawings"  # no child's id is like these


def report_document(home: Household) -> str:
    if home.has_lost_its_class:
        return closed_page(home.messages, home.messages.text("home.classes.gone"), "home.not_started")
    try:
        home.catch_up()
        return report_page(_report(home, read_pupils(home.class_dir)), date.today())
    except InputError as error:
        return closed_page(home.messages, plainly(error.faults[0], home.messages), "home.not_started")


def _report(home: Household, pupils: list[Pupil]) -> Report:
    messages = home.wording
    return Report(pupils, home.spec, messages, lesson_titles(home.spec, messages), home.class_name)


class Records:
    def __init__(self, desk: Desk, home: Household) -> None:
        self._desk, self._home, self._text = desk, home, desk.messages.text
        self._reading, self._deleting = Remarks(desk.messages), Remarks(desk.messages)
        self._pupils: list[Pupil] = []
        self._asked_about = ""
        self._export: Export | None = None

    def catch_up(self) -> None:
        self._home.catch_up(self._desk.on_step)
        with self._reading.telling():
            self._pupils = []
            self._pupils = read_pupils(self._home.class_dir)

    def act(self, verb: str, value: str) -> None:
        asked_about, self._asked_about = self._asked_about, value if verb == "ask" else ""
        self._export = None
        with self._deleting.telling():
            if verb == "delete" and value == asked_about:
                self._delete(value)
                self._deleting.say(self._text("home.deleted"))
            elif verb == "export":
                pupils = [pupil for pupil in read_pupils(self._home.class_dir) if pupil.learner.id == value]
                self._export = export(_report(self._home, pupils), self._home.class_dir) if pupils else None
            elif verb == "folder":
                open_in_browser(self._home.data_dir.as_uri())

    def _delete(self, what: str) -> None:
        home = self._home
        if what == _DRAWINGS:
            delete_drawings(home.data_dir)
            for each in home.classes:
                home.for_page(each.id).editions.choose("")
            for program in home.programs.running:
                if program.setting.spec:  # it would go on showing them
                    program.ask_to_stop()
        else:
            pupils = [pupil for pupil in read_pupils(home.class_dir) if what in (_EVERYBODY, pupil.learner.id)]
            delete_pupils(home.class_dir, pupils, what == _EVERYBODY)

    def scene(self) -> Scene:
        report = tag("section", self._heading("icon-look", "home.report"), *self._report())
        data = tag("section", self._heading("icon-discard", "home.data"), *self._data())
        name = self._home.class_name
        title = tag("h1", self._text("report.of_class", name=name)) if name else ""
        return Scene(tag("main.records", title, report, data), "")

    def _heading(self, icon: str, words: str) -> Html:
        return tag("h2", self._desk.picture(Artwork(icon)), self._text(words))

    def _report(self) -> Iterator[Html]:
        text = self._text
        yield self._reading.html()
        if self._pupils:
            report = _report(self._home, self._pupils)
            headline, *sentences = report.finding()
            yield tag("p", text("report.pupils", count=len(self._pupils)))
            yield tag("div.kits", tag("h3", headline), *(tag("p", sentence) for sentence in sentences))
            address = {"href": self._home.link("report"), "target": "_blank"}
            sheet = self._desk.offer("button", report.file_name("csv"), spreadsheet(report), text("home.spreadsheet"))
            yield tag("div.row", tag("a.button.main", text("home.report_open"), attributes=address), sheet)
        elif not self._reading.sentences:
            yield tag("p", text("home.nobody"))

    def _data(self) -> Iterator[Html]:
        text, home = self._text, self._home
        yield tag("p", text("home.data_about"))
        yield tag("ul.pupils", *map(self._pupil, self._pupils))
        if self._pupils or has_traces(home.class_dir):
            yield self._delete_button(_EVERYBODY, text("home.delete_all"), text("home.delete_all_sure"))
        if stored_drawings(home.data_dir):
            warning = text("home.classes.all_drawings" if len(home.classes) > 1 else "home.delete_drawings_sure")
            yield self._delete_button(_DRAWINGS, text("home.delete_drawings"), warning)
        news = {"data-new": " ".join(self._deleting.sentences) or None}
        yield tag("div", self._deleting.html(), attributes=news)
        if home.data_dir.is_dir():
            yield tag("div.row", button("button.small", "folder", text("home.folder")))

    def _pupil(self, pupil: Pupil) -> Html:
        names = "+".join(pupil.picture_names(self._desk.messages))
        pictures = (self._desk.gallery.show(PICTURES[each]) for each in pupil.learner.pictures if each in PICTURES)
        sign = tag("span.sign", *pictures, attributes={"role": "img", "aria-label": names})
        sure = self._text("forget.one", pupil=pupil.learner.nickname or names)
        who = tag("span.who", sign, tag("bdi", in_one_font(pupil.learner.nickname)), f"{sum(pupil.stars.values())}★")
        exporting = button("button.small", f"export:{pupil.learner.id}", self._text("home.export.start"))
        deleting = self._delete_button(pupil.learner.id, self._text("home.delete"), sure)
        return tag("li", who, tag("div.row", exporting), deleting, self._exported(pupil))

    def _exported(self, pupil: Pupil) -> Html:
        file = self._export
        if file is None or file.learner_id != pupil.learner.id:
            return Html()
        download = self._desk.offer("button.small", file.name, file.data, self._text("home.export.download"))
        words = tag("p", self._text("home.export.ready"))
        return tag("div.exported", words, tag("div.row", download), attributes={"data-new": file.name})

    def _delete_button(self, what: str, words: str, warning: str) -> Html:
        if what != self._asked_about:
            return tag("div.row", button("button.small", f"ask:{what}", words))
        keep = button("button.small", "keep", self._text("home.keep"), focus=True)
        answers = tag(
            "div.row", keep, button("button.small.danger", f"delete:{what}", self._text("home.delete_surely"))
        )
        return tag("div.sure", tag("p", warning), answers, attributes={"role": "alert", "data-new": what})
