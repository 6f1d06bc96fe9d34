"""`rh-tutor`: the arguments, and what to say when they are wrong."""

import argparse
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from ..templates.console import say
from ..templates.faults import Fault, InputError, nearest, quoted
from ..templates.fields import as_whole_number
from ..templates.messages import Messages, load_messages, nearest_messages
from ..templates.spec import load_spec

_VALUE_OPTIONS = {"--lang": "CODE", "--spec": "FILE", "--data-dir": "DIR", "--port": "N"}
_SWITCHES = ("--app", "--no-browser")
_PORTS = range(1, 65536)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise argparse.ArgumentError(None, message)


def build_parser(messages: Messages) -> argparse.ArgumentParser:
    def help_for(option: str) -> str:
        return messages.text(f"tutor_cli.help.{option[2:]}").replace("%", "%%")

    parser = _Parser("rh-tutor", description=messages.text("tutor_cli.about"), add_help=False, exit_on_error=False)
    parser.add_argument("-h", "--help", action="store_true", help=help_for("--help"))
    for option, metavar in _VALUE_OPTIONS.items():
        parser.add_argument(option, metavar=metavar, help=help_for(option))
    for option in _SWITCHES:
        parser.add_argument(option, action="store_true", help=help_for(option))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    messages = nearest_messages(_language_asked_for(arguments))
    try:
        parser = build_parser(messages)
        options = _parsed(parser, arguments)
        if options.help:
            say(parser.format_help().rstrip())
            return 0
        port = _port(options.port)
        spec = load_spec(Path(options.spec).expanduser() if options.spec else None)
        messages = load_messages(options.lang, spec)
        from .launch import Launch  # only now, so that help and errors come at once

        data_dir = Path(options.data_dir).expanduser().absolute() if options.data_dir else None
        launch = Launch(spec, messages, data_dir, port, opens_browser=not options.no_browser)
        launch.app() if options.app else launch.notebook()
    except InputError as error:
        say(error.describe(messages), sys.stderr)
        return 2
    except OSError as error:
        say(messages.text("tutor_cli.failed", reason=error), sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


def _language_asked_for(arguments: list[str]) -> str | None:
    """Found before parsing, so that a mistake elsewhere on the line is told in it."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    return next((value for option, value in pairwise(words) if option == "--lang"), None)


def _parsed(parser: argparse.ArgumentParser, arguments: list[str]) -> argparse.Namespace:
    try:
        options, unknown = parser.parse_known_args(arguments)
    except argparse.ArgumentError as error:
        option = error.argument_name or ""
        message = "tutor_cli.needs_value" if option in _VALUE_OPTIONS else "tutor_cli.unreadable"
        raise InputError([Fault(message, key=option)]) from None
    if unknown:
        known = (*_VALUE_OPTIONS, *_SWITCHES)
        meant = nearest(unknown[0], known)
        values = {"value": quoted(unknown[0]), "nearest": meant, "choices": ", ".join(known)}
        raise InputError([Fault("fault.unknown_value_near" if meant else "fault.unknown_value", values)])
    return options


def _port(written: str | None) -> int | None:
    port = None if written is None else as_whole_number(written)
    if written is not None and (port is None or port not in _PORTS):
        values = {"value": quoted(written), "least": _PORTS[0], "most": _PORTS[-1]}
        raise InputError([Fault("fault.number", values, key="--port")])
    return port
