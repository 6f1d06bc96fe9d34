"""The notebook of lessons, built from the course and the language files."""

from collections.abc import Mapping
from pathlib import Path

from ...templates.course.lessons import Course, load_course
from ...templates.edition.language_choice import load_messages
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec, load_spec
from ...templates.files.writing import write_all
from ...templates.graphics.pictures import Artwork
from ...templates.wording.languages import built_in_codes
from ...templates.wording.messages import Messages
from ..drawing.gallery import data_uri
from .cells import is_untouched, literal, notebook_file, plain, prose

FOLDER = Path(__file__).parent.with_name("notebooks")
_CORE_MARK = "⚡"
_START_BUTTON = (
    '<button data-commandlinker-command="notebook:run-all-cells" style="padding: 16px 32px; border: 3px solid #33241c; '
    'border-radius: 16px; background-color: #3d7336; color: #ffffff; font-size: 28px; cursor: pointer">▶ {}</button>'
)


def walkthrough(spec: Spec, messages: Messages, course: Course, arguments: Mapping[str, str]) -> bytes:
    """`arguments` are those of `Tutor` besides the language."""
    numbers = Narrator(spec, messages).numbers

    def text(key: str) -> str:
        return plain(messages.text(key, mark=_CORE_MARK, **numbers))

    start = _START_BUTTON.format(text("tutor.notebook.start"))
    cells = [
        prose(f"# {text('game.title')}", start, text("tutor.notebook.how")),
        ("code", f"from robin_hound.tutor import Tutor\n\ntutor = {_tutor_call(messages, arguments)}"),
        prose(f"## {text('tutor.notebook.story')}", text("tutor.story"), text("tutor.notebook.aim")),
        prose(text("tutor.notebook.sign_in"), text("tutor.notebook.core")),
        ("code", "tutor.sign_in()"),
    ]
    for number, chapter in enumerate(course.chapters, 1):
        cells.append(prose(f"## {number}. {plain(chapter.title)}", plain(chapter.prose)))
        for lesson in chapter.lessons:
            cells.append(prose(f"### {plain(lesson.title)}" + (f" {_CORE_MARK}" if lesson.core else "")))
            cells.append(("code", f"tutor.lesson({literal(lesson.id)})"))
        cells.append(prose(f"> **{text('tutor.notebook.discuss')}** {plain(chapter.discussion)}"))
    cells += [prose(f"## {text('tutor.practice')}", text("tutor.notebook.practice")), ("code", "tutor.practice()")]
    cells += [prose(f"## {text('play.title')}", text("play.notebook")), ("code", "tutor.play()")]
    return notebook_file(cells, messages, {})


def app_notebook(messages: Messages, arguments: Mapping[str, str]) -> bytes:
    """What Voilà runs. Our page template takes its picture and words from the metadata."""
    source = f"from robin_hound.tutor import Tutor\n\n{_tutor_call(messages, arguments)}.app()"
    page = {"picture": data_uri(Artwork("robin-happy")), "waiting": messages.text("tutor.waiting")}
    return notebook_file([("code", source)], messages, page)


def notebook_name(messages: Messages, spec: Spec) -> str:
    edition = f"-{spec.file.stem}" if spec.file else ""
    return f"robin-hound{edition}-{messages.code}.ipynb"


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
        FOLDER / notebook_name(each, spec): walkthrough(spec, each, load_course(spec, each), {}) for each in languages
    }
