"""What every part of the workshop shares: the project, the wording, and one way to do a step and tell how it went."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import ipywidgets

from ...templates.files.disk_faults import disk_fault
from ...templates.files.faults import Fault, InputError
from ...templates.wording.letters import tidied
from ...templates.wording.messages import Messages, Statement
from ..class_games.folder import name_faults
from .controls import Step, button, paragraphs, row
from .project import Project


class Context:
    def __init__(self, project: Project, messages: Messages) -> None:
        self.project, self.messages = project, messages
        self.views: list[Step] = []
        self._is_showing = False

    def text(self, key: str, /, **values: object) -> str:
        return self.messages.text(f"workshop.{key}", **values)

    def checked(self, name: str, longest: int) -> str | None:
        """None for an empty field, which brings back the usual name."""
        if not name.strip():
            return None
        if faults := name_faults(name, self.messages.code, longest):
            raise InputError(faults)
        return tidied(name)

    def show(self) -> None:
        """Every widget takes its value from the project, so a change that was refused is seen to be undone."""
        self._is_showing = True
        try:
            for view in self.views:
                view()
        finally:
            self._is_showing = False

    def on_change(self, widget: Any, step: Callable[[Any], None], status: "Status") -> None:
        def changed(change: dict[str, Any]) -> None:
            if not self._is_showing:
                status.do(lambda: step(change["new"]))

        widget.observe(changed, "value")


class Status:
    """Where a part of the workshop says what it is doing, what went wrong, and what it must know first."""

    def __init__(self, context: Context, room: str = "0") -> None:
        """`room` is kept for its words. Without it, a button below jumps away between a press and its release."""
        self._context = context
        self._words = ipywidgets.HTML(layout={"min_height": room})
        self._bar = ipywidgets.IntProgress(layout={"display": "none"})
        self._answers = row()
        self.widget = ipywidgets.VBox([self._words, self._bar, self._answers])

    def do(self, step: Step) -> None:
        self.say()
        try:
            if self._context.project.catch_up():
                self.say(self._context.text("elsewhere"), is_trouble=True)
            else:
                step()
        except InputError as error:
            self.warn(error.faults)
        except OSError as error:
            self.warn([disk_fault(error), Fault("workshop.not_lost")])
        finally:
            self._bar.layout.display = "none"
            self._context.show()

    def say(self, *texts: str, is_trouble: bool = False) -> None:
        self._words.value, self._answers.children = paragraphs(texts, is_trouble), ()

    def warn(self, statements: Iterable[Statement]) -> None:
        self.say(*(_plain(each).describe(self._context.messages) for each in statements), is_trouble=True)

    def on_step(self, done: int, total: int) -> None:
        self.say(self._context.text("working"))
        self._bar.layout.display, self._bar.max, self._bar.value = None, total, done

    def ask(self, question: str, yes: str, step: Step) -> None:
        """`yes` stands second, where the second tap of a double one does not land."""

        def answer() -> None:
            if self._answers.children == answers:
                self.do(step)

        self.say(question, is_trouble=True)
        self._answers.children = answers = (button(self._context.text("no"), "", self.say), button(yes, "", answer))


def _plain(statement: Statement) -> Statement:
    """With a file's name alone. One that has a key is about a spec, which the workshop never shows."""
    file = "" if statement.key else Path(statement.file).name
    return replace(statement, file=file, key="")
