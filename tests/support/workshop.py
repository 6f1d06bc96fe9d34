"""The workshop through its widgets' values and clicks, as a browser would send them."""

import base64
import io
import re
from datetime import UTC, datetime
from html import unescape

import ipywidgets
import pytest
from PIL import Image

from robin_hound.generator.workshop import Workshop
from support.pictures import in_the_window


class Teacher:
    def __init__(self, folder, lang="en", spec=None):
        self.workshop = Workshop(lang, spec, folder=folder)

    def all(self, kind, within=None):
        """Those that show."""
        widget = within or self.workshop
        if widget.layout.display == "none":
            return []
        found = [widget] if isinstance(widget, kind) else []
        return found + [each for child in getattr(widget, "children", ()) for each in self.all(kind, child)]

    def press(self, label, number=0):
        (button := [each for each in self.all(ipywidgets.Button) if each.description == label][number]).click()
        return button

    def field(self, value):
        return next(each for each in self.all(ipywidgets.Text) if each.value == value)

    def choose(self, start):
        fields = self.all(ipywidgets.Dropdown)
        field, label = next((each, label) for each in fields for label, _ in each.options if label.startswith(start))
        field.label = label

    def upload(self, files):
        facts = {"type": "", "size": 0, "last_modified": datetime.now(UTC)}
        [upload] = self.all(ipywidgets.FileUpload)
        upload.value = [{"name": name, "content": memoryview(data), **facts} for name, data in files.items()]

    def card(self, number=0):
        return in_the_window(Image.open(io.BytesIO(self.all(ipywidgets.Image)[number].value)))

    @property
    def names(self):
        return [each.value for each in self.all(ipywidgets.Text) if each.placeholder]

    @property
    def markup(self):
        return "\n".join(each.value for each in self.all(ipywidgets.HTML))

    @property
    def downloads(self):
        links = re.findall(r'download="(.*?)" href="data:.*?,(.*?)"', self.markup)
        return {unescape(name): base64.b64decode(data) for name, data in links}


def near(*colors):
    return [pytest.approx(color, abs=8) for color in colors]
