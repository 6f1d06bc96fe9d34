"""Printing a kit from a terminal: progress, notices, and what was written."""

import json
import sys

from ..templates.terminal.console import progress_bar, say
from ..templates.wording.messages import Messages
from .file_names import file_name
from .job import Job
from .kit_files import Kit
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
