"""Deleting a class, and the drawings that no other class has chosen."""

from ....generator.workshop.saved_editions import SavedEdition, edition_with
from ....generator.workshop.store.project import Project
from ....templates.edition.workshop_files import stored_by_workshop
from ....tutor.progress.classes.notebooks import notebooks_of_editions
from ....tutor.progress.forget import delete_class, delete_files, refuse_if_running
from ..household import Household

_TIME_TO_SAVE = 10  # seconds


def own_edition(home: Household) -> SavedEdition | None:
    """The one that this class alone has chosen, if the workshop made it."""
    first = home.editions.first_file
    if first is None or first not in stored_by_workshop(first.parent):
        return None
    edition = edition_with(first)
    others = (home.for_page(each.id) for each in home.classes if each != home.school_class)
    return None if any(other.editions.first_file in edition.files for other in others) else edition


def delete_with(home: Household, edition: SavedEdition | None) -> None:
    """The edition goes first, so that after a failure the class is still there to try again. Raises `InputError`."""
    own = [program for program in home.programs.running if program.setting.class_id == home.school_class.id]
    for program in own:
        program.ask_to_stop()
    for program in own:
        program.wait(_TIME_TO_SAVE)
    refuse_if_running(home.school_class)
    if edition:
        _delete_edition(home, edition)
    delete_class(home.school_class)
    home.forget_editions()


def _delete_edition(home: Household, edition: SavedEdition) -> None:
    folder, messages = home.editions.folder, home.messages
    checkpoints = [folder / ".ipynb_checkpoints" / f"{file.stem}-checkpoint.toml" for file in edition.files]
    delete_files([*notebooks_of_editions(folder, edition.files), *checkpoints])
    project = Project(folder, messages.code, messages.text("workshop.usual_name"), lambda done, total: None)
    with project.held():
        project.delete(edition)
