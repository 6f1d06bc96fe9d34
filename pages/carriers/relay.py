"""A second way from the kernel to a table whose own model cannot hear.

anywidget gives a model two seconds to load its script. One that misses them drops every later message, but the state
that it was made with always arrives. So a relay that does not get through is replaced by one made with the replies.
"""

import time

import anywidget
import traitlets

from ..assets import script
from ..conversation import Reply

_SHORTEST_LIFE = 2.0  # seconds; a busy kernel gets the retries of many tables at once
_TIME_TO_LOAD = 60.0


class _RelayModel(anywidget.AnyWidget):
    _esm = script("relay")
    letters = traitlets.List[object]().tag(sync=True)

    def __init__(self, letters: list[object]) -> None:
        super().__init__(letters=letters)
        self._made = time.monotonic()

    @property
    def age(self) -> float:
        return time.monotonic() - self._made


class Relay:
    """Shared by the widgets of one `Tutor`. It makes no model until a page asks for it."""

    def __init__(self) -> None:
        self._models: list[_RelayModel] = []
        self._perhaps_lost: dict[tuple[str, ...], object] = {}  # the last letter of each kind to each table

    def send(self, table: str, reply: Reply, is_retry: bool) -> None:
        letter = self._perhaps_lost[table, *reply] = {"to": table, "reply": reply}
        if self._models and not (is_retry and self._models[-1].age > _SHORTEST_LIFE):
            self._models[-1].send(letter)
            return
        while self._models and self._models[0].age > _TIME_TO_LOAD:
            old = self._models.pop(0)
            old.layout.close()
            old.close()
        self._models.append(_RelayModel(list(self._perhaps_lost.values())))
        self._perhaps_lost.clear()
