"""The workshop without a browser: the messages that its page would send, and what that page would show."""

import base64
import io

import lxml.html
import pypdfium2
import pytest
from PIL import Image

from robin_hound.generator.workshop import Workshop
from robin_hound.pages.desk.conversation import PIECE
from robin_hound.templates import load_spec
from support.pictures import in_the_window, picture


class Visitor:
    """At a desk's page. `exchange` takes a message and returns the reply."""

    def __init__(self, exchange):
        self.exchange, self.scene = exchange, {"step": -1}
        self.look()

    def _take(self, reply):
        self.scene = reply.get("scene") or reply.get("news") or self.scene
        assert not self.scene["notice"], "the screen has raised an exception"
        self.page = lxml.html.fromstring(self.scene["html"])
        return self

    def look(self):
        return self._take(self.exchange({"step": self.scene["step"]}))

    def act(self, action):
        return self._take(self.exchange({"step": self.scene["step"], "action": action}))

    def upload(self, files, verb="add"):
        for done, (name, data) in enumerate(files.items(), 1):
            at, facts = 0, {"upload": f"{self.scene['step']}", "name": name, "size": len(data)}
            while True:
                piece = base64.b64encode(data[at : at + PIECE]).decode()
                if (at := self.exchange({**facts, "at": at, "data": piece})["at"]) >= len(data):
                    break
            self.act(f"{verb}:{len(files) - done}")
        return self

    def all(self, kind):
        return self.page.find_class(f"rh-{kind}")

    def image(self, element):
        [uri] = self.exchange({"art": [element.get("data-art")]})["art"].values()
        return Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2])))

    @property
    def words(self):
        return "\n".join(self.page.itertext())


class Teacher(Visitor):
    """One window. A second one on the same folder is also what a restart gives."""

    def __init__(self, folder, lang="en", spec=None):
        widget, replies = Workshop(lang, spec, folder=folder), []
        widget.send = replies.append

        def exchange(message):
            replies.clear()
            widget.receive(message)
            return replies[-1] if replies else None

        super().__init__(exchange)

    def action_of(self, words, number=0):
        """That of a button with these words, or with this label for a screen reader."""
        buttons = self.page.xpath("//button[@data-act]")
        named = [each for each in buttons if words in (each.text_content(), each.get("aria-label"))]
        return named[number].get("data-act")

    def press(self, *buttons):
        for words in buttons:
            self.act(self.action_of(words))
        return self

    def type(self, old, new, number=0):
        field = self.page.xpath("//input[@type='text'][@value=$old or @placeholder=$old]", old=old)[number]
        return self.act(f"{field.get('data-field')}:{new}")

    def choose(self, start):
        """A tile, or a box to tick."""
        [field] = self.page.xpath("//label[starts-with(., $start)]/input", start=start)
        value = field.get("value") if field.type == "radio" else "" if field.checked else "yes"
        return self.act(f"{field.get('data-field')}:{value}")

    def card(self, number=0):
        return in_the_window(self.image(self.all("games")[0].find_class("rh-card")[number]))

    @property
    def games(self):
        """The names in each."""
        return [[card.get("alt") for card in game.find_class("rh-card")] for game in self.all("game")]

    @property
    def names(self):
        return [name for game in self.games for name in game]

    @property
    def children(self):
        return sorted(name for name in self.names if name.lower() not in load_spec().robbers)

    @property
    def fields(self):
        return self.page.xpath("//input[@type='text']/@value")

    @property
    def editions(self):
        return [each.text_content() for each in self.all("edition")]

    @property
    def downloads(self):
        return {each.get("data-name"): self._file(each.get("data-file")) for each in self.page.xpath("//*[@data-file]")}

    def _file(self, key):
        data = b""
        while piece := self.exchange({"download": key, "at": len(data)})["data"]:
            data += base64.b64decode(piece)
        return data

    def cards_pdfs(self):
        """Each game's."""
        return [data for name, data in self.press("Make the files").downloads.items() if "-cards-" in name]


def pictures(names):
    """A picture of its own for each letter."""
    return {f"{name}.png": picture((ord(name), 0, 0)) for name in names}


def near(*colors):
    return [pytest.approx(color, abs=8) for color in colors]


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(page.get_textpage().get_text_range() for page in document)


def first_drawing(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return next(iter(document[0].get_objects(filter=[3], max_depth=9))).get_bitmap().to_pil().convert("RGB")
