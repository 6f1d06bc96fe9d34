"""Between a page and its screen: a message in, replies out. A widget, a socket or a worker only carries them.

| The page sends                 | and gets                                                             |
|--------------------------------|----------------------------------------------------------------------|
| `{"step": n}`                  | `{"scene": …}`, or only `{"notice": …}` if it shows that step already |
| `{"step": n, "action": "a:b"}` | `{"scene": …}`; while robots think, first one marked `unfinished`    |
| `{"art": [name, …]}`           | `{"art": {name: content}}`, with as many as make a short message     |

Each may be sent again without harm, as an action counts only on the step that it was made on. That is all it takes to
get over a double tap or a lost message.

In a classroom the page is also told what others have done: by `{"scene": …}` with a new step where that takes the
screen's place, and by `{"news": …}` with a scene of the same step where taps on the old one still count.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from .drawing.markup import Html
from .drawing.scene import Frame, Scene, Screen
from .screens.session import Session

Reply = dict[str, Any]
_LONGEST_ACTION = 1000  # letters
_ART_IN_A_REPLY = 64_000  # letters; on a slow network, a tap must not queue behind all the pictures


def asks_for_art(message: object) -> bool:
    """Such a message touches no screen, so a carrier may have it answered while another is being worked on."""
    match message:
        case {"art": list(names)}:
            return all(isinstance(name, str) for name in names)
    return False


class Conversation:
    """For one caller at a time. `on_error` hears of whatever the screen raises, and the child can go on."""

    def __init__(self, session: Session, screen: Screen, on_error: Callable[[Exception], None]) -> None:
        self.session = session
        self.screen = screen
        self.step = 0
        self._on_error = on_error
        self._has_tripped = False
        self._scene = Scene(Html(), "")
        for _ in self._carry_out(""):
            pass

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
            "unfinished": bool(scene.then),
            "notice": self._notice,
        }

    def replies(self, message: object) -> Iterator[Reply]:
        """Send each before asking for the next. Nonsense gets none, so that nobody can fill the log from afar."""
        match message:
            case {"art": names} if asks_for_art(message):
                yield {"art": self.session.gallery.contents(names, _ART_IN_A_REPLY)}
            case {"step": int(step)} if step != self.step:
                yield {"scene": self.scene}
            case {"step": int(), "action": str(action)} if 0 < len(action) <= _LONGEST_ACTION:
                self.step += 1
                yield from self._carry_out(action)
            case {"step": int(), **rest} if "action" not in rest:
                yield {"notice": self._notice}

    def news(self, interrupts: bool) -> Iterator[Reply]:
        """For a screen that has changed without a tap."""
        if interrupts:
            self.step += 1
            yield from self._carry_out("")
            return
        before, self._scene = self._scene, self._after("", ())
        if self._scene != replace(before, frames=()):
            yield {"news": self.scene}

    def _carry_out(self, action: str) -> Iterator[Reply]:
        self._scene = self._after(action, ())
        yield {"scene": self.scene}
        while self._scene.then:
            self._scene = self._after(self._scene.then, self._scene.frames)
            yield {"scene": self.scene}

    def _after(self, action: str, earlier: tuple[Frame, ...]) -> Scene:
        self._has_tripped = False
        try:
            if action:
                verb, _, value = action.partition(":")
                self.screen.act(verb, value)
            scene = self.screen.scene()
        except Exception as error:
            self._on_error(error)
            self._has_tripped = True
            return replace(self._scene, frames=earlier, then="")
        return replace(scene, frames=earlier + scene.frames)

    @property
    def _notice(self) -> str:
        return self.session.text("tutor.notice.error") if self._has_tripped else self.session.notice
