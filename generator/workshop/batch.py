"""Files that were chosen together. They arrive one by one, and what became of them is told together."""

from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, joined
from ...templates.files.fields import as_whole_number
from ...templates.wording.messages import Messages, Statement
from .store.uploads import Intake


class Batch:
    def __init__(self, messages: Messages) -> None:
        self._messages = messages
        self._good, self._bad = Remarks(messages), Remarks(messages)
        self.forget()

    def forget(self) -> None:
        self._to_come = self._added = 0
        self._left_out: list[Statement] = []
        self._good.say()
        self._bad.say()

    def begin_file(self, value: str) -> int:
        """`value` is that of its action. Returns how many files are still to come."""
        to_come = max(0, as_whole_number(value) or 0)
        if to_come >= self._to_come:
            self.forget()
        self._to_come = to_come
        return to_come

    def tell(self, intake: Intake) -> None:
        self._added += len(intake.added)
        self._left_out += intake.left_out
        self._bad.warn(self._left_out)
        if self._added:
            self._good.say(self._messages.text("workshop.added", count=self._added))

    def remarks_html(self) -> Html:
        return joined(self._good.html(), self._bad.html())
