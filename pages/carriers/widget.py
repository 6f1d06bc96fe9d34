"""The widget that carries a conversation between a screen and a notebook's page."""

from collections.abc import Callable, Mapping
from typing import Any

import anywidget
import traitlets

from ..assets import script
from ..conversation import Conversation, Reply
from ..markup import tag
from ..typefaces import sent_fonts
from .relay import Relay
from .undrawn import Undrawn


class Stage(anywidget.AnyWidget):
    """Scenes travel as messages, so playing adds no widget model and none ends up in a saved notebook."""

    _esm = script("widget")
    settings = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        conversation: Conversation,
        style: str,
        relay: Relay,
        save: Callable[[], None],
        more_settings: Mapping[str, object] | None = None,
    ) -> None:
        """`save` is called before and after each tap, as other kernels may share what it saves to."""
        self.session, self.screen = conversation.session, conversation.screen
        self._conversation, self._relay, self._save = conversation, relay, save
        self._undrawn = Undrawn(self.session.messages)
        text = self.session.messages.text
        settings = {
            "lang": self.session.messages.code,
            "waiting": str(tag("div.waiting", text("tutor.waiting"))),
            "silent": text("tutor.notebook.silent"),
            "reload": text("tutor.notebook.restart"),
            "style": style,
            "hideAdvice": self._undrawn.hider,
            "fonts": sent_fonts(),
            **(more_settings or {}),
        }
        super().__init__(settings=settings)
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    @property
    def scene(self) -> Reply:
        return self._conversation.scene

    @property
    def step(self) -> int:
        return self._conversation.step

    def receive(self, message: Any) -> None:
        if not isinstance(message, dict):
            return
        if "action" not in message:
            return self._answer(message)
        self._save()
        self._answer(message)
        notice = self.session.notice
        self._save()
        if self.session.notice != notice:
            self._answer({"step": self.step, "relay_to": message.get("relay_to")})

    def _answer(self, message: dict[str, Any]) -> None:
        for reply in self._conversation.replies(message):
            self.send(reply)
            if isinstance(table := message.get("relay_to"), str):
                self._relay.send(table, reply, is_retry=message.get("again") is True)

    def set_state(self, sync_data: object) -> None:
        """The browser only ever sends messages. Whatever tries to write a trait is not our page."""

    def _ipython_display_(self) -> None:
        self._undrawn.display_with((self._repr_mimebundle_() or [{}])[0])

    def __repr__(self) -> str:
        return self._undrawn.advice
