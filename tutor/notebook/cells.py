"""Writing notebook files, and telling whether one has been changed since."""

import hashlib
import json
import re
from typing import Any

from ...pages.markup import Html, tag
from ...templates.wording.messages import Messages, Span
from .pictures import attachments

FORMAT = 1
BUTTON_PLACE = "<start-button>"
_MARKUP = re.compile(r"[\\`*_{}\[\]<>&#|~$]")
_BUTTON_STYLE = (
    "padding: 0.5em 1em; border: 3px solid #33241c; border-radius: 16px; background-color: #3d7336; color: #ffffff; "
    "font-size: 1.8em; cursor: pointer"
)

Cell = tuple[str, str]  # its type and its source


def is_untouched(notebook: bytes) -> bool:
    try:
        data = json.loads(notebook)
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in data["cells"]]
        return bool(data["metadata"]["robin_hound"]["cells"] == _digest(cells))
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _digest(cells: list[Cell]) -> str:
    # Running the last cell leaves an empty one after it.
    return hashlib.sha256(json.dumps([cell for cell in cells if cell[1]]).encode()).hexdigest()[:16]


def prose(*paragraphs: str) -> Cell:
    return "markdown", "\n\n".join(paragraphs)


def plain(text: str) -> str:
    """Text that Markdown shows as it is. `$` would start a formula even as an entity."""
    return _MARKUP.sub(lambda match: r"\\$" if match[0] == "$" else f"&#{ord(match[0])};", text)


def marked_up(spans: tuple[Span, ...]) -> str:
    """With bold type, and with `code` between backticks. Markdown's own stars fail next to Chinese punctuation."""
    return "".join(f"<b>{_with_code(part)}</b>" if bold else _with_code(part) for part, bold in spans)


def _with_code(text: str) -> str:
    parts = enumerate(text.split("`"))
    return "".join(f"<code>{plain(part)}</code>" if index % 2 else plain(part) for index, part in parts)


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def notebook_file(cells: list[Cell], messages: Messages, start: str, to_be_signed: bool) -> bytes:
    """The first cell is the title. A button with the markup `start` runs all cells: at BUTTON_PLACE, or else last.

    It is in prose, which no run clears. One that is `to_be_signed` is for our own JupyterLab, and so names its keys.
    """
    attributes = {"data-commandlinker-command": "notebook:run-all-cells", "style": _BUTTON_STYLE}
    button = tag("button", Html(f"▶ {start}"), attributes=attributes)
    keys = plain(messages.text("tutor.notebook.keys")) if to_be_signed else ""
    above, _, below = cells[0][1].partition(BUTTON_PLACE)
    cells = [prose(*filter(None, (above.strip(), button, keys, below.strip()))), *cells[1:]]
    written = [_written(number, *cell) for number, cell in enumerate(cells, 1)]
    notebook = {
        "cells": written,
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "title": messages.text("game.title"),
            "robin_hound": {"format": FORMAT, "lang": messages.code, "cells": _digest(cells)},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return (json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()


def _written(number: int, kind: str, source: str) -> dict[str, Any]:
    cell = {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source.splitlines(keepends=True)}
    if kind == "code":
        return {**cell, "execution_count": None, "outputs": []}
    attached = attachments(source)
    return {**cell, "attachments": attached} if attached else cell
