"""`rh-tutor`: the arguments, and what to say when they are wrong."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec
from ...templates.files.faults import Fault, InputError, quoted
from ...templates.files.fields import as_whole_number
from ...templates.files.reading import typed_path
from ...templates.terminal.command_line import (
    BAD_INPUT,
    DONE,
    FAILED,
    QUESTIONS,
    CommandLine,
    ending_like_ctrl_c,
    for_console,
    reader_left,
)
from ...templates.terminal.console import say
from ...templates.wording.messages import Messages

if TYPE_CHECKING:
    from ...tutor.progress.classes.folders import ClassFolder

# Each option with what --help shows as its value.
FLAGS = {
    "--app": "",
    "--classroom": "",
    "--workshop": "",
    "--experiments": "",
    "--robots": "",
    "--report": "",
    "--forget": "NAME",
    "--forget-all": "",
    "--class": "NAME",
    "--lang": "CODE",
    "--spec": "FILE",
    "--data-dir": "DIR",
    "--host": "ADDRESS",
    "--port": "N",
    "--no-browser": "",
    **QUESTIONS,
}
_RECORD_JOBS = ("--report", "--forget", "--forget-all")
_JOBS = ("--app", "--classroom", "--workshop", "--experiments", "--robots", *_RECORD_JOBS)
_PORTS = range(1, 65536)


def main(argv: Sequence[str] | None = None) -> int:
    line = CommandLine(FLAGS, argv)
    messages = line.messages()
    job = None
    try:
        given = line.parse()
        if line.answer(given, messages, "tutor_cli", "tutor_cli.help"):
            return DONE
        job = _job(given)
        data_dir = typed_path(given.data_dir).absolute() if given.data_dir else None
        school_class = _class_meant(given, job, data_dir, messages)
        spec = _edition(given, school_class)
        wording = load_messages(given.lang, spec)
        messages = for_console(wording)
        if school_class and job in _RECORD_JOBS:
            with ending_like_ctrl_c():
                return _keep_records(given, spec, wording, school_class)
        _serve(given, spec, wording, data_dir, school_class)
    except InputError as error:
        say(error.describe(messages), sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        return reader_left()
    except OSError as error:
        say(messages.text("tutor_cli.failed", reason=error), sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return FAILED if job in _RECORD_JOBS else DONE  # it is how a server is meant to end
    return DONE


def refuse_blank_values(given: argparse.Namespace, flags: Mapping[str, str]) -> None:
    """An unset shell variable in `--data-dir "$CLASS"` must not aim --forget-all at the usual folder."""
    for flag, shown in flags.items():
        value = getattr(given, flag[2:].replace("-", "_"))
        if isinstance(value, str) and not value.strip():
            raise InputError([Fault("option.value", {"value": shown}, key=flag)])


def _job(given: argparse.Namespace) -> str | None:
    """The one option that says what to do. Without any, it is the notebook."""
    values = {flag: getattr(given, flag[2:].replace("-", "_")) for flag in FLAGS}
    refuse_blank_values(given, FLAGS)
    job, *more = [flag for flag in _JOBS if values[flag]] or [""]
    if more:
        raise InputError([Fault("tutor_cli.one_job", {"option": job}, key=more[0])])
    for flag in ("--host", "--port"):
        if values[flag] and job in _RECORD_JOBS:
            raise InputError([Fault("tutor_cli.no_server", {"option": job}, key=flag)])
    return job or None


# These import late, so that help and errors come at once.
def _class_meant(
    given: argparse.Namespace, job: str | None, data_dir: Path | None, messages: Messages
) -> "ClassFolder | None":
    """None for one that is yet to be made, and for the workshop without `--class`."""
    from ...tutor.progress.folders import default_data_dir
    from .classes.option import find_class, unknown_class, usual_class

    folder, typed, reads = data_dir or default_data_dir(), vars(given)["class"], job in _RECORD_JOBS
    if not typed:
        return None if given.workshop else usual_class(folder, messages, reads, deletes=reads and not given.report)
    found = find_class(folder, typed)
    if reads and not found:
        raise unknown_class(folder, typed, messages)
    return found


def _edition(given: argparse.Namespace, school_class: "ClassFolder | None") -> Spec:
    """A named class has the one that it chose on the home page. A fault in that must not hold up a deletion."""
    needs_it = not (given.forget or given.forget_all or given.workshop)
    if given.spec or not (school_class and vars(given)["class"] and needs_it):
        return load_spec(given.spec or None)
    from .editions import Editions

    editions = Editions(school_class)
    editions.catch_up(lambda done, total: None)
    if editions.faults:
        raise InputError(editions.faults)
    return editions.game


def _serve(
    given: argparse.Namespace, spec: Spec, messages: Messages, data_dir: Path | None, known: "ClassFolder | None"
) -> None:
    from ...tutor.classroom.address import listening_address
    from ...tutor.launch import Launch
    from ...tutor.progress.folders import default_data_dir
    from .classes.option import new_class, tell_class

    port = port_number(given.port)
    host = listening_address(given.host, given.classroom)
    school_class, typed = known, vars(given)["class"]
    if known:
        tell_class(known, for_console(messages))
    elif typed:
        school_class = new_class(data_dir or default_data_dir(), typed, for_console(messages))
    if given.workshop:
        from .serving import serve  # with all of the printing

        serve(data_dir, given.lang, port, not given.no_browser, "workshop", spec.file, host, school_class)
        return
    assert school_class
    launch = Launch(spec, messages, data_dir, host, port, not given.no_browser, school_class.id)
    if given.classroom or given.app:
        launch.app(has_teacher=given.classroom)
    elif given.robots:
        launch.notebook("robots")
    else:
        launch.notebook("experiments" if given.experiments else "robin-hound")


def _keep_records(given: argparse.Namespace, spec: Spec, messages: Messages, school_class: "ClassFolder") -> int:
    from ...tutor.launch import open_in_browser
    from ...tutor.progress.forget import forget_all, forget_one
    from ...tutor.progress.report_files import write_report
    from .classes.option import tell_class

    console = for_console(messages)
    tell_class(school_class, console)
    if given.forget:
        return DONE if forget_one(school_class.path, given.forget, console) else FAILED
    if given.forget_all:
        return DONE if forget_all(school_class, console) else FAILED
    page = write_report(school_class, spec, messages)
    if not given.no_browser:
        open_in_browser(page.as_uri())
    return DONE


def port_number(written: str | None) -> int | None:
    port = None if written is None else as_whole_number(written)
    if written is not None and (port is None or port not in _PORTS):
        values = {"value": quoted(written), "least": _PORTS[0], "most": _PORTS[-1]}
        raise InputError([Fault("fault.number", values, key="--port")])
    return port
