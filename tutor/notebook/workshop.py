"""The workshop's notebook, built from the language files."""

from pathlib import Path

from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec
from ...templates.wording.languages import built_in_codes
from ...templates.wording.messages import Messages
from .cells import literal, notebook_file, plain, prose
from .walkthrough import FOLDER, notebook_name


def workshop_notebook(spec: Spec, messages: Messages, to_be_signed: bool = False) -> bytes:
    def text(key: str) -> str:
        return plain(messages.text(f"workshop.notebook.{key}", game=messages.text("game.title")))

    edition = f", spec={literal(str(spec.file))}" if spec.file else ""
    cells = [
        prose(f"# {text('title')}", text("intro")),
        ("code", "from robin_hound.generator.workshop import Workshop"),
        ("code", f"Workshop(lang={literal(messages.code)}{edition})"),
    ]
    return notebook_file(cells, messages, text("start"), to_be_signed)


def built_in_workshops() -> dict[Path, bytes]:
    spec = load_spec()
    languages = (load_messages(code) for code in built_in_codes())
    return {FOLDER / notebook_name("workshop", each, spec): workshop_notebook(spec, each) for each in languages}
