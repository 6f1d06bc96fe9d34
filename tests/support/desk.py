"""A grown-up's page without a browser: it says to the conversation what the page's script would."""

import base64
import re
from html import unescape
from html.parser import HTMLParser

import pypdfium2

from robin_hound.pages.desk.conversation import DeskConversation
from robin_hound.pages.desk.desk import Desk

_FLAG_OR_PATH = re.compile(r"--[a-z]|\brh-(print|tutor|site)|[A-Z]:\\|/tmp/|\.(toml|sqlite3|json|log)\b")


def fail(error):
    raise error


class _Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.words = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.words += f" {data}"


class Page:
    """Whatever its screen raises fails the test, and so does a flag or a path in its words."""

    def __init__(self, messages, make_screen):
        self.steps = []
        self.desk = Desk(messages, lambda done, total: self.steps.append((done, total)))
        self.conversation = DeskConversation(self.desk, make_screen(self.desk), fail)

    @property
    def html(self):
        """As it is after one more look."""
        self.conversation.reply({"step": self.conversation.step})
        return self.conversation.scene["html"]

    @property
    def words(self):
        words = " ".join(_Read(self.html).words.split())
        assert not _FLAG_OR_PATH.search(words), words
        return words

    def marked(self, attribute):
        return [each for each in _Read(self.html).elements if attribute in each]

    def values(self, attribute):
        return [each[attribute] for each in self.marked(attribute)]

    def click(self, *actions):
        for action in actions:
            assert action in self.values("data-act") + self.values("data-when-seen"), self.values("data-act")
            self.send(action)
        return self

    def choose(self, **answers):
        """A field's hyphens are written as underscores."""
        for field, value in answers.items():
            assert field.replace("_", "-") in self.values("data-field"), self.values("data-field")
            self.send(f"{field.replace('_', '-')}:{value}")
        return self

    def chosen(self, field):
        if select := re.search(rf'<select data-field="{field}">.*?value="([^"]*)" selected', self.html):
            return unescape(select[1])
        return next(each["value"] for each in self.marked("checked") if each["data-field"] == field)

    def upload(self, verb, name, data):
        assert verb in self.values("data-upload")
        piece = {"upload": "1", "name": name, "size": len(data), "at": 0, "data": base64.b64encode(data).decode()}
        self.conversation.reply(piece)
        self.send(f"{verb}:0")
        return self

    def send(self, action):
        self.conversation.reply({"step": self.conversation.step, "action": action})
        assert self.words

    @property
    def downloads(self):
        """In the page's order, as pairs of name and content."""
        return [(each["data-name"], self._fetch(each["data-file"])) for each in self.marked("data-file")]

    def _fetch(self, key):
        data, size = b"", 1
        while len(data) < size:
            reply = self.conversation.reply({"download": key, "at": len(data)})
            data, size = data + base64.b64decode(reply["data"]), reply["size"]
        return data


def words_in(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())
