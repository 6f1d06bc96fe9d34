"""What has gone wrong with a pupil's robot, in a kind sentence and with their own line of code."""

import linecache
import reprlib
import textwrap
from traceback import format_exception_only

from ...engine import Card
from ...engine.simulate.own_robots import Line, Mishap
from ...pages.markup import Html, tag
from ...templates.edition.narration import Narrator
from ...templates.faces.pieces import Faces
from ...templates.files.faults import nearest
from ...templates.wording.messages import Messages
from ..notebook.still import row_html, view_html
from .notes import Note, note

_LINES_AROUND = 2
_LONGEST_QUOTE = 160  # letters


def mishap_note(mishap: Mishap, faces: Faces) -> Note:
    below: list[str | None] = [own_code(mishap.line, _LINES_AROUND)]
    if (view := mishap.view) and mishap.kind != "parameters":
        text = faces.messages.text
        below += [tag("div", text("robots.mishap.position", robot=mishap.robot)), view_html(view, faces)]
        below += [tag("div", text("robots.mishap.choices")), row_html(view.legal_moves(), faces)]
    return note(faces.messages, "robin-thinking", *mishap_words(mishap, faces), *below)


def mishap_words(mishap: Mishap, faces: Faces) -> tuple[str, str]:
    """What has happened, and what to do."""
    narrator, text = Narrator(faces.spec, faces.messages), faces.messages.text
    key = f"robots.mishap.{_topic(mishap)}"
    values = {"robot": mishap.robot, "answer": _quoted(mishap)}
    happened = text(f"{key}.what", **values)
    if mishap.kind == "error" and mishap.error:
        said = text(f"{key}.python", words=_pythons_words(mishap.error))
        return happened, narrator.joined([_cause(mishap.error, faces.messages), said])
    rule = narrator.rule(mishap.rule) if mishap.rule else ""
    return happened, narrator.joined([rule, text(f"{key}.remedy", **values)])


def own_code(line: Line | None, around: int) -> Html:
    """The line stands out among its neighbours. IPython keeps every cell that has run in `linecache`."""
    source = linecache.getlines(line.file) if line else []
    if line is None or not 0 < line.number <= len(source):
        return Html()
    first = max(1, line.number - around)
    shown = textwrap.dedent("".join(source[first - 1 : line.number + around])).rstrip().split("\n")
    rows = (
        tag("div.culprit" if number == line.number else "div", text or " ") for number, text in enumerate(shown, first)
    )
    return tag("div.own-code", *rows)


def _topic(mishap: Mishap) -> str:
    if mishap.kind == "no_move" and mishap.answer is None:
        return "nothing"
    if mishap.kind == "no_move" and isinstance(mishap.answer, Card):
        return "card"
    if mishap.kind == "no_move" and isinstance(mishap.answer, list | tuple):
        return "list"
    if mishap.kind == "no_choose" and type(mishap.answer).__module__ == "builtins":
        return "no_robot"
    return mishap.kind


def _cause(error: BaseException, messages: Messages) -> str:
    match error:
        case NameError(name=str(name)):
            return messages.text("robots.cause.name", name=name)
        case AttributeError(name=str(name), obj=owner):
            meant = nearest(name, (each for each in dir(owner) if not each.startswith("_")))
            return messages.text("robots.cause.near" if meant else "robots.cause.name", name=name, nearest=meant)
        case IndexError():
            return messages.text("robots.cause.index")
        case TypeError() if "'method'" in str(error):
            return messages.text("robots.cause.brackets")
        case RecursionError():
            return messages.text("robots.cause.recursion")
    return messages.text("robots.cause.unknown")


def _pythons_words(error: BaseException) -> str:
    words = " ".join(format_exception_only(error)[-1].split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…"


def _quoted(mishap: Mishap) -> str:
    """Short, even if it is a whole view or its `__repr__` fails."""
    return str(mishap.answer) if mishap.kind == "illegal" else reprlib.repr(mishap.answer)
