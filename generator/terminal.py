"""Printing a kit from a terminal: progress, notices, and what was written."""

import json
import sys
from collections.abc import Sequence

from ..templates.terminal.console import progress_bar, say
from ..templates.wording.messages import Messages
from .file_names import file_name
from .job import Job
from .kit import produce
from .kit_files import Kit, KitFile
from .options import DUPLEX


def print_and_tell(job: Job, messages: Messages, as_json: bool) -> None:
    with progress_bar() as show:
        games, kit = produce(job, show)
    for notice in kit.notices:
        say(notice.describe(messages), sys.stderr)
    if as_json:
        say(json.dumps(kit.as_json()))
        return
    lines = [messages.text("cli.wrote", folder=job.out.resolve())]
    lines += _games(games, kit, messages) if job.drawings else _files(job, kit.files, messages)
    if kit.replaced and job.spec.file:
        lines.append(messages.text("cli.replaced", count=kit.replaced))
    say("\n".join([*lines, *_advice(job, kit, messages)]))


def _files(job: Job, files: Sequence[KitFile], messages: Messages) -> list[str]:
    lines = []
    for part in job.parts:
        own = [file for file in files if file.part == part]
        if job.as_images(part):
            images = messages.text("count.images", count=sum(file.pages for file in own))
            lines.append(f"  {file_name(job, part)}  ({messages.text(f'part.{part}')} · {images})")
        else:
            lines += [f"  {file.path.name}  ({file.described(messages)})" for file in own]
    return lines


def _games(games: Sequence[Job], kit: Kit, messages: Messages) -> list[str]:
    lines = [f"  {kit.files[0].path.name}  ({kit.files[0].described(messages)})"]
    for number, job in enumerate(games, 1):
        files = [file for file in kit.files if file.game == number]
        names = messages.listed(job.faces.name(robber.id) for robber in job.spec.robbers.values() if robber.drawing)
        lines += [f"{messages.text('drawings.game', number=number)}: {names}", *_files(job, files, messages)]
        lines.append(f"  {files[-1].path.name}  ({messages.text('drawings.spec')})")
    return lines


def _advice(job: Job, kit: Kit, messages: Messages) -> list[str]:
    lines = []
    if "guide" in job.parts and job.sides in DUPLEX and job.ink == "color":
        lines.append(messages.text("cli.editions"))
    printable = [file for file in kit.files if not job.as_images(file.part)]
    if job.drawings:
        lines.append(messages.text("drawings.first", name=printable[0].path.name))
    elif printable:
        first = min(printable, key=lambda file: (file.part != "guide", file.part != "calibration"))
        lines.append(messages.text("cli.guide_first" if first.part == "guide" else "cli.first", name=first.path.name))
    if job.format == "print-shop":
        lines.append(messages.text("cli.shop"))
    return lines
