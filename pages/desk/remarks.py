"""Where a part of a desk's screen tells how the last step went, in words that name no option and no path."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePath

from ...templates.files.disk_faults import disk_fault
from ...templates.files.faults import MOST_FAULTS_TOLD, InputError
from ...templates.wording.messages import Messages, Statement
from ..markup import Html, tag

_PLAIN = "plain."


def in_plain_words(messages: Messages) -> Messages:
    """A message that is worded for the command line has a second wording in the table `plain`."""
    plain = {key.removeprefix(_PLAIN): text for key, text in messages.texts.items() if key.startswith(_PLAIN)}
    return replace(messages, texts={**messages.texts, **plain})


def plainly(statement: Statement, messages: Messages) -> str:
    """A file is called by its name alone. A statement with a key is about a spec or an option, which no desk shows."""
    file = "" if statement.key else PurePath(statement.file).name
    return replace(statement, file=file, key="").describe(in_plain_words(messages))


class Remarks:
    def __init__(self, messages: Messages) -> None:
        self._messages = messages
        self.say()

    def say(self, *sentences: str, is_trouble: bool = False) -> None:
        self.sentences, self.is_trouble = sentences, is_trouble

    def warn(self, statements: Iterable[Statement]) -> None:
        sentences = list(dict.fromkeys(plainly(each, self._messages) for each in statements))
        self.say(*sentences[:MOST_FAULTS_TOLD], is_trouble=True)

    @contextmanager
    def telling(self) -> Iterator[None]:
        """Forgets what it said, and tells the fault that ends this block."""
        self.say()
        try:
            yield
        except InputError as error:
            self.warn(error.faults)
        except OSError as error:
            self.warn([disk_fault(error)])

    def html(self) -> Html:
        """There even when it is empty, so that a screen reader hears of what comes."""
        selector = "div.remarks.trouble" if self.is_trouble else "div.remarks"
        return tag(selector, *(tag("p", each) for each in self.sentences), attributes={"role": "status"})
