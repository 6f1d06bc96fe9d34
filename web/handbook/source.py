"""The handbook in one language, as data."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ...templates.wording.languages import ENGLISH, built_in_codes
from ...templates.wording.messages import Messages, best_match, built_in_messages

FOLDER = Path(__file__).parent
_MARKUP = re.compile(r"\{(?P<button>[\w.-]+)\}|`(?P<typed>[^`]+)`|\[(?P<link>[^]]+)\]\(#(?P<task>\w+)\)")


class Phrase(NamedTuple):
    kind: Literal["plain", "button", "typed", "link"]
    text: str
    task: str = ""  # that a link leads to


Paragraph = list[Phrase]


class Task(NamedTuple):
    id: str
    title: str
    about: list[Paragraph]
    steps: list[Paragraph]
    tips: list[Paragraph]
    picture: Path


class Handbook(NamedTuple):
    code: str
    title: str
    tasks: list[Task]


def handbook(messages: Messages) -> Handbook:
    """A user's own language gets the English one. Its buttons are named as that language's screens show them."""
    code = best_match(messages.code, built_in_codes()) or ENGLISH
    source = tomllib.loads((FOLDER / "handbook.toml").read_text(encoding="utf-8"))
    tasks = []
    for name, task in source.items():
        about, steps, tips = (
            [list(_phrases(each[code], messages)) for each in task.get(kind, ())] for kind in ("about", "steps", "tips")
        )
        tasks.append(Task(name, task["title"][code], about, steps, tips, FOLDER / "pictures" / f"{name}-{code}.webp"))
    return Handbook(code, built_in_messages(code).text("site.front.handbook"), tasks)


def _phrases(text: str, messages: Messages) -> Iterator[Phrase]:
    done = 0
    for found in _MARKUP.finditer(text):
        yield Phrase("plain", text[done : found.start()])
        if found["button"]:
            yield Phrase("button", messages.text(found["button"]))
        elif found["typed"]:
            yield Phrase("typed", found["typed"])
        else:
            yield Phrase("link", found["link"], found["task"])
        done = found.end()
    yield Phrase("plain", text[done:])
