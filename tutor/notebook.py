"""The notebooks, built from the lessons and the language files.

`python -m robin_hound.tutor.notebook` writes the committed ones anew.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..templates.atomic import write_all
from ..templates.languages import built_in_codes
from ..templates.lessons import Course, load_course
from ..templates.messages import Messages, load_messages
from ..templates.narration import Narrator
from ..templates.pictures import Artwork
from ..templates.spec import Spec, load_spec
from .gallery import data_uri

FORMAT = 1
FOLDER = Path(__file__).with_name("notebooks")
_CORE_MARK = "⚡"
_START_BUTTON = (
    '<button data-commandlinker-command="notebook:run-all-cells" style="padding: 16px 32px; border: 3px solid #33241c; '
    'border-radius: 16px; background-color: #3d7336; color: #ffffff; font-size: 28px; cursor: pointer">▶ {}</button>'
)
_MARKUP = re.compile(r"[\\`*_{}\[\]<>&#|~$]")

Cell = tuple[str, str]  # its type and its source


def walkthrough(spec: Spec, messages: Messages, course: Course, arguments: Mapping[str, str]) -> bytes:
    """`arguments` are those of `Tutor` besides the language."""
    numbers = Narrator(spec, messages).numbers

    def text(key: str) -> str:
        return _plain(messages.text(key, mark=_CORE_MARK, **numbers))

    start = _START_BUTTON.format(text("tutor.notebook.start"))
    cells = [
        _prose(f"# {text('game.title')}", start, text("tutor.notebook.how")),
        ("code", f"from robin_hound.tutor import Tutor\n\ntutor = {_tutor_call(messages, arguments)}"),
        _prose(f"## {text('tutor.notebook.story')}", text("tutor.story"), text("tutor.notebook.aim")),
        _prose(text("tutor.notebook.sign_in"), text("tutor.notebook.core")),
        ("code", "tutor.sign_in()"),
    ]
    for number, chapter in enumerate(course.chapters, 1):
        cells.append(_prose(f"## {number}. {_plain(chapter.title)}", _plain(chapter.prose)))
        for lesson in chapter.lessons:
            cells.append(_prose(f"### {_plain(lesson.title)}" + (f" {_CORE_MARK}" if lesson.core else "")))
            cells.append(("code", f"tutor.lesson({_literal(lesson.id)})"))
        cells.append(_prose(f"> **{text('tutor.notebook.discuss')}** {_plain(chapter.discussion)}"))
    cells += [_prose(f"## {text('tutor.practice')}", text("tutor.notebook.practice")), ("code", "tutor.practice()")]
    return _written(cells, messages, {})


def app_notebook(messages: Messages, arguments: Mapping[str, str]) -> bytes:
    """What Voilà runs. Our page template takes its picture and words from the metadata."""
    source = f"from robin_hound.tutor import Tutor\n\n{_tutor_call(messages, arguments)}.app()"
    page = {"picture": data_uri(Artwork("robin-happy")), "waiting": messages.text("tutor.waiting")}
    return _written([("code", source)], messages, page)


def notebook_name(messages: Messages, spec: Spec) -> str:
    edition = f"-{spec.file.stem}" if spec.file else ""
    return f"robin-hound{edition}-{messages.code}.ipynb"


def place(file: Path, notebook: bytes) -> bool:
    """Write the notebook, unless the user has changed the one that is there. Running it is no change."""
    if file.exists() and not _is_untouched(file.read_bytes()):
        return False
    file.parent.mkdir(parents=True, exist_ok=True)
    write_all({file: notebook})
    return True


def _is_untouched(notebook: bytes) -> bool:
    try:
        data = json.loads(notebook)
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in data["cells"]]
        return bool(data["metadata"]["robin_hound"]["cells"] == _digest(cells))
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _digest(cells: list[Cell]) -> str:
    # Running the last cell leaves an empty one after it.
    return hashlib.sha256(json.dumps([cell for cell in cells if cell[1]]).encode()).hexdigest()[:16]


def _prose(*paragraphs: str) -> Cell:
    return "markdown", "\n\n".join(paragraphs)


def _plain(text: str) -> str:
    """Text that Markdown shows as it is. `$` would start a formula even as an entity."""
    return _MARKUP.sub(lambda match: r"\\$" if match[0] == "$" else f"&#{ord(match[0])};", text)


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _tutor_call(messages: Messages, arguments: Mapping[str, str]) -> str:
    written = (f"{name}={_literal(value)}" for name, value in {"lang": messages.code, **arguments}.items())
    return f"Tutor({', '.join(written)})"


def _written(cells: list[Cell], messages: Messages, page: Mapping[str, str]) -> bytes:
    def written(number: int, kind: str, source: str) -> dict[str, Any]:
        cell = {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source.splitlines(keepends=True)}
        return {**cell, "execution_count": None, "outputs": []} if kind == "code" else cell

    notebook = {
        "cells": [written(number, *cell) for number, cell in enumerate(cells, 1)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "title": messages.text("game.title"),
            "robin_hound": {"format": FORMAT, "lang": messages.code, "cells": _digest(cells), **page},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return (json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()


def built_in_notebooks() -> dict[Path, bytes]:
    spec = load_spec()
    languages = (load_messages(code) for code in built_in_codes())
    return {
        FOLDER / notebook_name(each, spec): walkthrough(spec, each, load_course(spec, each), {}) for each in languages
    }


if __name__ == "__main__":
    write_all(built_in_notebooks())
