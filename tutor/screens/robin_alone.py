"""A screen with nothing but a word from Robin."""

from ...pages.markup import tag
from ...pages.scene import Scene
from .furniture import lines, robin_says
from .session import Session


class RobinAlone:
    def __init__(self, session: Session, words: str) -> None:
        self.session = session
        self.words = words

    def act(self, verb: str, value: str) -> None:
        """It has no buttons."""

    def scene(self) -> Scene:
        return Scene(tag("div.screen.notice", robin_says(self.session, "wrong", lines(self.words, ""), [])), self.words)
