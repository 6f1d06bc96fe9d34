"""The edition as it travels to a browser, which has neither Pillow nor Babel, nor any of the user's files."""

import pickle
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from ...templates.wording.messages import Messages
from ...tutor.screens.session import Edition

EDITION = "edition.pickle"


def language_part(code: str) -> str:
    return f"language-{code}.pickle"


def failure_notices(messages: Messages) -> dict[str, object]:
    """For the page's settings."""
    return {"failedOnline": messages.text("site.failed_online"), "failedFile": messages.text("site.failed_file")}


class PackedEdition(Edition):
    """Our own build made its pickles, and they came with this very code. A language stays packed until it is used."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        syllabus, self._names = pickle.loads((folder / EDITION).read_bytes())
        super().__init__(syllabus)

    @cached_property
    def languages(self) -> Mapping[str, str]:
        """Those that have arrived."""
        return {code: name for code, name in self._names.items() if (self._folder / language_part(code)).exists()}

    def messages(self, code: str) -> Messages:
        messages: Messages = pickle.loads((self._folder / language_part(code)).read_bytes())
        return messages
