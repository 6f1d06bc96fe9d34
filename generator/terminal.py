"""Printing a kit from a terminal: progress, notices, and what was written."""

import json
import sys

from ..templates.terminal.console import progress_bar, say
from ..templates.wording.messages import Messages
from .file_names import file_name, file_title
from .job import Job
from .kit_files import Kit, KitFile
from .options import DUPLEX
from .production import produce


def print_and_tell(job: Job, messages: Messages, as_json: bool) -> None:
    with progress_bar() as show:
        kit = produce(job, show)
    for notice in kit.notices:
        say(notice.describe(messages), sys.stderr)
    say(json.dumps(kit.as_json()) if as_json else _summary(job, kit, messages))


def _summary(job: Job, kit: Kit, messages: Messages) -> str:
    lines = [messages.text("cli.wrote", folder=job.out.resolve())]
    for part in job.parts:
        files = [file for file in kit.files if file.part == part]
        if job.as_images(part):
            images = messages.text("count.images", count=sum(file.pages for file in files))
            lines.append(f"  {file_name(job, part)}  ({messages.text(f'part.{part}')} · {images})")
        else:
            lines += [f"  {file.path.name}  ({_described(file, messages)})" for file in files]
    if "guide" in job.parts and job.sides in DUPLEX and job.ink == "color":
        lines.append(messages.text("cli.editions"))
    printable = [file for file in kit.files if not job.as_images(file.part)]
    if printable:
        first = min(printable, key=lambda file: (file.part != "guide", file.part != "calibration"))
        lines.append(messages.text("cli.guide_first" if first.part == "guide" else "cli.first", name=first.path.name))
    if job.format == "print-shop":
        lines.append(messages.text("cli.shop"))
    return "\n".join(lines)


def _described(file: KitFile, messages: Messages) -> str:
    title = file_title(messages, file.part, file.role)
    return f"{title} · {messages.text('count.sheets', count=file.sheets)}" if file.sheets else title
