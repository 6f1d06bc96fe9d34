"""`--forget` and `--forget-all`: finding who is meant, asking, and deleting. Also deleting a whole class."""

import errno
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...pages.desk.remembered import FILE_NAME as SETTINGS_FILE
from ...pages.desk.remembered import Remembered
from ...templates.edition.workshop_files import delete_stored_by_workshop, stored_by_workshop
from ...templates.files.faults import Fault, InputError, quoted
from ...templates.terminal.console import say
from ...templates.wording.letters import folded
from ...templates.wording.messages import Messages
from .classes.folders import ClassFolder, classes_in
from .classes.notebooks import notebooks_of_class, notebooks_of_editions
from .database import FILE_NAME
from .folders import CLASS_FILE, delete_traces, notebooks_dir, reports_dir, today_dir, written_reports
from .records import Pupil, erase, nobody_saved, read_pupils
from .running import running_server, tell_to_forget
from .today import forget_today, names_anybody


def forget_all(school_class: ClassFolder, messages: Messages) -> bool:
    """The pupils, and after a question of its own what the workshop has stored. False if nothing is deleted."""
    folder, data_dir = school_class.path, school_class.data_dir
    pupils, workshop = read_pupils(folder), notebooks_dir(data_dir)
    has_records = bool(pupils) or has_traces(folder)
    stored = stored_drawings(data_dir)
    is_shared = any(each != school_class for each in classes_in(data_dir))
    if not has_records and (is_shared or not stored):
        raise nobody_saved(folder)
    if has_records:
        say(messages.text("forget.all", count=len(pupils), folder=folder))
        if not _delete_if_agreed(folder, pupils, messages, everybody=True):
            return False
    if not stored:
        return True
    if is_shared:
        say(messages.text("forget.workshop_shared"))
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


def delete_class(school_class: ClassFolder) -> None:
    """One that no tutor is serving. Its name goes last, so that it is still listed after a failure."""
    folder = school_class.path
    with suppress(InputError):  # this overwrites the rows, but a damaged file must go too
        erase(folder, [pupil.learner for pupil in read_pupils(folder)])
    with _telling_why():
        delete_traces(folder)
        if today_dir(folder).exists():
            shutil.rmtree(today_dir(folder))
        delete_files([*notebooks_of_class(school_class), folder / f"{FILE_NAME}-journal", folder / FILE_NAME])
        if school_class.is_first:  # its folder also holds the other classes, and what they all share
            Remembered(folder / SETTINGS_FILE).keep_all(dict.fromkeys(("edition", "game", "used", "progress"), ""))
            delete_files([folder / CLASS_FILE])
        else:
            shutil.rmtree(folder)


def refuse_if_running(school_class: ClassFolder) -> None:
    if running_server(school_class.path):
        raise InputError([Fault("forget.class_runs")])


def stored_drawings(data_dir: Path) -> list[Path]:
    """All that the workshop has stored, and the notebooks that are named after its editions."""
    folder = notebooks_dir(data_dir)
    stored = stored_by_workshop(folder)
    return [*stored, *notebooks_of_editions(folder, stored, or_lost=True)]


def delete_drawings(data_dir: Path) -> None:
    folder = notebooks_dir(data_dir)
    with _telling_why():
        delete_stored_by_workshop(folder)
        delete_files(notebooks_of_editions(folder, (), or_lost=True))


def delete_files(files: Iterable[Path]) -> None:
    with _telling_why():
        for file in files:
            file.unlink(missing_ok=True)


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
