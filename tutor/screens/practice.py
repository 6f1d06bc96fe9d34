"""One generated lesson after another."""

import random

from ..drawing.scene import Scene
from .lesson import LessonScreen
from .practice_lessons import practice_lesson
from .session import Session


class PracticeScreen:
    def __init__(self, session: Session, seed: int | None = None, home: str = "") -> None:
        self.session = session
        self.seed = random.SystemRandom().getrandbits(32) if seed is None else seed
        self.home = home
        self.puzzle = self._puzzle()

    def _puzzle(self) -> LessonScreen:
        session = self.session
        lesson = practice_lesson(session.narrator, session.progress.scores(session.learner), self.seed)
        return LessonScreen(session, lesson, leads_on=True, home=self.home)

    def act(self, verb: str, value: str) -> None:
        if verb == "next" and self.puzzle.run.solved:
            self.seed += 1
            self.puzzle = self._puzzle()
        else:
            self.puzzle.act(verb, value)

    def scene(self) -> Scene:
        return self.puzzle.scene()
