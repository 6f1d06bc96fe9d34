"""The part of the page that takes a list of names, and shows what it has understood before anybody is added."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ....pages.desk.desk import Desk
from ....pages.desk.fields import fold, question, tick, upload_button
from ....pages.desk.remarks import Remarks
from ....pages.markup import Html, button, in_one_font, joined, tag
from ....templates.files.faults import quoted
from ....templates.graphics.pictures import Artwork
from ....tutor.progress.class_list import add_child
from ....tutor.progress.records import editing
from ....tutor.progress.store import Learner
from .cells import LARGEST_LIST, MOST_CHILDREN, read_table, refusal
from .first_names import Reading, Readings, readings
from .newcomers import Entry, entries

_SAMPLES = 3  # names that stand for a way to read the list
_MOST_WAYS = 8


class Adding:
    def __init__(self, desk: Desk, folder: Path) -> None:
        desk.largest_upload = LARGEST_LIST
        self._desk, self._folder = desk, folder
        self._remarks = Remarks(desk.messages)
        self.added: list[str] = []  # the ids of those who came with the last list
        self._lists = 0  # how many have been read
        self._learners: list[Learner] = []
        self._close()

    def _close(self) -> None:
        self._is_open = False
        self._readings: Readings | None = None
        self._choose(None)

    def _choose(self, way: Reading | None) -> None:
        self._way = way
        self._ticks: dict[int, bool] = {}  # where the teacher knows better
        self._entries = entries(way.names, self._learners) if way else []

    def catch_up(self, learners: Sequence[Learner]) -> None:
        self._is_open |= not learners  # and it stays so, lest the first child to sign up take away what is typed
        if list(learners) != self._learners:
            self._learners = list(learners)
            self._entries = entries(self._way.names, learners) if self._way else []

    def act(self, verb: str, value: str) -> None:
        ways = dict(enumerate(self._readings.ways)) if self._readings else {}
        number, _, answer = value.partition(":")
        with self._remarks.telling():
            if verb == "paste":
                self._is_open = True
            elif verb == "read":
                self._read()
            elif verb == "way" and value.isdecimal():
                self._choose(ways.get(int(value)))
            elif verb == "tick" and number.isdecimal():
                self._ticks[int(number)] = bool(answer)
            elif verb == "add" and self._way:
                self._add(self._way)
            elif verb == "drop":
                self._close()

    def _read(self) -> None:
        self._close()
        self._is_open = True
        self._lists += 1
        if self._desk.upload:
            self._readings = readings(read_table(self._desk.upload))
            self._choose(self._readings.ways[0] if self._readings.is_clear else None)

    def _add(self, way: Reading) -> None:
        with editing(self._folder) as progress:
            # A child may have signed up, or another tab have added the list, since it was shown.
            names = self._ticked(entries(way.names, progress.learners()))
            if len(progress.learners()) + len(names) > MOST_CHILDREN:
                raise refusal("class_full", most=MOST_CHILDREN)
            added = [add_child(progress, name).id for name in names]
        self.added = added
        self._close()
        self._remarks.say(self._text("added", count=len(added)))

    def _is_ticked(self, number: int, entry: Entry) -> bool:
        return self._ticks.get(number, entry.known_as is None)

    def _ticked(self, listed: Sequence[Entry]) -> list[str]:
        return [entry.name for number, entry in enumerate(listed) if self._is_ticked(number, entry)]

    def html(self) -> Html:
        heading = tag("h2", self._desk.picture(Artwork("icon-crayon")), self._text("heading"))
        if self._is_open:
            parts = [tag("div", *self._asking())]
        else:
            parts = [tag("p", button("button", "paste", self._text("open")))]
        said = " ".join(self._remarks.sentences)
        remarks = tag("div", self._remarks.html(), attributes={"data-new": f"{self._lists} {said}" if said else None})
        return tag("section", heading, *parts, remarks, self._understood(self._readings) if self._readings else "")

    def _asking(self) -> Iterator[Html]:
        text = self._text
        # The browser must neither remember the names nor send them to its spelling service.
        private = {"rows": 6, "autocomplete": "off", "spellcheck": "false", "placeholder": text("example")}
        yield tag("p", text("about"))
        yield tag("label.field", tag("span", text("names")), tag("textarea", attributes=private))
        typed = {"type": "button", "data-upload": "read", "data-typed": ""}
        load = upload_button("button", "read", text("load"), accept=".xlsx,.csv,.tsv,.txt", several=False)
        yield tag("div.row", tag("button.button", text("read"), attributes=typed), load)
        yield tag("p.aside", text("limits", most=MOST_CHILDREN, kilobytes=LARGEST_LIST // 1024))

    def _understood(self, found: Readings) -> Html:
        ways = found.ways[:_MOST_WAYS]
        answers = {str(number): joined(self._sample(way, ways)) for number, way in enumerate(ways)}
        chosen = str(ways.index(self._way)) if self._way in ways else ""
        which = question("way", chosen, self._text("which"), answers)
        parts = list(self._preview(self._way)) if self._way else []
        if not found.is_clear:
            parts.insert(0, which)
        elif len(ways) > 1:
            parts.append(fold("ways", self._text("other_way"), which))
        count = len(self._ticked(self._entries))
        add = button("button.main", "add", self._text("add", count=count)) if count else ""
        buttons = tag("div.row", add, button("button.small", "drop", self._desk.messages.text("class_list.cancel")))
        return tag("div.kits", *parts, buttons, attributes={"data-new": f"list {self._lists} {chosen}"})

    def _sample(self, way: Reading, ways: Sequence[Reading]) -> str:
        """The names in which the ways differ come first."""
        shared = set.intersection(*({name.first for name in each.names} for each in ways))
        firsts = sorted((name.first for name in way.names), key=shared.__contains__)
        return " · ".join([*map(quoted, firsts[:_SAMPLES]), *(["…"] if len(firsts) > _SAMPLES else [])])

    def _preview(self, way: Reading) -> Iterator[Html]:
        text, listed = self._text, self._desk.messages.listed
        new = self._ticked(self._entries)
        yield tag("h3", text("preview" if new else "nobody_new"))
        yield tag("ul.understood", *(self._entry(number, entry) for number, entry in enumerate(self._entries)))
        doubts = (entry.known_as.nickname for entry in self._entries if entry.known_as and entry.is_doubtful)
        yield tag("div", *(tag("p.running", text("doubtful", name=name)) for name in dict.fromkeys(doubts)))
        known = {entry.known_as for entry in self._entries} - {None}
        unlisted = [each.nickname for each in self._learners if each.nickname and each not in known]
        if new and unlisted and len(unlisted) <= len(self._entries):  # not when a latecomer is added alone
            yield tag("p", text("unlisted", names=listed(unlisted)))
        if way.left_out:
            yield tag("p", text("left_out", lines=" · ".join(map(quoted, way.left_out))))

    def _entry(self, number: int, entry: Entry) -> Html:
        is_ticked, name, note = self._is_ticked(number, entry), entry.name, ""
        if entry.known_as and not is_ticked:
            name = entry.name if entry.is_doubtful else entry.known_as.nickname
            note = tag("small", self._text("perhaps_known" if entry.is_doubtful else "known"))
        return tag("li", tick(f"tick:{number}", is_ticked, tag("span", tag("bdi", in_one_font(name)), " ", note)))

    def _text(self, key: str, **values: object) -> str:
        return self._desk.messages.text(f"class_list.adding.{key}", **values)
