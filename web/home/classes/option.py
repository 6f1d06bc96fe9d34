"""Which class `rh-tutor` means. What the home page has chosen plays no part, as a command must always do the same."""

from pathlib import Path

from ....templates.files.faults import Fault, InputError, quoted
from ....templates.terminal.console import say
from ....templates.wording.messages import Messages
from ....tutor.progress.classes.folders import ClassFolder, add_class, classes_in, has_classes


def find_class(data_dir: Path, typed: str) -> ClassFolder | None:
    found = [each for each in classes_in(data_dir) if each.is_called(typed)]
    if len(found) > 1:  # one is a copy of the other's folder
        raise InputError([Fault("tutor_cli.class_twice", {"name": quoted(typed)}, key="--class")])
    return found[0] if found else None


def unknown_class(data_dir: Path, typed: str, messages: Messages) -> InputError:
    values = {"name": quoted(typed), "choices": _choices(data_dir, messages)}
    message = "tutor_cli.class_unknown" if values["choices"] else "tutor_cli.no_classes"
    return InputError([Fault(message, {**values, "folder": data_dir}, key="--class")])


def new_class(data_dir: Path, typed: str, messages: Messages) -> ClassFolder:
    """It names the others too, so that a slip in the name is seen."""
    others, added = _choices(data_dir, messages), add_class(data_dir, typed)
    say(messages.text("tutor_cli.class_added", name=added.name))
    if others:
        say(messages.text("tutor_cli.other_classes", choices=others))
    return added


def usual_class(data_dir: Path, messages: Messages, reads: bool, deletes: bool) -> ClassFolder:
    """Without `--class` it is the data folder's own, unless another might be meant."""
    first = ClassFolder(data_dir)
    has_others = any(each != first for each in classes_in(data_dir))
    if has_others and (first.name or deletes or (reads and not first.exists)):
        raise InputError([Fault("tutor_cli.which_class", {"choices": _choices(data_dir, messages)})])
    return first


def tell_class(school_class: ClassFolder, messages: Messages) -> None:
    if has_classes(school_class.data_dir):
        say(messages.text("report.of_class", name=school_class.label(messages)))


def _choices(data_dir: Path, messages: Messages) -> str:
    return "".join(f"\n  {each.label(messages)}" for each in classes_in(data_dir))
