"""`robin-hound`: the arguments, and what to say when they are wrong."""

import sys
from collections.abc import Sequence

from ...templates.files.faults import InputError
from ...templates.files.reading import typed_path
from ...templates.terminal.command_line import BAD_INPUT, DONE, FAILED, QUESTIONS, CommandLine, reader_left
from ...templates.terminal.console import say
from .tutor_cli import port_number, refuse_blank_values

FLAGS = {"--lang": "CODE", "--data-dir": "DIR", "--port": "N", "--no-browser": "", **QUESTIONS}


def main(argv: Sequence[str] | None = None) -> int:
    line = CommandLine(FLAGS, argv)
    messages = line.messages()
    try:
        given = line.parse()
        if line.answer(given, messages, "home.cli", "home.help"):
            return DONE
        refuse_blank_values(given, FLAGS)
        port = port_number(given.port)
        from .serving import serve  # late, so that help and errors come at once

        data_dir = typed_path(given.data_dir).absolute() if given.data_dir else None
        serve(data_dir, given.lang, port, opens_browser=not given.no_browser)
    except InputError as error:
        say(error.describe(messages), sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        return reader_left()
    except OSError as error:
        say(messages.text("home.cli.failed", reason=error), sys.stderr)
        return FAILED
    return DONE
