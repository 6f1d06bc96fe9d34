"""Our extension of JupyterLab, which steps through a notebook and starts it again. `static/` has its script.

It belongs to the page and not to a notebook, so it also serves one that is changed, old, untrusted or without a kernel.
"""

import hashlib
import json
from pathlib import Path

from ...pages.assets import script, style_sheet
from ...pages.glyphs import glyph
from ...pages.markup import Html, button, tag
from ...templates.files.writing import write_all
from ...templates.wording.messages import Messages

_NAME = "robin-hound"
_STATIC = Path(__file__).with_name("static")


def write_extension(folder: Path, messages: Messages) -> None:
    """As one of the prebuilt extensions in `folder`."""
    settings = {"name": _NAME, "style": style_sheet("lab", folder=_STATIC), **_markup(messages)}
    body = f"{script('extension', _STATIC)}\nregister({json.dumps(settings)});"
    code = f'(() => {{\n"use strict";\n{body}\n}})();\n'.encode()
    # A browser keeps this file, and must not take another language's or release's for it.
    entry = f"static/{hashlib.sha256(code).hexdigest()[:12]}.js"
    package = {"name": _NAME, "version": "1.0.0", "jupyterlab": {"_build": {"load": entry, "extension": "./extension"}}}
    (folder / _NAME / "static").mkdir(parents=True)
    write_all({folder / _NAME / entry: code, folder / _NAME / "package.json": json.dumps(package).encode()})


def _markup(messages: Messages) -> dict[str, str]:
    def text(key: str) -> str:
        return messages.text(f"tutor.notebook.{key}")

    def tool(action: str, icon: str, words: str) -> Html:
        return button(f"lab-{action}", action, glyph(icon), tag("span", words), label=words)

    bar = (
        tag("span.lab-heading", attributes={"aria-live": "polite"}),
        tool("contents", "map", text("contents")),
        tool("back", "back", messages.text("tutor.button.back")),
        tag("span.lab-count"),
        tool("next", "next", messages.text("tutor.button.next")),
        tool("enlarge", "enlarge", text("full_screen")),
        tool("shrink", "close", text("leave_full_screen")),
    )
    asleep = tag("span", text("asleep")), tool("start", "watch", text("start"))
    return {
        "bar": tag("div.lab-bar", *bar, attributes={"title": text("keys"), "lang": messages.code}),
        "asleep": tag("div.lab-asleep", *asleep, attributes={"role": "status", "lang": messages.code}),
    }
