"""The course of one edition in one language: what the tutor shows and the worksheets print."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from ...engine.scenarios.scenario import LEARNER
from ...engine.scenarios.unseen import deciding_secrets
from ..edition.by_language import ANY_LANGUAGE
from ..edition.narration import Narrator
from ..edition.spec import Spec, load_spec
from ..files.faults import Fault, FileError, InputError, nearest, unknown_value
from ..graphics.pictures import Artwork
from ..wording.languages import ENGLISH, PLACEHOLDER
from ..wording.messages import Messages, Notice, best_match, filled
from .scenario_file import TASK_TEXTS, ScenarioFile, Translations, read_scenario
from .scenario_position import Notation
from .tasks import Task

FOLDER = Path(__file__).parent.with_name("scenarios")
PRACTICE = "practice"  # the id of every generated lesson
_OWN_CHAPTER = "own"

Kind = Literal["move", "predict", "remember", "game"]


@dataclass(frozen=True)
class Lesson:
    """Only the kind `game` has more than one task."""

    id: str
    title: str
    rules: tuple[str, ...]
    tasks: tuple[Task, ...]
    hidden: bool = False  # the other players' hands lie face down
    core: bool = False

    @property
    def kind(self) -> Kind:
        if len(self.tasks) > 1:
            return "game"
        return "remember" if self.hidden else "predict" if self.tasks[0].scenario.question else "move"


class Chapter(NamedTuple):
    id: str
    title: str
    prose: str
    discussion: str
    picture: Artwork
    lessons: tuple[Lesson, ...]


@dataclass(frozen=True)
class Course:
    chapters: tuple[Chapter, ...]
    left_out: Mapping[str, str] = field(default_factory=dict)  # titles by id, of our lessons that do not hold here
    notices: tuple[Notice, ...] = ()

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return tuple(lesson for chapter in self.chapters for lesson in chapter.lessons)

    @property
    def titles(self) -> dict[str, str]:
        """By lesson id."""
        return {lesson.id: lesson.title for lesson in self.lessons}

    @property
    def short_path(self) -> tuple[Lesson, ...]:
        """All lessons, in an edition that has lost those of the short path."""
        return tuple(lesson for lesson in self.lessons if lesson.core) or self.lessons

    def lesson(self, lesson_id: str) -> Lesson:
        known = {lesson.id: lesson for lesson in self.lessons}
        if lesson_id in known:
            return known[lesson_id]
        if lesson_id in self.left_out:
            raise InputError([Fault("lesson.left_out", {"count": 1, "ids": self.left_out[lesson_id]})])
        raise unknown_value(lesson_id, nearest(str(lesson_id), known), known)


class _ReadLesson(NamedTuple):
    file: ScenarioFile
    cast: Mapping[str, str]  # who plays each robber that the file names
    core: bool = False


class _ReadChapter(NamedTuple):
    id: str
    picture: Artwork
    lessons: list[_ReadLesson]


@dataclass(frozen=True)
class Syllabus:
    """An edition's lessons as read and played through. Putting them into a language is quick, and reads no file."""

    spec: Spec
    chapters: tuple[_ReadChapter, ...]
    left_out: tuple[str, ...]

    def course(self, messages: Messages) -> Course:
        narrator = Narrator(self.spec, messages, LEARNER)
        chapters = tuple(_chapter(chapter, narrator) for chapter in self.chapters)
        left_out = {lesson_id: messages.text(f"lessons.{lesson_id}.title") for lesson_id in self.left_out}
        about = {"count": len(left_out), "ids": messages.listed(left_out.values())}
        notice = Notice("lesson.left_out", about, str(self.spec.file or ""))
        return Course(chapters, left_out, (notice,) if left_out else ())


def load_course(spec: Spec, messages: Messages) -> Course:
    return read_syllabus(spec).course(messages)


def read_syllabus(spec: Spec) -> Syllabus:
    """Our lessons that hold in this edition, and the spec's own. Raises `FileError` with all faults of the latter."""
    plan = tomllib.loads((FOLDER / "chapters.toml").read_text(encoding="utf-8"))
    # A lesson for two still teaches the rule to a class that plays in threes.
    recast = Notation(replace(spec.rules, min_players=load_spec().rules.min_players), _understudies(spec))
    lessons: dict[str, list[_ReadLesson]] = {chapter: [] for chapter in plan["chapters"]}
    left_out = []
    for chapter, about in plan["chapters"].items():
        for lesson_id in about["lessons"]:
            if file := _built_in(lesson_id, recast):
                lessons[chapter].append(_ReadLesson(file, recast.cast, core=lesson_id in plan["core"]))
            else:
                left_out.append(lesson_id)
    notation = _as_written(spec)
    for file in _users_files(spec, notation, plan["chapters"]):
        lessons[file.chapter or _OWN_CHAPTER].append(_ReadLesson(file, notation.cast))
    chapters = tuple(
        _ReadChapter(chapter, Artwork(about["picture"]), lessons[chapter])
        for chapter, about in plan["chapters"].items()
        if lessons[chapter]
    )
    return Syllabus(spec, chapters, tuple(left_out))


def _chapter(chapter: _ReadChapter, narrator: Narrator) -> Chapter:
    title, prose, discussion = (
        narrator.messages.text(f"chapters.{chapter.id}.{part}", **narrator.numbers)
        for part in ("title", "prose", "discussion")
    )
    lessons = tuple(_worded(file, narrator, cast, core) for file, cast, core in chapter.lessons)
    return Chapter(chapter.id, title, prose, discussion, chapter.picture, lessons)


def _as_written(spec: Spec) -> Notation:
    return Notation(spec.rules, {robber: robber for robber in spec.rules.cast})


def _understudies(spec: Spec) -> dict[str, str]:
    """Who plays each of our robbers in this edition: itself, else one of the new ones while they last."""
    ours = load_spec().rules.cast
    newcomers = (robber for robber in spec.rules.cast if robber not in ours)
    parts = {robber: robber if robber in spec.rules.cast else next(newcomers, "") for robber in ours}
    return {robber: actor for robber, actor in parts.items() if actor}


def _built_in(lesson_id: str, notation: Notation) -> ScenarioFile | None:
    """Our lesson in this edition, unless it would no longer go the way that its words were written for."""
    path, ours = FOLDER / f"{lesson_id}.toml", load_spec()
    original = read_scenario(path, _as_written(ours), {})
    if notation.rules == ours.rules:
        return original
    try:
        file = read_scenario(path, notation, {})
    except FileError:
        return None
    same = [turn.scenario.plot for turn in file.turns] == [turn.scenario.plot for turn in original.turns]
    return file if same and not any(deciding_secrets(turn.scenario) for turn in file.turns) else None


def _users_files(spec: Spec, notation: Notation, chapters: Mapping[str, Mapping[str, list[str]]]) -> list[ScenarioFile]:
    taken = {PRACTICE, *(lesson_id for about in chapters.values() for lesson_id in about["lessons"])}
    files: list[ScenarioFile] = []
    faults: list[Fault] = []
    for path in spec.scenario_files:
        try:
            file = read_scenario(path, replace(notation, languages=spec.languages), chapters)
        except FileError as error:
            faults += error.faults
            continue
        if file.id in taken:
            faults.append(Fault("scenario.id_taken", {"value": file.id}, str(path), "id"))
        taken.add(file.id)
        files.append(file)
    if faults:
        raise FileError(faults)
    return files


def _filled_in(text: str, values: Mapping[str, object]) -> str:
    """A user's text, in which other words in braces stay as they are."""
    return PLACEHOLDER.sub(
        lambda match: filled(match[0], values, text[: match.start()]) if match["name"] in values else match[0], text
    )


def _worded(file: ScenarioFile, narrator: Narrator, cast: Mapping[str, str], core: bool) -> Lesson:
    messages = narrator.messages
    values = {
        **{written: narrator.robber(robber) for written, robber in cast.items()},
        **{f"seat{seat}": messages.dog_name(seat) for seat in range(file.turns[0].scenario.start.players)},
        **narrator.numbers,
    }

    def worded(name: str, inline: Translations) -> str:
        if inline:
            text = inline.get(best_match(messages.code, inline) or ANY_LANGUAGE) or inline.get(ENGLISH)
            return _filled_in(text or next(iter(inline.values())), values)
        key = f"lessons.{file.id}.{name}"
        return messages.text(key, **values) if key in messages.texts else ""

    tasks = []
    for number, (scenario, inline) in enumerate(file.turns, 1):
        suffix = f"_{number}" if len(file.turns) > 1 else ""
        texts = {name: text for name in TASK_TEXTS if (text := worded(name + suffix, inline[name]))}
        # Each turn of a game is about the first of the file's rules that its right move uses.
        used = {event.rule for event in scenario.verdicts[scenario.right_answers[0]].events} if suffix else set()
        rule = next((rule for rule in file.rules if rule in used), file.rules[0])
        tasks.append(Task(scenario, rule, narrator, texts, file.hidden))
    return Lesson(file.id, worded("title", file.title) or file.id, file.rules, tuple(tasks), file.hidden, core)
