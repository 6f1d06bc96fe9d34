"""Between a page and its screen: a message in, a reply out. A widget, a socket or a worker only carries them.

| The page sends                 | and gets                                                             |
|--------------------------------|----------------------------------------------------------------------|
| `{"step": n}`                  | `{"scene": …}`, or only `{"notice": …}` if it shows that step already |
| `{"step": n, "action": "a:b"}` | `{"scene": …}`; if it has a chore, first one marked `unfinished`     |
| `{"art": [name, …]}`           | `{"art": {name: content}}`, with as many as make a short message     |

Each may be sent again without harm, as an action counts only on the step that it was made on. That is all it takes to
get over a double tap or a lost message.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from ..templates.wording.messages import Messages
from .gallery import Gallery
from .markup import Html
from .scene import Chore, Frame, Scene, Screen

Reply = dict[str, Any]
_LONGEST_ACTION = 1000  # letters
_ART_IN_A_REPLY = 64_000  # letters; on a slow network, a tap must not queue behind all the pictures


class Session(Protocol):
    """What a conversation needs besides its screen."""

    messages: Messages
    gallery: Gallery

    @property
    def notice(self) -> str:
        """A sentence for above the screen, or none."""


class Conversation:
    """`on_error` hears of whatever the screen raises, and the child can go on."""

    def __init__(self, session: Session, screen: Screen, on_error: Callable[[Exception], None]) -> None:
        self.session = session
        self.screen = screen
        self.step = 0
        self._on_error = on_error
        self._has_tripped = False
        self._scene = Scene(Html(), "")
        self._draw_after(lambda: None)

    @property
    def scene(self) -> Reply:
        """As the page gets it."""
        scene = self._scene
        return {
            "step": self.step,
            "html": str(scene.html),
            "spoken": scene.spoken,
            "frames": [frame._asdict() for frame in scene.frames],
            "sound": scene.sound,
            "paw": scene.paw,
            "unfinished": scene.chore is not None,
            "notice": self._notice,
            "wording": scene.wording,
        }

    @property
    def chore(self) -> Chore | None:
        """What the carrier has to get done, and then hand to `finish`."""
        return self._scene.chore

    def reply(self, message: object) -> Reply | None:
        """Nonsense gets none, so that nobody can fill the log from afar."""
        match message:
            case {"art": list(names)} if all(isinstance(name, str) for name in names):
                return {"art": self.session.gallery.contents(names, _ART_IN_A_REPLY)}
            case {"step": int(step)} if step != self.step or self.chore:
                return {"scene": self.scene}
            case {"step": int(), "action": str(action)} if 0 < len(action) <= _LONGEST_ACTION:
                self.step += 1
                verb, _, value = action.partition(":")
                self._draw_after(partial(self._act, verb, value))
                return {"scene": self.scene}
            case {"step": int(), **rest} if "action" not in rest:
                return {"notice": self._notice}
        return None

    def finish(self, chore: Chore, result: Callable[[], object]) -> Reply | None:
        """`result` gives that of the chore's work, or raises. One that another scene has overtaken is dropped."""
        if chore is not self.chore:
            return None
        self._draw_after(lambda: self._change(lambda: chore.finish(result())), self._scene.frames)
        return {"scene": self.scene}

    def replies(self, message: object) -> Iterator[Reply]:
        """For a carrier that serves one page, and so does the chores itself. Send each before asking for the next."""
        reply = self.reply(message)
        while reply:
            yield reply
            reply = self.chore and self.finish(self.chore, self.chore.work)

    def _act(self, verb: str, value: str) -> None:
        self._change(partial(self.screen.act, verb, value))

    def _change(self, change: Callable[[], object]) -> None:
        change()

    def _draw_after(self, step: Callable[[], None], earlier: tuple[Frame, ...] = ()) -> None:
        self._has_tripped = False
        try:
            step()
            scene = self.screen.scene()
        except Exception as error:
            self._on_error(error)
            self._has_tripped = True
            scene = replace(self._scene, frames=(), chore=None)
        self._scene = replace(scene, frames=earlier + scene.frames)

    @property
    def _notice(self) -> str:
        return self.session.messages.text("tutor.notice.error") if self._has_tripped else self.session.notice
