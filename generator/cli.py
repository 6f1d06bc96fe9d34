"""The command `rh-print`."""

import argparse
import json
import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import NoReturn

from ..templates.console import can_show, say
from ..templates.faults import Fault, InputError, nearest, quoted
from ..templates.messages import Messages, built_in_messages, nearest_messages
from ..templates.pictures import INKS
from ..templates.starter import write_starter_spec
from .file_names import file_name
from .job import Job, job_for
from .kit import Kit
from .options import FORMATS, PARTS, SIDES, Options
from .paper import CARD_SIZES, PAPERS

DONE, FAILED, BAD_INPUT = 0, 1, 2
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
    arguments = _with_values_attached(sys.argv[1:] if argv is None else argv)
    asked_for = [argument.partition("=")[2] for argument in arguments if argument.startswith("--lang=")]
    messages = _for_console(nearest_messages(asked_for[-1] if asked_for else None))
    try:
        given = _parse(arguments)
        if given.help:
            say(_help(messages))
        elif given.new_spec is not None:
            write_starter_spec(Path(given.new_spec), nearest_messages(given.lang))
            say(json.dumps({"files": []}) if given.json else messages.text("cli.new_spec", path=given.new_spec))
        else:
            values = {option.name: getattr(given, option.name) for option in fields(Options)}
            job = job_for(Options(**{name: value for name, value in values.items() if value is not None}))
            messages = _for_console(job.messages)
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


def _for_console(messages: Messages) -> Messages:
    """English, where the console could show the language only as escape codes."""
    letters = [letter for letter in messages.text("cli.about") if letter.isalpha()]
    shown = sum(can_show(letter, sys.stdout) for letter in letters)
    return messages if shown >= len(letters) / 2 else built_in_messages()


def _with_values_attached(arguments: Sequence[str]) -> list[str]:
    """`--offset-x=-1,5` for `--offset-x -1,5`, whose value argparse would take for another option."""
    attached: list[str] = []
    for argument in arguments:
        if attached and FLAGS.get(attached[-1]) and not argument.startswith("--"):
            attached[-1] += f"={argument}"
        else:
            attached.append(argument)
    return attached


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # Argparse words it in English. All that is left for it to find is a value too few or too many.
        flag = next((flag for flag in FLAGS if f"{flag}:" in message), "")
        raise InputError(
            [Fault("option.value" if FLAGS.get(flag) else "option.no_value", {"value": FLAGS.get(flag)}, key=flag)]
        )


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = _Parser(add_help=False, allow_abbrev=False)
    for flag, value in FLAGS.items():
        parser.add_argument(*(["-h", flag] if flag == "--help" else [flag]), action="store" if value else "store_true")
    given, unknown = parser.parse_known_args(arguments)
    if unknown:
        word = unknown[0].partition("=")[0]
        meant = nearest(word.lower(), FLAGS)
        message = "fault.unknown_value_near" if meant else "fault.unknown_value"
        raise InputError([Fault(message, {"value": quoted(word), "nearest": meant, "choices": ", ".join(FLAGS)})])
    return given


def _help(messages: Messages) -> str:
    width = min(100, shutil.get_terminal_size().columns) - 8
    lines = [messages.text("cli.usage"), "", *textwrap.wrap(messages.text("cli.about"), width + 6), ""]
    for flag, value in FLAGS.items():
        lines.append(f"  {flag} {value}".rstrip())
        lines += [
            f"      {line}" for line in textwrap.wrap(messages.text(f"help.{flag[2:]}"), width, break_on_hyphens=False)
        ]
    return "\n".join(lines)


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
