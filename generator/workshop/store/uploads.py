"""From a file that somebody sent to robbers in the project."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ....pages.desk.desk import Upload
from ....templates.drawings.hidden_data import without_hidden_data
from ....templates.drawings.reader import LARGEST_PICTURE
from ....templates.drawings.refusals import DrawingError
from ....templates.drawings.treatment import Treatment
from ....templates.edition.draft import NewRobber
from ....templates.edition.workshop_files import digest_of
from ....templates.files.faults import Fault
from ....templates.graphics.pictures import Drawing
from ....templates.wording.letters import letters_of
from ....templates.wording.messages import Notice, Statement
from ...class_games.folder import BLANK_PAGE, MOST_DRAWINGS, UNREAD_PAGE, check_pictures, name_faults
from .project import Project

_TOO_MANY = "drawings.too_many"


class Intake(NamedTuple):
    """All of it is about the file that was sent, and nothing about the rest of the edition."""

    added: list[tuple[Drawing, list[Notice]]]  # each with the remarks on it
    left_out: list[Statement]


def take_upload(project: Project, upload: Upload, to_come: int) -> Intake:
    """The good pages of a scan get in. The project is held, and so many more files are on their way."""
    project.check_open()
    try:
        added, left_out = _taken(project, upload, to_come)
    except DrawingError as error:
        added, left_out = [], [Fault(error.message, error.values)]
    finally:
        project.drop_unused()
    return Intake(added, [replace(each, file=upload.name, key="") for each in left_out])


def _taken(project: Project, upload: Upload, to_come: int) -> Intake:
    tables = project.draft.picture_tables()
    room = MOST_DRAWINGS - len(tables)
    if upload.data is None:
        raise DrawingError("workshop.too_large", {"megabytes": LARGEST_PICTURE >> 20})
    if not upload.data:  # also what the browser could not read
        raise DrawingError("workshop.empty")
    if (digest := digest_of(upload.data)) in {Path(table["picture"]).parent.name for table in tables}:
        raise DrawingError("workshop.again")
    if room <= 0:
        raise DrawingError(_TOO_MANY, {"most": MOST_DRAWINGS})
    bare = without_hidden_data(upload.data)
    path = project.unsaved.keep_upload(_settable(upload.name, project.lang), digest, bare)
    checked = check_pictures([path], project.pictures, project.lang, project.on_step)
    if len(checked.new_robbers) > room:
        raise DrawingError(_TOO_MANY, {"most": MOST_DRAWINGS})
    if checked.new_robbers:
        with project.changing() as draft:
            draft.add(checked.new_robbers, min(to_come, room - len(checked.new_robbers)))
    pages = [
        replace(each, message=UNREAD_PAGE) if each.values["number"] in bare.unread else each
        for each in checked.notices
        if each.message in (BLANK_PAGE, UNREAD_PAGE)
    ]
    return Intake([_as_read(project, each) for each in checked.new_robbers], [*checked.faults, *pages])


def _as_read(project: Project, robber: NewRobber) -> tuple[Drawing, list[Notice]]:
    remarks: list[Notice] = []
    return project.pictures(robber.picture, remarks, Treatment(page=robber.page)), remarks


def _settable(name: str, lang: str) -> str:
    """A name can be typed afterwards, so a file's is no reason to refuse its picture."""
    return "".join(letter for letter in letters_of(name) if letter.isspace() or not name_faults(letter, lang))
