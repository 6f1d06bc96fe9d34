"""From a file that somebody sent to robbers in the project."""

import io
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ....pages.desk.desk import Upload
from ....templates.drawings.hidden_data import without_hidden_data
from ....templates.drawings.reader import LARGEST_PICTURE
from ....templates.drawings.refusals import DrawingError
from ....templates.drawings.treatment import Treatment
from ....templates.edition.draft import NewRobber, pictured
from ....templates.edition.workshop_files import digest_of
from ....templates.files.archives import Archive
from ....templates.files.faults import Fault, FileError, InputError
from ....templates.files.reading import is_zip
from ....templates.graphics.pictures import Drawing
from ....templates.wording.letters import letters_of
from ....templates.wording.messages import Notice, Statement, built_in_messages
from ...class_games.folder import UNREAD_PAGE, check_pictures, robbers_in, with_plain_names
from ...class_games.listing import MOST_DRAWINGS, is_hollow, pictures_in_zip, stands_in_for
from ...class_games.sifting import BLANK_PAGE, COPY, SAME_PICTURE
from ...layout.text import unsettable
from .cast import wanted_by
from .project import Project

LARGEST_ZIP = 150 * 1024 * 1024
_TOO_MANY = "drawings.too_many"


class Intake(NamedTuple):
    """All of it is about the file that was sent, and nothing about the rest of the edition."""

    added: list[tuple[Drawing, list[Notice]]]  # each with the remarks on it
    left_out: list[Statement]


def take_upload(project: Project, upload: Upload, to_come: int) -> Intake:
    """The good pages of a scan get in, and the good files of a zip. The project is held, and so many more files are
    on their way."""
    project.check_open()
    if stand_in := stands_in_for(upload.name):
        return Intake([], [Notice(stand_in[1], file=stand_in[0])])
    if not is_zip(Path(upload.name)):
        return _take_file(project, upload, to_come, project.on_step)
    if upload.data is None:
        return Intake([], [Fault("workshop.zip_too_large", file=upload.name)])
    return _take_zip(project, upload.name, upload.data, to_come)


def _take_zip(project: Project, name: str, data: bytes, to_come: int) -> Intake:
    try:
        archive = Archive(io.BytesIO(data), Path(name))
        pictures, notices = pictures_in_zip(archive)
    except InputError as error:
        return Intake([], [replace(fault, file=name) for fault in error.faults])
    intake = Intake([], [*notices] if pictures else [*notices, Fault("zip.empty", file=name)])
    for done, path in enumerate(pictures):
        project.on_step(done, len(pictures))
        try:
            picture = archive.read(path, LARGEST_PICTURE)
        except FileError as error:
            intake.left_out.extend(error.faults)
            continue
        upload, others = Upload(path.name, len(picture), picture), to_come + len(pictures) - done - 1
        added, left_out = _take_file(project, upload, others, lambda *_: None)
        intake.added.extend(added)
        intake.left_out.extend(left_out)
    return intake


def _take_file(project: Project, upload: Upload, to_come: int, on_step: Callable[[int, int], None]) -> Intake:
    try:
        return _taken(project, upload, to_come, on_step)
    except DrawingError as error:
        return Intake([], [Fault(error.message, error.values, upload.name)])
    finally:
        project.drop_unused()


def _taken(project: Project, upload: Upload, to_come: int, on_step: Callable[[int, int], None]) -> Intake:
    tables = project.draft.picture_tables()
    room = MOST_DRAWINGS - len(tables)
    if upload.data is None:
        raise DrawingError("workshop.too_large", {"megabytes": LARGEST_PICTURE >> 20})
    if is_hollow(upload.data):  # also what the browser could not read
        raise DrawingError("workshop.empty")
    if (digest := digest_of(upload.data)) in {Path(table["picture"]).parent.name for table in tables}:
        raise DrawingError("workshop.again")
    if room <= 0:
        raise DrawingError(_TOO_MANY, {"most": MOST_DRAWINGS})
    bare = without_hidden_data(upload.data)
    path = project.unsaved.keep_upload(_without_signs(upload.name, project.lang), digest, bare)
    earlier = _on_cards(project)
    sifted = project.sieve.sifted(robbers_in([path]), on_step, earlier)
    sifted.kept = with_plain_names(sifted.kept, earlier)
    # This is told once, since it ends when the other card is taken out.
    twins = [doubt for _, doubt in sifted.doubts if doubt.message == SAME_PICTURE]
    sifted.doubts = [each for each in sifted.doubts if each[1] not in twins]
    checked = check_pictures(sifted, project.pictures, on_step)
    if len(checked.new_robbers) > room:
        raise DrawingError(_TOO_MANY, {"most": MOST_DRAWINGS})
    if checked.new_robbers:
        with project.changing() as draft:
            draft.add(checked.new_robbers, min(to_come, room - len(checked.new_robbers)))
    notices = [
        replace(each, message=UNREAD_PAGE)
        if each.message == BLANK_PAGE and each.values["number"] in bare.unread
        else each
        for each in (*checked.left_out, *twins)
    ]
    told = [_as_sent(each, path, upload.name) for each in (*checked.faults, *notices)]
    return Intake([_as_read(project, each) for each in checked.new_robbers], told)


def _on_cards(project: Project) -> list[NewRobber]:
    robbers, messages = [], built_in_messages()
    for game, spec in zip(project.draft.games, project.specs, strict=True):
        for robber, table in pictured(game):
            picture, treatment = wanted_by(table)
            robbers.append(NewRobber(spec.robbers[robber].name(messages), picture, treatment.page))
    return robbers


def _as_sent(statement: Statement, copy: Path, name: str) -> Statement:
    """About the file that was sent and its page. It names no other, which a phone must not learn of."""
    page = statement.file.removeprefix(str(copy))
    message = {COPY: "workshop.again", SAME_PICTURE: "workshop.same_picture"}.get(statement.message, statement.message)
    return replace(statement, message=message, file=name + page, key="")


def _as_read(project: Project, robber: NewRobber) -> tuple[Drawing, list[Notice]]:
    remarks: list[Notice] = []
    return project.pictures(robber.picture, remarks, Treatment(page=robber.page)), remarks


def _without_signs(name: str, lang: str) -> str:
    """A file's name without the emoji and control characters that we cannot print. Letters of any script stay."""
    return "".join(each for each in letters_of(name) if each[0].isalpha() or not any(unsettable(each, lang)))
