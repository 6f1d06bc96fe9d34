"""The command `rh-site`."""

import argparse
import re
import sys
from collections.abc import Sequence

from ..templates.files.faults import Fault, InputError
from ..templates.files.reading import typed_path
from ..templates.terminal.command_line import QUESTIONS, CommandLine, run_command
from ..templates.terminal.console import progress_bar, say
from ..templates.wording.languages import ENGLISH, built_in_codes
from ..templates.wording.messages import Messages

FLAGS = {"--out": "DIR", "--lang": "CODE,…", "--spec": "FILE", "--pyodide": "DIR", **QUESTIONS}


def main(argv: Sequence[str] | None = None) -> int:
    line = CommandLine(FLAGS, argv)
    messages = line.messages()

    def work() -> None:
        given = line.parse()
        if not line.answer(given, messages, "site.cli", "site.help"):
            _build(given, messages)

    return run_command(work, lambda: messages)


def _build(given: argparse.Namespace, console: Messages) -> None:
    """All that the user can get wrong is checked before the slow part."""
    from ..generator.class_games.games import job_with  # these take long to import, and --help has no use for them
    from ..generator.job import job_for
    from ..generator.options import Options
    from .files import earlier_files
    from .pyodide import pyodide_files
    from .site import Site

    out = typed_path("site" if given.out is None else given.out)
    english = job_for(Options(lang=ENGLISH, spec=given.spec))
    own_codes = [language.code for language in english.spec.languages]
    known = list(dict.fromkeys([ENGLISH, *built_in_codes(), *own_codes]))
    codes = known if given.lang is None else re.findall(r"[^,;，、\s]+", given.lang)
    if not codes:
        raise InputError([Fault("option.empty", {"choices": ", ".join(known)}, key="--lang")])
    asked_for = [job_with(english, english.spec, code) for code in codes]
    jobs = {job.messages.code: job for job in asked_for}
    earlier_files(out)

    say(console.text("site.cli.pyodide"), sys.stderr)
    pyodide_folder = None if given.pyodide is None else typed_path(given.pyodide)
    site = Site(pyodide_files(pyodide_folder), english.spec)
    for number, (code, job) in enumerate(jobs.items(), 1):
        say(console.text("site.cli.making", lang=code, number=number, total=len(jobs)), sys.stderr)
        with progress_bar() as show:
            site.add_language(job, show)
    site.finished().write(out)
    for notice in site.notices:
        say(notice.describe(console), sys.stderr)
    say(console.text("site.cli.wrote", folder=out.resolve()))
