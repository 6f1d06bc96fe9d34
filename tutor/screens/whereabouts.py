"""Where a child is, as each screen tells it to the teacher's page."""

from typing import Literal, NamedTuple, Protocol

from ...pages.scene import Resumable

Activity = Literal["door", "map", "lesson", "play", "lobby", "table", "vote"]
SLIPS_UNTIL_STUCK = 2


class Whereabouts(NamedTuple):
    activity: Activity
    title: str = ""  # of the lesson, in the teacher's language
    topic: str = ""  # of the question that is open
    is_struggling: bool = False  # by wrong answers, or by needing the last hint


class AppScreen(Resumable, Protocol):
    def whereabouts(self) -> Whereabouts: ...
