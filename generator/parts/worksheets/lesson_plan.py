"""One page for the teacher: a school lesson on paper, from the story to the first game."""

import math
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ....templates.course.lessons import Course
from ....templates.edition.narration import Narrator
from ....templates.edition.spec import Spec
from ....templates.wording.messages import Span
from ...file_names import file_name
from ...job import Job
from ...layout.flow import Block, Setter, beside, stack
from ...layout.page import Document
from ...layout.text import Style, unsettable
from ..effort import effort
from .puzzles import Sheet
from .short_game import GAMES_MEASURED, measured_length, short_rules

PUPILS = 30
_MINUTES = {"story": 3, "show": 7, "puzzles": 10, "short_game": 20, "talk": 5}
_SECONDS_A_TURN = 30  # our guess for children
_PAGES_IN_THE_LESSON = 3
_DISCUSSED = ("keeping", "giving", "memory")  # chapters, each of which has a question
_MISTAKES = ("coat-of-arms", "count-steps", "twin-robbers", "walk-on", "gift-gang")  # by the lesson that shows it
_TIME_COLUMN = 19.0


@dataclass(frozen=True)
class LessonPlan:
    job: Job
    course: Course
    sheets: Sequence[Sheet]  # one for each page
    class_set: Document
    class_set_page: int  # its first

    def sections(self, setter: Setter) -> list[Block]:
        text = self.job.messages.text
        heading = setter.heading(text("worksheets.plan.title", minutes=sum(_MINUTES.values())), "icon-castle")
        questions = [[Span(chapter.discussion)] for chapter in self.course.chapters if chapter.id in _DISCUSSED]
        mistakes = [name for name in _MISTAKES if name != "coat-of-arms" or self.job.spec.rules.crest_copies]
        parts = {
            "materials": self._materials(setter),
            "phases": self._phases(setter),
            "variant": setter.paragraph(self._say("variant_about")),
            "discuss": setter.points(questions or [self._say("question")], 0.5),
            "mistakes": setter.points(map(self._mistake, mistakes), 0.5),
        }
        titles = [setter.subheading(text(f"worksheets.plan.{key}", pupils=PUPILS)) for key in parts]
        return [heading, *(stack(section, 1) for section in zip(titles, parts.values(), strict=True))]

    def _say(self, key: str) -> tuple[Span, ...]:
        pages = min(_PAGES_IN_THE_LESSON, len(self.sheets))
        text, rules = self.job.messages.text, short_rules(self.job.spec.rules)
        groups, length = class_sets(self.job.spec), measured_length(rules)
        work = effort([self.class_set], groups)
        values = {
            **Narrator(self.job.spec, self.job.messages).numbers,
            "file": file_name(replace(self.job, ink="color"), "rules"),
            "sets": groups,
            "group": rules.max_players,
            "pages": text(f"worksheets.plan.{'pages' if pages > 1 else 'page'}", last=pages),
            "first": self.class_set_page,
            "last": self.class_set_page + len(self.class_set.pages) - 1,
            "cards": groups * len(rules.robber_deck()),
            "cuts": work.cuts,
            "cutting": work.minutes,
            "treasures": text("count.treasures", count=rules.winning_treasures),
            "games": GAMES_MEASURED,
            "usual": length.usual,
            "most": length.nine_in_ten,
            "seconds": _SECONDS_A_TURN,
            "playing": math.ceil(length.nine_in_ten * _SECONDS_A_TURN / 60),
        }
        return self.job.messages.spans(f"worksheets.plan.{key}", **values)

    def _materials(self, setter: Setter) -> Block:
        items = [
            [*self._say("rules")],
            [*self._say("class_set")],
            [*self._say("projector"), command(self.job, "rh-tutor --app")],
        ]
        if self.sheets:
            items.insert(2, [*self._say("copies")])
        return setter.points(items, 0.5)

    def _phases(self, setter: Setter) -> Block:
        keys = ("trial" if phase == "puzzles" and not self.sheets else phase for phase in _MINUTES)
        return timetable(setter, zip(_MINUTES.values(), (self._say(f"phase.{key}") for key in keys), strict=True))

    def _mistake(self, lesson_id: str) -> list[Span]:
        numbers = [puzzle.number for sheet in self.sheets for puzzle in sheet.puzzles if puzzle.lesson.id == lesson_id]
        mistake = self.job.messages.text(f"worksheets.plan.mistake.{lesson_id}")
        if not numbers:
            return [Span(mistake)]
        return [*self.job.messages.spans("worksheets.plan.in_puzzle", mistake=mistake, number=numbers[0])]


def command(job: Job, words: str) -> Span:
    """On a line of its own, for this language and this edition."""
    file, lang = job.spec.file, job.messages.code
    name = file and ("FILE" if any(unsettable(file.name, lang)) else shlex.quote(file.name))
    return Span(f"\n{words} --lang {lang}" + (f" --spec {name}" if name else ""), bold=True)


def timetable(setter: Setter, phases: Iterable[tuple[int, Sequence[Span]]]) -> Block:
    """Each phase beside its minutes."""
    rows = []
    for minutes, words in phases:
        time = setter.messages.text("worksheets.plan.minutes", minutes=minutes)
        length = setter.narrowed(_TIME_COLUMN).styled(time, Style(setter.size, True, leading=setter.leading))
        doing = setter.narrowed(setter.width - _TIME_COLUMN - 1).paragraph(words)
        rows.append(beside([(0, length), (_TIME_COLUMN + 1, doing)], centred=False))
    return stack(rows, 1)


def class_sets(spec: Spec) -> int:
    """How many games a class needs."""
    return math.ceil(PUPILS / spec.rules.max_players)
