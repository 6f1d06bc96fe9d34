"""Files that were chosen together. They arrive one by one, and what became of them is told together."""

from ...pages.desk.desk import Upload
from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, joined
from ...templates.files.fields import as_whole_number
from ...templates.wording.messages import Messages, Statement
from .store.project import Project
from .store.uploads import Intake, take_upload


class Batch:
    def __init__(self, messages: Messages) -> None:
        self._messages = messages
        self._good, self._bad = Remarks(messages), Remarks(messages)
        self._games_before = 1
        self.forget()

    def forget(self) -> None:
        self._to_come = self._added = 0
        self._left_out: list[Statement] = []
        self._good.say()
        self._bad.say()

    def take(self, project: Project, upload: Upload, value: str) -> Intake:
        """`value` is that of the file's action, and says how many are still to come. The project is held."""
        to_come = max(0, as_whole_number(value) or 0)
        if to_come >= self._to_come:
            self.forget()
            self._games_before = len(project.draft.games)
        self._to_come = to_come
        intake = take_upload(project, upload, to_come)
        if not to_come and len(project.draft.games) > self._games_before:
            with project.changing() as draft:
                draft.close_up(self._games_before)
        return intake

    def tell(self, intake: Intake) -> None:
        self._added += len(intake.added)
        self._left_out += intake.left_out
        self._bad.warn(self._left_out)
        if self._added:
            self._good.say(self._messages.text("workshop.added", count=self._added))

    def remarks_html(self) -> Html:
        return joined(self._good.html(), self._bad.html())
