"""The command `rh-print`."""

import json
from collections.abc import Sequence
from dataclasses import fields

from ..templates.edition.language_choice import load_messages
from ..templates.edition.starter import starter_spec, write_starter
from ..templates.edition.translations.home_file import file_to_fill_in
from ..templates.files.reading import typed_path
from ..templates.graphics.pictures import INKS
from ..templates.terminal.command_line import QUESTIONS, CommandLine, for_console, run_command
from ..templates.terminal.console import say
from .layout.paper import CARD_SIZES, PAPERS
from .options import ALL_PARTS, FORMATS, PARTS, SIDES, Options

# Each option with what --help shows as its value.
FLAGS = {
    "--lang": "CODE",
    "--paper": "|".join(PAPERS),
    "--out": "DIR",
    "--parts": f"{','.join(PARTS)}|{ALL_PARTS}",
    "--home-lang": "CODE,…",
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
    "--drawings": "FOLDER",
    "--new-spec": "FILE",
    "--new-home-lang": "FILE",
    "--json": "",
    **QUESTIONS,
}


def main(argv: Sequence[str] | None = None) -> int:
    line = CommandLine(FLAGS, argv)
    messages = line.messages()

    def work() -> None:
        nonlocal messages
        given = line.parse()
        if line.answer(given, messages, "cli", "help"):
            return
        if given.new_spec is not None:
            write_starter(typed_path(given.new_spec), starter_spec(load_messages(given.lang)))
            say(json.dumps({"files": []}) if given.json else messages.text("cli.new_spec", path=given.new_spec))
        elif given.new_home_lang is not None:
            write_starter(typed_path(given.new_home_lang), file_to_fill_in(load_messages(given.lang).code))
            told = messages.text("cli.new_home_lang", path=given.new_home_lang)
            say(json.dumps({"files": []}) if given.json else told)
        else:
            from .job import job_for  # these take long to import, and --help has no use for them
            from .terminal import print_and_tell

            values = {option.name: getattr(given, option.name) for option in fields(Options)}
            job = job_for(Options(**{name: value for name, value in values.items() if value is not None}))
            messages = for_console(job.messages)
            print_and_tell(job, messages, given.json)

    return run_command(work, lambda: messages)
