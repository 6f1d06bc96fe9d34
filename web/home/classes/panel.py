"""The home page's list of classes. Every question names its class, so that another tab's choice cannot turn it."""

from collections.abc import Iterator

from ....pages.desk.desk import Desk
from ....pages.desk.remarks import Remarks
from ....pages.markup import Html, button, empty_tag, in_one_font, tag
from ....tutor.progress.classes.folders import LONGEST_NAME, ClassFolder, add_class, rename_class
from ....tutor.progress.classes.last_use import note_use, unused_since
from ..household import Household
from .deleting import delete_with, own_edition

_PREFIX = "classes-"
_NEW = "new"


class ClassesPanel:
    def __init__(self, desk: Desk, home: Household) -> None:
        self._desk, self._home = desk, home
        self._remarks = Remarks(desk.messages)
        self._naming = ""  # `_NEW` or "rename", while the field is open
        self._asked_about: ClassFolder | None = None
        self._has_turned = False
        self._unused: dict[ClassFolder, str] = {}

    def catch_up(self) -> None:
        home = self._home
        if home.has_lost_its_class:
            self._naming = ""
            home.choose_class(home.chosen_class)
        in_use = {program.school_class for program in home.programs.running}
        resting = (each for each in home.classes if each not in in_use)
        self._unused = {each: day.isoformat() for each in resting if (day := unused_since(each))}

    def act(self, verb: str, value: str) -> bool:
        """Whether the action is dealt with. One that was meant for a class that has gone is dropped."""
        if self._home.has_lost_its_class:
            self._remarks.say(self._text("gone"), is_trouble=True)
            return True
        if verb == f"{_PREFIX}done":  # the field has sent its name already, and may have got an answer
            self._naming = ""
        elif verb.startswith(_PREFIX):
            with self._remarks.telling():
                self._act(verb.removeprefix(_PREFIX), value)
        return verb.startswith(_PREFIX)

    def _act(self, verb: str, value: str) -> None:
        home, asked_about, self._asked_about = self._home, self._asked_about, None
        class_id, _, edition = value.partition("/")
        meant = next((each for each in home.classes if each.id == class_id), None)
        if verb == "name" and self._naming == _NEW:
            self._add(value)
        elif verb == "name" and self._naming:
            rename_class(home.school_class, value)
        elif verb == "choose" and meant:
            self._turn_to(meant)
        elif verb == "ask":
            self._asked_about = meant
        elif verb == "delete" and meant and meant == asked_about:
            self._delete(home.for_page(meant.id), edition)
        self._naming = verb if verb in (_NEW, "rename") else ""

    def _add(self, name: str) -> None:
        home = self._home
        before, added = home.for_page(home.school_class.id), add_class(home.data_dir, name)
        note_use(added)
        self._turn_to(added)
        if before.has_lost_its_class and (edition := before.editions.first_file):  # it had no child, and gives way
            home.editions.choose(edition.name)
            before.editions.choose("")

    def _turn_to(self, school_class: ClassFolder) -> None:
        self._has_turned |= school_class != self._home.school_class
        self._home.choose_class(school_class)

    def _delete(self, doomed: Household, first_file: str) -> None:
        """`first_file` is that of the edition that was offered with it."""
        name, edition = self._label(doomed.school_class), own_edition(doomed)
        if first_file and not (edition and edition.files[0].name == first_file):  # another class has just chosen it
            self._asked_about = doomed.school_class
            return
        delete_with(doomed, edition if first_file else None)
        self._remarks.say(self._text("deleted", name=name))

    def html(self) -> Html:
        home = self._home
        news = tag("div", self._remarks.html(), attributes={"data-new": " ".join(self._remarks.sentences) or None})
        # The address then names the class, so that the tab keeps it through a reload.
        onward = {"data-go": f"{home.link('')}#teachers" if self._has_turned else None}
        add = button("button.small", f"{_PREFIX}{_NEW}", self._text("add"))
        if home.class_name:
            listed = [*self._list(), self._field() or self._tools(add)]
        else:
            listed = [self._field() or tag("div.row.offer", tag("span", self._text("about")), add)]
        return tag("div.classes", *listed, *self._offers(), self._question(), news, attributes=onward)

    def _list(self) -> list[Html]:
        own = self._home.school_class
        choices = (
            button("button", f"{_PREFIX}choose:{each.id}", in_one_font(self._label(each)), pressed=each == own)
            for each in self._home.classes
        )
        return [tag("h3", self._text("title")), tag("div.row", *choices)]

    def _tools(self, add: Html) -> Html:
        rename = button("button.small", f"{_PREFIX}rename", self._text("rename"))
        delete = button("button.small", f"{_PREFIX}ask:{self._home.school_class.id}", self._text("delete"))
        return tag("div.row", add, rename, delete)

    def _field(self) -> Html:
        if not self._naming:
            return Html()
        is_new = self._naming == _NEW
        field = {
            "type": "text",
            "dir": "auto",
            "data-field": f"{_PREFIX}name",
            "maxlength": LONGEST_NAME,
            "autocomplete": "off",
        }
        field |= {"value": "" if is_new else self._home.school_class.name, "data-focus": ""}
        label = tag("label.field", tag("span", self._text("new_name" if is_new else "name")), empty_tag("input", field))
        return tag("div.row", label, button("button.small", f"{_PREFIX}done", self._text("done")))

    def _offers(self) -> Iterator[Html]:
        for each, day in self._unused.items():
            if each != self._asked_about:
                words = self._text("unused", name=self._label(each), date=day)
                delete = button("button.small", f"{_PREFIX}ask:{each.id}", self._desk.messages.text("home.delete"))
                yield tag("div.row.offer.running", tag("span", words), delete)

    def _question(self) -> Html:
        doomed, text = self._asked_about, self._desk.messages.text
        if doomed is None or doomed not in self._home.classes:
            return Html()
        home = self._home.for_page(doomed.id)
        edition, delete = own_edition(home), f"{_PREFIX}delete:{doomed.id}"
        sentences = [self._text("sure", name=self._label(doomed))]
        answers = [button("button.small", f"{_PREFIX}keep", text("home.keep"), focus=True)]
        if any(program.school_class == doomed for program in home.programs.running):
            sentences.append(self._text("sure_running"))
        if edition:
            sentences.append(self._text("sure_drawings", name=edition.name))
            with_them = f"{delete}/{edition.files[0].name}"
            answers.append(button("button.small.danger", with_them, self._text("with_drawings")))
        if staying := [each.name for each in home.editions.saved if each != edition]:
            sentences.append(self._text("editions_stay", names=", ".join(staying)))
        words = self._text("without_drawings") if edition else text("home.delete_surely")
        answers.append(button("button.small.danger", delete, words))
        marks = {"role": "alert", "data-new": doomed.id}
        return tag("div.sure", *(tag("p", each) for each in sentences), tag("div.row", *answers), attributes=marks)

    def _label(self, school_class: ClassFolder) -> str:
        return school_class.label(self._desk.messages)

    def _text(self, key: str, **values: str) -> str:
        return self._desk.messages.text(f"home.classes.{key}", **values)
