"""Faults in what a user gave us, kept as data so that they can be told in the user's language."""

import difflib
from collections.abc import Iterable

from ...engine import RobinHoundError
from ..wording.letters import is_shown, tidied
from ..wording.messages import Messages, Notice, Statement, built_in_messages

MOST_FAULTS_TOLD = 100
_LONGEST_QUOTE = 60


class Fault(Statement):
    """Bad input, which stops the work until the user has put it right."""


class WordedError(RobinHoundError):
    """Its text is all that the user needs."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of the traceback."""
        return str(self).splitlines()


class InputError(WordedError):
    """Something that the user can put right. `faults` lists all that was found."""

    def __init__(self, faults: Iterable[Fault], notices: Iterable[Notice] = ()) -> None:
        self.faults, self.notices = tuple(faults), tuple(notices)
        super().__init__(self.faults)

    def describe(self, messages: Messages) -> str:
        lines = [fault.describe(messages) for fault in self.faults[:MOST_FAULTS_TOLD]]
        if len(self.faults) > MOST_FAULTS_TOLD:
            lines.append(messages.text("fault.and_more"))
        return "\n".join([*(notice.describe(messages) for notice in self.notices), *lines])

    def __str__(self) -> str:
        return self.describe(built_in_messages())


class FileError(InputError):
    """A spec, language file, scenario or picture that cannot be used."""


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that was probably meant."""
    return next(iter(difflib.get_close_matches(word[:_LONGEST_QUOTE], list(choices), n=1, cutoff=0.6)), None)


def unknown_value(value: object, meant: str | None, choices: Iterable[str]) -> InputError:
    """For a word that is not among the choices. It names the one that was probably meant, or else all."""
    values = {"value": quoted(value), "nearest": meant, "choices": ", ".join(choices)}
    return InputError([Fault("fault.unknown_value_near" if meant else "fault.unknown_value", values)])


def quoted(value: object) -> str:
    """A user's value, short and free of control characters, for use in a message."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > _LONGEST_QUOTE:
        return "…"
    text = str(value)
    text = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    # A joiner is part of a Persian name. Elsewhere it may be the very fault.
    shown = {*filter(str.isprintable, text), *filter(is_shown, tidied(text))}
    return "".join(letter if letter in shown else ascii(letter)[1:-1] for letter in text)
