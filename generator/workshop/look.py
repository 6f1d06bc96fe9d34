"""The workshop's style sheet, and its buttons."""

from pathlib import Path

from ...pages.assets import style_sheet
from ...pages.glyphs import glyph
from ...pages.markup import Html, button
from ..print_panel.panel import print_panel_style


def workshop_style() -> str:
    return print_panel_style() + style_sheet("workshop", folder=Path(__file__).with_name("static"))


def tool(action: str, sign: str, words: str, label: str | None = None, focus: bool = False) -> Html:
    """A small button. `label` is for a screen reader, where many have the same words."""
    return button("button.small", action, glyph(sign), words, label=label, focus=focus)
