"""The notebook of lessons, built from the course and the language files."""

from collections.abc import Mapping
from pathlib import Path

from ...templates.course.lessons import Course, load_course
from ...templates.edition.language_choice import load_messages
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec, load_spec
from ...templates.files.writing import write_all
from ...templates.wording.languages import built_in_codes
from ...templates.wording.messages import Messages
from .cells import is_untouched, literal, notebook_file, plain, prose
from .prose_cards import Entry, card, cover, question

FOLDER = Path(__file__).parent.with_name("notebooks")
_CORE_MARK = "⚡"


def walkthrough(
    spec: Spec, messages: Messages, course: Course, arguments: Mapping[str, str], to_be_signed: bool = False
) -> bytes:
    """`arguments` are those of `Tutor` besides the language."""
    numbers = Narrator(spec, messages).numbers

    def text(key: str) -> str:
        return messages.text(key, mark=_CORE_MARK, **numbers)

    chapters = [Entry(f"{number}. {each.title}", each.picture.name) for number, each in enumerate(course.chapters, 1)]
    practice, play = Entry(text("tutor.practice"), "icon-ask"), Entry(text("play.title"), "dog-1")
    story = text("tutor.story"), text("tutor.notebook.aim")
    advice = text("tutor.notebook.core"), text("tutor.notebook.sign_in")
    cells = [
        cover(text("game.title"), text("tutor.notebook.how"), [*chapters, practice, play]),
        card(text("tutor.notebook.story"), "count", story),
        card(text("tutor.notebook.before"), "icon-blackboard", advice),
        ("code", f"from robin_hound.tutor import Tutor\n\ntutor = {_tutor_call(messages, arguments)}"),
        ("code", "tutor.sign_in()"),
    ]
    for entry, chapter in zip(chapters, course.chapters, strict=True):
        titles = [lesson.title + (f" {_CORE_MARK}" if lesson.core else "") for lesson in chapter.lessons]
        cells.append(card(*entry, [chapter.prose], titles))
        for title, lesson in zip(titles, chapter.lessons, strict=True):
            cells += [prose(f"### {plain(title)}"), ("code", f"tutor.lesson({literal(lesson.id)})")]
        if chapter.discussion:
            cells.append(question(text("tutor.notebook.discuss"), chapter.discussion))
    cells += [card(*practice, [text("tutor.notebook.practice")]), ("code", "tutor.practice()")]
    cells += [card(*play, [text("play.notebook")]), ("code", "tutor.play()")]
    return notebook_file(cells, messages, plain(text("tutor.notebook.start")), to_be_signed)


def notebook_name(kind: str, messages: Messages, spec: Spec) -> str:
    edition = f"-{spec.file.stem}" if spec.file else ""
    return f"{kind}{edition}-{messages.code}.ipynb"


def place(file: Path, notebook: bytes) -> bool:
    """Write the notebook, unless the user has changed the one that is there. Running it is no change."""
    if file.exists() and not is_untouched(file.read_bytes()):
        return False
    file.parent.mkdir(parents=True, exist_ok=True)
    write_all({file: notebook})
    return True


def _tutor_call(messages: Messages, arguments: Mapping[str, str]) -> str:
    written = (f"{name}={literal(value)}" for name, value in {"lang": messages.code, **arguments}.items())
    return f"Tutor({', '.join(written)})"


def built_in_notebooks() -> dict[Path, bytes]:
    spec = load_spec()
    languages = (load_messages(code) for code in built_in_codes())
    return {
        FOLDER / notebook_name("robin-hound", each, spec): walkthrough(spec, each, load_course(spec, each), {})
        for each in languages
    }
