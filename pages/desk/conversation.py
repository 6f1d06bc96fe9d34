"""A desk's conversation. It also carries files, in pieces, so that no message is long.

| The page sends                                      | and gets                                               |
|-----------------------------------------------------|--------------------------------------------------------|
| `{"step": n}`                                       | `{"news": …}` too, if the scene has changed by itself  |
| `{"upload": id, "name", "size", "at", "data"}`      | `{"uploaded": id, "at": the next byte that is wanted}` |
| `{"download": key, "at": n}`                        | `{"downloaded": key, "at": n, "size", "data"}`         |
| `{"leaving": true}`                                 | nothing                                                |

An upload goes to the action that follows it. During long work the page is told `{"progress": [done, total]}`.
"""

import base64
from collections.abc import Callable
from contextlib import suppress

from ..conversation import Conversation, Reply
from ..scene import Frame
from .desk import Desk, DeskScreen, Upload

PIECE = 128 * 1024  # bytes of a file in one message
_LONGEST_NAME = 255


class DeskConversation(Conversation):
    def __init__(self, desk: Desk, screen: DeskScreen, on_error: Callable[[Exception], None]) -> None:
        self.desk, self._screen = desk, screen
        self._arriving: tuple[str, str, int] | None = None  # an upload's id, name and size
        self._arrived = bytearray()
        super().__init__(desk, screen, on_error)

    def reply(self, message: object) -> Reply | None:
        match message:
            case {"upload": str(upload), "name": str(name), "size": int(size), "at": int(at), "data": str(data)}:
                return {"uploaded": upload, "at": self._take_piece((upload, name[-_LONGEST_NAME:], size), at, data)}
            case {"leaving": True}:
                self.desk.leave()
            case {"download": str(key), "at": int(at)}:
                file = self.desk.offered.get(key, b"")
                piece = base64.b64encode(file[at : at + PIECE]).decode()
                return {"downloaded": key, "at": at, "size": len(file), "data": piece}
            case {"step": int(step), **rest} if "action" not in rest:
                before, had_tripped = self._scene, self._has_tripped
                self._draw_after(lambda: None)
                self._has_tripped |= had_tripped
                if step == self.step and self._scene != before:
                    return {"news": self.scene}
        return super().reply(message)

    def _take_piece(self, upload: tuple[str, str, int], at: int, data: str) -> int:
        if upload != self._arriving:
            self._arriving, self._arrived = upload, bytearray()
        _, name, size = upload
        if size > self._largest(name):
            return size
        if at == len(self._arrived):
            with suppress(ValueError):
                self._arrived += base64.b64decode(data)[: max(0, size - at)]
        return len(self._arrived)

    def _largest(self, name: str) -> int:
        return max(self.desk.largest_upload, self.desk.largest_zip if name.lower().endswith(".zip") else 0)

    def _act(self, verb: str, value: str) -> None:
        if self._arriving:
            _, name, size = self._arriving
            if size > self._largest(name):
                self.desk.upload = Upload(name, size, None)
            elif size == len(self._arrived):
                self.desk.upload = Upload(name, size, bytes(self._arrived))
        self._arriving, self._arrived = None, bytearray()
        try:
            super()._act(verb, value)
        finally:
            self.desk.upload = None

    def _draw_after(self, step: Callable[[], None], earlier: tuple[Frame, ...] = ()) -> None:
        def prepare() -> None:
            step()
            self._screen.catch_up()
            self.desk.offered = {}

        super()._draw_after(prepare, earlier)

    @property
    def _notice(self) -> str:
        return self.desk.messages.text("desk.error") if self._has_tripped else ""
