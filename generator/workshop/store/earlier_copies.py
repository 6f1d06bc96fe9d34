"""Earlier releases stored each photo as it came, with the place where it was taken."""

import shutil
from pathlib import Path

from ....templates.drawings.hidden_data import without_hidden_data
from ....templates.drawings.refusals import DrawingError
from ....templates.edition.ready_files import ready_files, was_made_from
from ....templates.edition.workshop_files import digest_of, picture_folders
from ....templates.files.disk_faults import disk_fault
from ....templates.files.writing import remove_abandoned, write_all
from ....templates.wording.messages import Notice, Statement
from .unsaved_work import UnsavedWork


def clean_earlier_copies(folder: Path, unsaved: UnsavedWork) -> list[Statement]:
    """Each keeps its name, which specs know it by. Returns what is to be told about those that stay as they are."""
    troubles: list[Statement] = []
    for holder in picture_folders(folder):
        remove_abandoned(holder)
        copies, ready = list(holder.glob("[!.]*")), ready_files(holder)
        if not copies and holder.parent != unsaved.folder:  # somebody has deleted the picture
            shutil.rmtree(holder, ignore_errors=True)
        if ready and not any(was_made_from(file, holder.name) for file in ready):
            continue  # it is not the upload itself, and reading every edition's photos would take long
        for copy in copies:
            try:
                _clean(copy)
            except OSError as error:
                troubles += [Notice("workshop.not_cleaned", file=str(copy)), disk_fault(error)]
            except DrawingError as error:
                if unsaved.is_unused_upload(copy):  # it was refused, and kept all the same
                    shutil.rmtree(holder, ignore_errors=True)
                else:
                    troubles += [Notice("workshop.not_cleaned", file=str(copy)), Notice(error.message, error.values)]
    return troubles


def _clean(copy: Path) -> None:
    data = copy.read_bytes()
    # Only the upload itself has its folder's digest: no copy that is clean already, and no file of the user's.
    if digest_of(data) == copy.parent.name and (bare := without_hidden_data(data).data) != data:
        write_all({copy: bare})
