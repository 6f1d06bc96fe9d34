"""One page for the teacher: a school lesson from the story to the first game."""

import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from ....templates.course.lessons import Course
from ....templates.edition.narration import Narrator
from ....templates.edition.spec import Spec
from ....templates.wording.messages import Span
from ...job import Job
from ...layout.flow import Block, Setter, beside, stack
from ...layout.text import Style, unsettable
from .puzzles import Sheet

PUPILS = 30
_MINUTES = {"story": 3, "show": 9, "puzzles": 11, "play": 17, "talk": 5}
_PAGES_IN_THE_LESSON = 2
_DISCUSSED = ("keeping", "giving", "memory")  # chapters, each of which has a question
_MISTAKES = ("coat-of-arms", "count-steps", "twin-robbers", "walk-on", "gift-gang")  # by the lesson that shows it
_TIME_COLUMN = 19.0


@dataclass(frozen=True)
class LessonPlan:
    job: Job
    course: Course
    sheets: Sequence[Sheet]  # one for each page

    def sections(self, setter: Setter) -> list[Block]:
        text = self.job.messages.text
        heading = setter.heading(text("worksheets.plan.title", minutes=sum(_MINUTES.values())), "icon-castle")
        questions = [[Span(chapter.discussion)] for chapter in self.course.chapters if chapter.id in _DISCUSSED]
        mistakes = [name for name in _MISTAKES if name != "coat-of-arms" or self.job.spec.rules.crest_copies]
        parts = {
            "materials": self._materials(setter),
            "phases": self._phases(setter),
            "discuss": setter.points(questions or [self._say("question")], 0.5),
            "mistakes": setter.points(map(self._mistake, mistakes), 0.5),
        }
        titles = [setter.subheading(text(f"worksheets.plan.{key}", pupils=PUPILS)) for key in parts]
        return [heading, *(stack(section, 1) for section in zip(titles, parts.values(), strict=True))]

    def _say(self, key: str) -> tuple[Span, ...]:
        pages = min(_PAGES_IN_THE_LESSON, len(self.sheets))
        values = {
            **Narrator(self.job.spec, self.job.messages).numbers,
            "sets": class_sets(self.job.spec),
            "group": self.job.spec.rules.max_players,
            "pages": self.job.messages.text(f"worksheets.plan.{'pages' if pages > 1 else 'page'}", last=pages),
        }
        return self.job.messages.spans(f"worksheets.plan.{key}", **values)

    def _command(self, words: str) -> Span:
        """On a line of its own, for this language and this edition."""
        file, lang = self.job.spec.file, self.job.messages.code
        name = file and ("FILE" if any(unsettable(file.name, lang)) else shlex.quote(file.name))
        return Span(f"\n{words} --lang {lang}" + (f" --spec {name}" if name else ""), bold=True)

    def _materials(self, setter: Setter) -> Block:
        printing = f"rh-print --sets {class_sets(self.job.spec)} --ink outline --paper {self.job.paper.name.lower()}"
        items = [
            [*self._say("kits"), self._command(printing)],
            [*self._say("projector"), self._command("rh-tutor --app")],
        ]
        if self.sheets:
            items.append([*self._say("copies")])
        return setter.points(items, 0.5)

    def _phases(self, setter: Setter) -> Block:
        rows = []
        for phase, minutes in _MINUTES.items():
            key = "trial" if phase == "puzzles" and not self.sheets else phase
            time = self.job.messages.text("worksheets.plan.minutes", minutes=minutes)
            length = setter.narrowed(_TIME_COLUMN).styled(time, Style(setter.size, True, leading=setter.leading))
            words = setter.narrowed(setter.width - _TIME_COLUMN - 1).paragraph(self._say(f"phase.{key}"))
            rows.append(beside([(0, length), (_TIME_COLUMN + 1, words)], centred=False))
        return stack(rows, 1)

    def _mistake(self, lesson_id: str) -> list[Span]:
        numbers = [puzzle.number for sheet in self.sheets for puzzle in sheet.puzzles if puzzle.lesson.id == lesson_id]
        mistake = self.job.messages.text(f"worksheets.plan.mistake.{lesson_id}")
        if not numbers:
            return [Span(mistake)]
        return [*self.job.messages.spans("worksheets.plan.in_puzzle", mistake=mistake, number=numbers[0])]


def class_sets(spec: Spec) -> int:
    """How many games a class needs."""
    return math.ceil(PUPILS / spec.rules.max_players)
