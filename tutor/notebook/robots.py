"""The notebook "Write your own robot", built from the language files and the code in `robot_steps.py`."""

import re
from pathlib import Path

from ...templates.edition.language_choice import load_messages
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec, load_spec
from ...templates.wording.languages import built_in_codes
from ...templates.wording.messages import Messages
from .cells import Cell, literal, marked_up, notebook_file, plain, prose
from .pictures import picture
from .prose_cards import Entry, cover
from .robot_steps import CHAPTERS, FIRST_LINES, STEPS
from .walkthrough import FOLDER, notebook_name

_RULES = ("take", "keep", "crest", "gang", "give-new", "give-duplicate", "castle", "win-cards", "win-gold")
_COMMENT = re.compile(r"# (\w+)$", re.MULTILINE)


def robots_notebook(spec: Spec, messages: Messages, to_be_signed: bool = False) -> bytes:
    narrator = Narrator(spec, messages)
    values = {
        "game": messages.text("game.title"),
        "dog": messages.dog_name(0),
        "rival": messages.dog_name(1),
        "lap": spec.rules.lap,
        "medium": messages.text("play.player.medium"),
        "ask_again": messages.text("robots.ask_again"),
    }

    def text(key: str) -> str:
        return marked_up(messages.spans(f"robots.{key}", **values))

    contents = {
        step: Entry(f"{number}. {messages.text(f'robots.step.{step}.title')}", shown)
        for number, (step, shown) in enumerate(CHAPTERS.items(), 1)
    }
    title, how = (messages.text(f"robots.notebook.{key}", **values) for key in ("title", "how"))
    rules = "\n".join(f"- {plain(narrator.rule(rule))}" for rule in _RULES)
    cells: list[Cell] = [
        cover(title, how, list(contents.values())),
        prose(f"<b>{text('notebook.rules')}</b>", rules, text("notebook.cells"), text("notebook.set_up")),
        ("code", FIRST_LINES.format(arguments=_arguments(spec, messages))),
    ]
    for step, code in STEPS.items():
        heading = _heading(contents[step]) if step in contents else ()
        cells += [
            prose(*heading, text(f"step.{step}.intro")),
            ("code", _with_comments(code, messages)),
            prose(f"> ✏️ <b>{text('notebook.task')}</b> {text(f'step.{step}.task')}"),
        ]
    return notebook_file(cells, messages, text("notebook.start"), to_be_signed)


def _heading(entry: Entry) -> tuple[str, str]:
    shown = picture(entry.picture, "float: left; width: 5em; margin: 1em 1em 0 0")
    return f"<div>{shown}</div>", f"## {plain(entry.heading)}"


def _arguments(spec: Spec, messages: Messages) -> str:
    edition = f", spec={literal(str(spec.file))}" if spec.file else ""
    return f"lang={literal(messages.code)}{edition}"


def _with_comments(code: str, messages: Messages) -> str:
    """Each stays on its line, so that no language file can add code."""
    return _COMMENT.sub(lambda key: "# " + " ".join(messages.text(f"robots.comment.{key[1]}").split()), code)


def built_in_robots() -> dict[Path, bytes]:
    spec = load_spec()
    languages = (load_messages(code) for code in built_in_codes())
    return {FOLDER / notebook_name("robots", each, spec): robots_notebook(spec, each) for each in languages}
