"""The lesson in which a class learns the game on paper. It stands alone, and is the first day of the week."""

from dataclasses import dataclass, replace

from ....templates.course.lessons import load_course
from ....templates.wording.messages import Notice
from ...job import Job
from ...layout.flow import Words, sentences
from .binder import Binder, Pages
from .key import key_pages
from .pages import puzzle_pages
from .plan_page import Plan, Step, Work, on_a_page
from .puzzles import Sheet, sheets_of
from .short_game.class_set import SHEETS_CUT_AT_ONCE, ClassSet, add_class_set
from .short_game.notes import game_notes

_MINUTES = {"story": 3, "show": 8, "puzzles": 10, "play": 19, "talk": 5}
LESSON_MINUTES = sum(_MINUTES.values())
_PAGES_IN_THE_LESSON = 3


@dataclass(frozen=True)
class FirstLesson:
    job: Job
    sheets: list[Sheet]  # one for each page of puzzles
    puzzles: Pages
    key: Pages
    class_set: ClassSet
    notices: tuple[Notice, ...]

    @classmethod
    def bound(cls, job: Job, puzzles: Binder, key: Binder, game: Binder) -> "FirstLesson":
        """Adds its pages to these files. The puzzles and the game may share one."""
        messages = job.messages
        course = load_course(job.spec, messages)
        ours = load_course(replace(job.spec, scenario_files=()), messages) if job.spec.scenario_files else course
        sheets = sheets_of(course, [lesson.id for lesson in ours.lessons], messages)
        laid_out = [page for sheet in sheets for page in puzzle_pages(sheet, job.faces, job.paper)]
        first = puzzles.next_page
        for sheet, block in laid_out:
            puzzles.add(sheet.title, [[block]])
        pages = puzzles.since(first)
        asked = [puzzle for sheet in sheets for puzzle in sheet.puzzles]
        answers = key.add(
            messages.text("worksheets.key.title"), key_pages(asked, job.faces, job.paper) if asked else []
        )
        return cls(job, [sheet for sheet, _ in laid_out], pages, answers, add_class_set(game), course.notices)

    def add_notes(self, plans: Binder) -> Pages:
        notes = on_a_page(self.job, lambda setter: game_notes(self.job, self.sheets, setter))
        return plans.add(self.job.messages.text("worksheets.notes.title"), notes)

    def plan(self, title: str, notes: Pages) -> Plan:
        messages, rules = self.job.messages, self.job.spec.rules
        for_all = self.puzzles._replace(last=min(self.puzzles.last, self.puzzles.first + _PAGES_IN_THE_LESSON - 1))
        further = self.puzzles._replace(first=for_all.last + 1)
        values = {
            "notes": notes.numbers(messages),
            "board": self.class_set.board.named(messages),
            "class_set": self.class_set.whole.named(messages),
            "to_cut": self.class_set.to_cut.numbers(messages),
            "stack": SHEETS_CUT_AT_ONCE,
            "cuts": self.class_set.cuts,
            "puzzles": for_all.named(messages),
            "further": further.named(messages),
            "key": self.key.title,
            "gang": rules.gang_size,
        }

        def say(key: str) -> Words:
            return messages.spans(f"worksheets.lesson.{key}", **values)

        prepare = ["read", "copy_game", "cut", "letters", *(["copy_puzzles"] if self.sheets else [])]
        shown = ["show", *(["show_crest"] if rules.crest_copies else []), "show_treasure"]
        words = {step: say(step) for step in _MINUTES}
        words["show"] = sentences(*map(say, shown))
        words["puzzles"] = say("puzzles" if self.sheets else "trial")
        quicker = ["quicker", *(["quicker_puzzles"] if further.sheets else [])]
        return Plan(
            title,
            "icon-castle",
            say("goal"),
            [say(item) for item in prepare],
            Work(for_all.sheets, self.class_set.whole.sheets, self.class_set.cuts).span(rules),
            [Step(minutes, words[step]) for step, minutes in _MINUTES.items()],
            say("slower"),
            sentences(*map(say, quicker)),
        )
