"""The carrier of a desk's screen in a notebook."""

from collections.abc import Callable

from ...templates.wording.messages import Messages
from ..assets import script
from ..carriers.relay import Relay
from ..carriers.widget import Stage
from .conversation import DeskConversation
from .desk import Desk, DeskScreen
from .page import STATIC, desk_settings, desk_style


class DeskWidget(Stage):
    _esm = script("widget", STATIC)

    def __init__(
        self,
        messages: Messages,
        make_screen: Callable[[Desk], DeskScreen],
        style: str,
        on_error: Callable[[Exception], None],
    ) -> None:
        desk = Desk(messages)
        conversation = DeskConversation(desk, make_screen(desk), on_error)
        super().__init__(conversation, desk_style() + style, Relay(), lambda: None, desk_settings(messages))
        desk.on_step = lambda done, total: self.send({"progress": [done, total]})
