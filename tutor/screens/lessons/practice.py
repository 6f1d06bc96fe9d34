"""One generated lesson after another."""

import random

from ....pages.scene import Bookmark, Scene
from ....templates.course.lessons import Lesson
from ..session import Session
from ..whereabouts import Whereabouts
from .drills import drill, practice_lesson
from .screen import LessonScreen


class PracticeScreen:
    def __init__(self, session: Session, seed: int | None = None, home: str = "") -> None:
        self.session = session
        self.seed = random.SystemRandom().getrandbits(32) if seed is None else seed
        self.home = home
        self.puzzle = self._puzzle()

    def _puzzle(self, lesson: Lesson | None = None) -> LessonScreen:
        session = self.session
        lesson = lesson or practice_lesson(session.narrator, session.progress.scores(session.learner), self.seed)
        puzzle = f"{lesson.id} {lesson.rules[0]} {self.seed}"
        return LessonScreen(session, lesson, leads_on=True, home=self.home, puzzle=puzzle)

    def act(self, verb: str, value: str) -> None:
        if self.puzzle.act(verb, value):
            self.seed += 1
            self.puzzle = self._puzzle()

    def whereabouts(self) -> Whereabouts:
        return self.puzzle.whereabouts()

    def bookmark(self) -> Bookmark:
        return {"seed": self.seed, "rule": self.puzzle.lesson.rules[0], "puzzle": self.puzzle.bookmark()}

    def resume(self, bookmark: Bookmark) -> None:
        self.seed = bookmark["seed"]
        self.puzzle = self._puzzle(drill(self.session.narrator, bookmark["rule"], self.seed))
        self.puzzle.resume(bookmark["puzzle"])

    def scene(self) -> Scene:
        return self.puzzle.scene()
