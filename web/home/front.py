"""The home page itself."""

from collections.abc import Iterator

from ...generator.print_panel.panel import PrintPanel
from ...generator.workshop.store.unsaved_work import has_unsaved_changes
from ...pages.desk.desk import Desk
from ...pages.desk.fields import fold, question, select
from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, button, joined, tag
from ...pages.network import is_loopback
from ...pages.scene import Scene
from ...pages.small_faces import small
from ...templates.edition.language_choice import language_name, load_messages
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ...templates.graphics.pictures import Artwork
from ..front_parts import FrontParts
from .classes.panel import ClassesPanel
from .ending import Ending
from .household import Household
from .on_the_way import NOTEBOOKS
from .programs import Program

_SECTIONS = ("print", "learn", "teachers", "own")
_TIME_TO_SAVE = 5  # seconds


class Front:
    def __init__(self, desk: Desk, home: Household) -> None:
        self._desk, self._home, self._text = desk, home, desk.messages.text
        self._panel = PrintPanel(desk, home.printer, lambda: home.editions.games, "today")
        self._ending, self._classes = Ending(desk, home), ClassesPanel(desk, home)

    def act(self, verb: str, value: str) -> None:
        home = self._home
        if self._classes.act(verb, value):
            return
        if verb == "language":
            home.choose_language(value)
        elif verb == "edition":
            home.editions.choose(value)
        elif verb == "game":
            home.editions.choose_game(value)
        elif verb == "end-class" and (lesson := home.programs.school_class) and lesson.setting.class_id == value:
            lesson.ask_to_stop()
            lesson.wait(_TIME_TO_SAVE)
        elif not self._panel.act(verb, value):
            self._ending.act(verb)

    def catch_up(self) -> None:
        self._classes.catch_up()
        self._home.catch_up(self._desk.on_step)

    def scene(self) -> Scene:
        if ending := self._ending.html():
            return Scene(ending, "")
        parts = FrontParts(self._faces(self._home.spec), self._desk.picture, self._desk.gallery.show)
        for_teachers = tag("div.columns", tag("div", *self._class()), tag("div", *self._afterwards()))
        main = tag(
            "main",
            self._edition(),
            self._unsaved_work(),
            parts.section("print", self._panel.html()),
            parts.section("learn", parts.beside_the_ring(*self._learn())),
            parts.section("teachers", self._classes.html(), for_teachers),
            parts.section("own", self._own()),
            parts.game(),
        )
        return Scene(joined(parts.header(self._top(), _SECTIONS), main, parts.footer(self._text("home.honest"))), "")

    def _faces(self, spec: Spec) -> Faces:
        return Faces(spec, load_messages(self._home.wording.code, spec))

    def _top(self) -> Html:
        home = self._home
        languages = (
            tag("button", language_name(code, home.spec), attributes={"data-act": f"language:{code}", "lang": code})
            for code in home.languages
            if code != home.messages.code
        )
        handbook = self._door("help", "handbook", "site.front.handbook")
        return tag("nav.languages", *languages, handbook, button("end", "end", self._text("home.end")))

    def _edition(self) -> Html:
        editions, remarks = self._home.editions, Remarks(self._desk.messages)
        saved = {edition.files[0].name: edition.name for edition in editions.saved}
        if not saved:
            return Html()
        if editions.faults:
            remarks.warn(editions.faults)
            remarks.say(self._text("home.faulty_edition"), *remarks.sentences, is_trouble=True)
        name = self._home.class_name
        label = self._text("home.classes.edition", name=name) if name else self._text("home.edition")
        choice = select("edition", editions.chosen, label, {"": self._text("home.ours"), **saved})
        return tag("section.edition", choice, remarks.html(), self._games() if len(editions.games) > 1 else "")

    def _unsaved_work(self) -> Html:
        """Or a grown-up would print the older cards without knowing."""
        if not has_unsaved_changes(self._home.editions.folder):
            return Html()
        remarks = Remarks(self._desk.messages)
        remarks.say(self._text("home.unsaved_work"), is_trouble=True)
        way = tag("a.button.small", self._text("home.own_start"), attributes={"href": self._home.link("workshop")})
        return tag("section.edition", remarks.html(), tag("div.row", way))

    def _games(self) -> Html:
        editions, tiles = self._home.editions, {}
        for number, spec in enumerate(editions.games, 1):
            faces = self._faces(spec)
            portraits = (self._desk.picture(small(faces.portrait(robber))) for robber in faces.stars()[:6])
            tiles[str(number)] = joined(tag("span.cast", *portraits), self._text("printing.game", number=number))
        return question("game", str(editions.game.number), self._text("home.which_game"), tiles)

    def _learn(self) -> list[Html]:
        start = self._door("button.main", "learn", "site.front.start")
        aside = self._text("home.learn_in_class" if self._home.lesson else "home.learn_kept")
        if (name := self._home.class_name) and not self._home.lesson:
            aside = self._text("home.classes.learn_kept", name=name)
        return [tag("p", self._text("home.learn_about")), start, tag("p.aside", aside)]

    def _class(self) -> Iterator[Html]:
        text, programs = self._text, self._home.programs
        unsaved = Remarks(self._desk.messages)
        unsaved.warn(programs.unsaved)
        yield tag("h3", text("home.class_title"))
        yield tag("p", text("home.class_list_about"))
        yield tag("a.button", text("home.class_list"), attributes={"href": self._home.link("class-list")})
        if (lesson := programs.school_class) is None:
            yield tag("p", text("home.class_about"))
            here = self._door("button.small", "class-here", "home.class_here")
            yield tag("div.row", self._door("button.main", "class", "home.class_start"), here)
        else:
            yield from self._lesson(lesson)
        yield unsaved.html()

    def _lesson(self, lesson: Program) -> Iterator[Html]:
        text, is_only_here = self._text, is_loopback(lesson.host)
        end = button("button", f"end-class:{lesson.setting.class_id}", text("home.class_end"))
        if lesson is not self._home.lesson:
            yield tag("p.running", text("home.classes.runs", name=lesson.school_class.label(self._desk.messages)))
            yield tag("p.aside", text("home.classes.end_first", name=self._home.class_name))
            yield tag("div.row", end)
            return
        yield tag("p.running", text("home.class_runs_here" if is_only_here else "home.class_runs"))
        if lesson.setting != self._home.setting:
            yield tag("p.aside", text("home.class_as_started"))
        yield tag("div.row", self._door("button", "class", "home.class_page"), end)
        if not is_only_here:
            elsewhere = self._door("button.small", "class-elsewhere", "home.class_elsewhere")
            yield fold("no-tablets", text("home.no_tablets"), tag("p", text("home.no_tablets_about")), elsewhere)

    def _afterwards(self) -> Iterator[Html]:
        text = self._text
        yield tag("h3", text("home.records"))
        yield tag("p", text("home.records_about"))
        records = tag("a.button", text("home.records_open"), attributes={"href": self._home.link("records")})
        yield tag("div.row", records, self._door("button.small", "privacy", "home.privacy.open"))
        yield tag("h3.later", text("home.notebooks"))
        yield tag("p", text("home.notebooks_about"))
        yield tag("div.row", *(self._door("button.small", name, f"home.notebook.{name}") for name in NOTEBOOKS))

    def _own(self) -> Html:
        start = tag("a.button.main", self._text("home.own_start"), attributes={"href": self._home.link("workshop")})
        faces = self._faces(self._home.spec)
        card = self._desk.gallery.show(faces.robber(faces.sample(faces.stars()[0])))
        steps = self._desk.picture(Artwork("icon-crayon")), self._desk.picture(Artwork("icon-arrow"), "arrow"), card
        words = tag("div", tag("p", self._text("home.own_about")), start)
        return tag("div.columns.learning", tag("div.becoming", *steps), words)

    def _door(self, classes: str, room: str, words: str) -> Html:
        """In a tab of its own, so that this page stays."""
        return tag(f"a.{classes}", self._text(words), attributes={"href": self._home.link(room), "target": "_blank"})
