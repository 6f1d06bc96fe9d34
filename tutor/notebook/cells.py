"""Writing notebook files, and telling whether one has been changed since."""

import hashlib
import json
import re
from typing import Any

from ...pages.assets import script
from ...pages.markup import Html, tag
from ...templates.wording.messages import Messages
from ..styles import STATIC

FORMAT = 1
_MARKUP = re.compile(r"[\\`*_{}\[\]<>&#|~$]")
_BUTTON_STYLE = (
    "padding: 16px 32px; border: 3px solid #33241c; border-radius: 16px; background-color: #3d7336; color: #ffffff; "
    "font-size: 28px; cursor: pointer"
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


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def notebook_file(cells: list[Cell], messages: Messages, start: str, to_be_signed: bool) -> bytes:
    """The first cell is the title, and the second sets things up. A button with the markup `start` runs them all.

    JupyterLab asks before it obeys a button in prose, but not one in the output of a signed notebook.
    """
    attributes = {
        "data-commandlinker-command": "notebook:run-all-cells",
        "onclick": f"{script('start', STATIC)}start(event);" if to_be_signed else None,
        "style": _BUTTON_STYLE,
    }
    button = str(tag("button", Html(f"▶ {start}"), attributes=attributes))
    if not to_be_signed:
        cells = [prose(cells[0][1], button), *cells[1:]]
    written = [_written(number, *cell) for number, cell in enumerate(cells, 1)]
    if to_be_signed:
        written[1]["outputs"] = [{"output_type": "display_data", "metadata": {}, "data": {"text/html": button}}]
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
    return {**cell, "execution_count": None, "outputs": []} if kind == "code" else cell
