"""The things besides the robbers that can have a picture. All games of an edition share theirs."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ....pages.desk.desk import Upload
from ....templates.drawings.hidden_data import without_hidden_data
from ....templates.drawings.reader import LARGEST_PICTURE
from ....templates.drawings.refusals import DrawingError
from ....templates.drawings.treatment import Treatment
from ....templates.edition.draft import Draft, Values, put
from ....templates.edition.own_pictures import things, things_in
from ....templates.edition.spec import Spec
from ....templates.edition.workshop_files import digest_of
from ....templates.files.faults import Fault, FileError
from ....templates.graphics.pictures import Drawing
from ....templates.wording.messages import Notice
from .cast import wanted_by
from .project import Project


class Thing(NamedTuple):
    """`key` is its id in a spec, such as `forest-3`, whose kind is `forest`."""

    key: str
    picture: Path | None = None
    treatment: Treatment = Treatment()
    drawing: Drawing | None = None
    remarks: tuple[Notice, ...] = ()

    @property
    def number(self) -> int:
        """0 for one of which there is only one."""
        last = self.key.rpartition("-")[2]
        return int(last) if last.isdecimal() else 0

    @property
    def kind(self) -> str:
        return self.key.removesuffix(f"-{self.number}")


def things_of(draft: Draft, first: Spec) -> dict[str, Thing]:
    """Also a tile that a shorter game has no room for, as long as it has a picture."""
    found, in_play = {}, things_in(first.rules)
    for key in things():
        if own := first.pictures.get(key):
            found[key] = Thing(key, *wanted_by(draft.games[0]["pictures"][key]), own.drawing, own.remarks)
        elif key in in_play:
            found[key] = Thing(key)
    return found


def give_picture(project: Project, key: str, upload: Upload) -> list[Fault]:
    """Returns why not, and then the thing keeps the picture that it had. The project is held."""
    project.check_open()
    try:
        copy = _stored(project, upload)
        with project.changing() as draft:
            draft.set_own_picture(key, {"picture": str(copy)})
    except DrawingError as error:
        return [Fault(error.message, error.values, upload.name)]
    except FileError as error:
        return [replace(fault, file=upload.name, key="") for fault in error.faults]
    finally:
        project.drop_unused()
    return []


def _stored(project: Project, upload: Upload) -> Path:
    if upload.data is None:
        raise DrawingError("workshop.too_large", {"megabytes": LARGEST_PICTURE >> 20})
    if not upload.data:
        raise DrawingError("workshop.empty")
    return project.unsaved.keep_upload(upload.name, digest_of(upload.data), without_hidden_data(upload.data))


def change_thing(project: Project, thing: Thing, changes: Values) -> None:
    with project.changing() as draft:
        table = draft.games[0]["pictures"][thing.key]
        for key, value in changes.items():
            put(table, key, value)
        draft.set_own_picture(thing.key, table)


def take_picture_away(project: Project, key: str) -> None:
    with project.changing() as draft:
        draft.set_own_picture(key, None)
