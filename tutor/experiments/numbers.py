"""A number that a pupil has typed into a cell."""

from ...templates.files.faults import WordedError, quoted
from ...templates.wording.messages import Messages


def pupils_number(name: str, value: object, allowed: range, messages: Messages) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value not in allowed:
        written = f'"{quoted(value)}"' if isinstance(value, str) else quoted(value)
        limits = {"least": allowed[0], "most": allowed[-1]}
        raise WordedError(messages.text("experiments.fault.number", name=name, value=written, **limits))
    return value
