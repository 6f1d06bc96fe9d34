"""`--forget` and `--forget-all`: finding who is meant, asking, and deleting."""

import errno
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...templates.edition.workshop_files import delete_stored_by_workshop, stored_by_workshop
from ...templates.files.faults import Fault, InputError, quoted
from ...templates.terminal.console import say
from ...templates.wording.letters import folded
from ...templates.wording.messages import Messages
from .folders import delete_traces, notebooks_dir, reports_dir, written_reports
from .records import Pupil, erase, nobody_saved, read_pupils
from .running import running_server, tell_to_forget
from .today import forget_today, names_anybody


def forget_all(data_dir: Path, messages: Messages) -> bool:
    """The pupils, and after a question of its own what the workshop has stored. False if nothing is deleted."""
    pupils, workshop = read_pupils(data_dir), notebooks_dir(data_dir)
    has_records = bool(pupils) or has_traces(data_dir)
    stored = stored_by_workshop(workshop)
    if not has_records and not stored:
        raise nobody_saved(data_dir)
    if has_records:
        say(messages.text("forget.all", count=len(pupils), folder=data_dir))
        if not _delete_if_agreed(data_dir, pupils, messages, everybody=True):
            return False
    if not stored:
        return True
    say("\n" + messages.text("forget.workshop", count=len(stored), folder=workshop))
    if not _agrees(messages):
        say(messages.text("forget.workshop_kept"))
        return has_records
    delete_drawings(data_dir)
    say(messages.text("forget.done"))
    return True


def has_traces(data_dir: Path) -> bool:
    """These outlive a progress file that was deleted by hand."""
    return any(reports_dir(data_dir).glob("*")) or names_anybody(data_dir)


def forget_one(data_dir: Path, name: str, messages: Messages) -> bool:
    """False if the teacher does not agree."""
    pupils = read_pupils(data_dir)
    if not pupils:
        raise nobody_saved(data_dir)
    pupil = _named(name, pupils, messages)
    say(messages.text("forget.one", pupil=_described(pupil, messages)))
    return _delete_if_agreed(data_dir, [pupil], messages, everybody=False)


def _delete_if_agreed(data_dir: Path, pupils: list[Pupil], messages: Messages, everybody: bool) -> bool:
    if not _agrees(messages):
        say(messages.text("forget.kept"))
        return False
    had_reports = bool(written_reports(data_dir))
    delete_pupils(data_dir, pupils, everybody)
    say(messages.text("forget.done_with_reports" if had_reports else "forget.done"))
    return True


def delete_pupils(data_dir: Path, pupils: list[Pupil], everybody: bool) -> None:
    """The other files go before the progress: if one stays, the pupil can still be named in a second try."""
    server = running_server(data_dir)
    delete_traces_or_tell(data_dir)
    if server is None:
        with _telling_why():
            forget_today(data_dir, None if everybody else [pupil.learner.id for pupil in pupils])
    if pupils:
        erase(data_dir, [pupil.learner for pupil in pupils])
    if server and not tell_to_forget(server, everybody):
        raise InputError([Fault("forget.server_has_it", file=str(data_dir))])


def delete_drawings(data_dir: Path) -> None:
    with _telling_why():
        delete_stored_by_workshop(notebooks_dir(data_dir))


def delete_traces_or_tell(data_dir: Path) -> None:
    with _telling_why():
        delete_traces(data_dir)


@contextmanager
def _telling_why() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fault = "records.full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "forget.file_stays"
        raise InputError([Fault(fault, {"reason": error.strerror}, str(error.filename))]) from None


def _named(name: str, pupils: list[Pupil], messages: Messages) -> Pupil:
    """Pictures come before nicknames, so that no nickname can make another child impossible to name."""
    by_id = [pupil for pupil in pupils if pupil.learner.id == name]
    by_pictures = [
        pupil
        for pupil in pupils
        if pupil.learner.pictures
        and _letters(name) in (_letters(*pupil.learner.pictures), _letters(*pupil.picture_names(messages)))
    ]
    by_nickname = [pupil for pupil in pupils if folded(pupil.learner.nickname) == folded(name)]
    found = by_id or by_pictures or by_nickname
    if len(found) == 1:
        return found[0]
    lines = (
        f'\n  --forget "{_handle(pupil, messages)}"   {quoted(pupil.learner.nickname)}'.rstrip()
        for pupil in found or pupils
    )
    values = {"value": quoted(name), "choices": "".join(lines)}
    raise InputError([Fault("forget.several" if found else "forget.unknown", values, key="--forget")])


def _handle(pupil: Pupil, messages: Messages) -> str:
    """What names this pupil and no other. One who was named in a notebook has no pictures."""
    return "+".join(pupil.picture_names(messages)) or pupil.learner.id


def _described(pupil: Pupil, messages: Messages) -> str:
    nickname, pictures = quoted(pupil.learner.nickname), "+".join(pupil.picture_names(messages))
    return f"{nickname} ({pictures})" if nickname and pictures else nickname or pictures


def _letters(*words: str) -> str:
    return re.sub(r"\W", "", folded("".join(words)))


def _agrees(messages: Messages) -> bool:
    yes = messages.text("forget.yes")
    say(messages.text("forget.question", yes=yes))
    try:
        answer = sys.stdin.readline() if sys.stdin else ""
    except (OSError, ValueError):
        return False
    # English too, for a terminal where the language's own word cannot be typed.
    return folded(answer) in (folded(yes), folded(yes)[:1], "yes", "y")
