"""What a notebook's cell says where its widget cannot be drawn."""

import secrets
from collections.abc import Mapping

from ...templates.wording.messages import Messages
from ..markup import tag


class Undrawn:
    """The advice is an output of its own below the widget, which hides it by the style sheet `hider`.

    The widget's own fallback would not do: for a reopened notebook, JupyterLab shows "model not found" in its place.
    """

    def __init__(self, messages: Messages) -> None:
        self.advice = messages.text("tutor.notebook.undrawn")
        self._mark = f"undrawn-{secrets.token_hex(6)}"
        self.hider = f".rh-{self._mark}, .jp-OutputArea-child:has(.rh-{self._mark}) {{ display: none !important; }}"

    def display_with(self, widget: Mapping[str, object]) -> None:
        """`widget` is its bundle of MIME types."""
        from IPython.display import display

        drawn = {**widget, "text/html": "<span></span>", "text/plain": self.advice}
        advice = {"text/html": str(tag(f"p.{self._mark}", self.advice))}
        display(drawn, advice, raw=True)  # type: ignore[no-untyped-call]
