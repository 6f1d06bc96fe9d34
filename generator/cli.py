"""The command `rh-print`."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

from ..templates.command_line import BAD_INPUT, DONE, FAILED, CommandLine, for_console
from ..templates.console import say
from ..templates.faults import InputError
from ..templates.messages import Messages, load_messages
from ..templates.pictures import INKS
from ..templates.starter import write_starter_spec
from .file_names import file_name
from .job import Job, job_for
from .kit import Kit
from .options import FORMATS, PARTS, SIDES, Options
from .paper import CARD_SIZES, PAPERS

# Each option with what --help shows as its value.
FLAGS = {
    "--lang": "CODE",
    "--paper": "|".join(PAPERS),
    "--out": "DIR",
    "--parts": ",".join(PARTS),
    "--sides": "|".join(SIDES),
    "--offset-x": "MM",
    "--offset-y": "MM",
    "--ink": "|".join(INKS),
    "--card-size": "|".join(CARD_SIZES),
    "--sets": "N",
    "--reprint": "ID,ID…",
    "--card-thickness": "MM",
    "--format": "|".join(FORMATS),
    "--spec": "FILE",
    "--new-spec": "FILE",
    "--json": "",
    "--help": "",
}
_BAR_LENGTH = 24


def main(argv: Sequence[str] | None = None) -> int:
    line = CommandLine(FLAGS, argv)
    messages = line.messages()
    try:
        given = line.parse()
        if given.help:
            say(line.help(messages, "cli", "help"))
        elif given.new_spec is not None:
            write_starter_spec(Path(given.new_spec), load_messages(given.lang))
            say(json.dumps({"files": []}) if given.json else messages.text("cli.new_spec", path=given.new_spec))
        else:
            values = {option.name: getattr(given, option.name) for option in fields(Options)}
            job = job_for(Options(**{name: value for name, value in values.items() if value is not None}))
            messages = for_console(job.messages)
            _print(job, messages, given.json)
    except InputError as error:
        say(error.describe(messages), sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        say(messages.text("cli.interrupted"), sys.stderr)
        return FAILED
    except BrokenPipeError:
        with suppress(OSError):
            sys.stdout.close()
        return FAILED
    except OSError as error:
        say(messages.text("cli.disk", reason=error.strerror), sys.stderr)
        return FAILED
    return DONE


def _print(job: Job, messages: Messages, as_json: bool) -> None:
    # ReportLab's checks of each shape take a seventh of the time, and only a setting made before its import stops them.
    os.environ.setdefault("RL_shapeChecking", "0")
    from .production import produce  # ReportLab takes long to import, and --help has no use for it

    try:
        kit = produce(job, _show_progress)
    finally:
        if sys.stderr.isatty():
            print("\r" + " " * (_BAR_LENGTH + 16), end="\r", file=sys.stderr, flush=True)
    for notice in kit.notices:
        say(notice.describe(messages), sys.stderr)
    say(json.dumps(kit.as_json()) if as_json else _summary(job, kit, messages))


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = "#" * (_BAR_LENGTH * done // total)
        print(f"\r[{bar:<{_BAR_LENGTH}}] {done}/{total}", end="", file=sys.stderr, flush=True)


def _summary(job: Job, kit: Kit, messages: Messages) -> str:
    lines = [messages.text("cli.wrote", folder=job.out.resolve())]
    for part in job.parts:
        files = [file for file in kit.files if file.part == part]
        if job.as_images(part):
            amount = messages.text("count.images", count=sum(file.pages for file in files))
        else:
            amount = messages.text("count.sheets", count=files[0].sheets)
        lines.append(f"  {file_name(job, part)}  ({messages.text(f'part.{part}')} · {amount})")
    printable = [part for part in job.parts if not job.as_images(part)]
    if first := next((part for part in ("guide", "calibration", *printable) if part in printable), None):
        lines.append(messages.text("cli.guide_first" if first == "guide" else "cli.first", name=file_name(job, first)))
    if job.format == "print-shop":
        lines.append(messages.text("cli.shop"))
    return "\n".join(lines)
