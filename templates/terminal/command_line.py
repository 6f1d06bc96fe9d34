"""What the commands share: reading options, with help and errors in the user's language."""

import argparse
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NoReturn

from ..edition.language_choice import nearest_messages
from ..files.disk_faults import disk_fault
from ..files.faults import Fault, InputError, nearest, unknown_value
from ..wording.line_breaks import wrapped
from ..wording.messages import Messages, built_in_messages
from .console import encodable, reopen_closed_streams, say
from .window import hear_closing_window

DONE, FAILED, BAD_INPUT = 0, 1, 2
QUESTIONS = {"--version": "", "--help": ""}  # every command's last flags


class CommandLine:
    """`flags` holds each option with what --help shows as its value, which is nothing for a switch."""

    def __init__(self, flags: Mapping[str, str], argv: Sequence[str] | None = None) -> None:
        reopen_closed_streams()
        self.flags = flags
        # `--offset-x=-1,5` for `--offset-x -1,5`, whose value argparse would take for another option.
        self.arguments: list[str] = []
        for argument in sys.argv[1:] if argv is None else argv:
            if self.arguments and flags.get(self.arguments[-1]) and not argument.startswith("--"):
                self.arguments[-1] += f"={argument}"
            else:
                self.arguments.append(argument)

    def messages(self) -> Messages:
        """Found without parsing, so that a mistake elsewhere on the line is told in the language asked for."""
        asked_for = [argument.partition("=")[2] for argument in self.arguments if argument.startswith("--lang=")]
        return for_console(nearest_messages(asked_for[-1].partition(",")[0] if asked_for else None))

    def parse(self) -> argparse.Namespace:
        given, unknown = _Parser(self.flags).parse_known_args(self.arguments)
        if unknown:
            word = unknown[0].partition("=")[0]
            raise unknown_value(word, nearest(word.lower(), self.flags), self.flags)
        return given

    def answer(self, given: argparse.Namespace, messages: Messages, heading: str, options: str) -> bool:
        """Says the help or the version, if one of them was asked for. That is then all that the command does.

        `heading` is the table of wording with `usage` and `about`; `options` is the one with a key for each flag.
        """
        if given.help:
            say(self._help(messages, heading, options))
        elif given.version:
            from importlib.metadata import version  # slow to import

            say(f"Robin Hound {version('robin-hound')}")
        return bool(given.help or given.version)

    def _help(self, messages: Messages, heading: str, options: str) -> str:
        width = max(20, min(100, shutil.get_terminal_size().columns) - 8)
        about = wrapped(messages.text(f"{heading}.about"), width + 6)
        lines = [messages.text(f"{heading}.usage"), "", *about, ""]
        for flag, value in self.flags.items():
            meaning = wrapped(messages.text(f"{options}.{flag[2:]}"), width)
            lines += [f"  {flag} {value}".rstrip(), *(f"      {line}" for line in meaning)]
        return "\n".join(lines)


def for_console(messages: Messages) -> Messages:
    """English, where the console could show the language only as escape codes."""
    sample = messages.text("cli.about")
    return messages if encodable(sample, sys.stdout) == sample else built_in_messages()


def run_command(work: Callable[[], None], messages: Callable[[], Messages]) -> int:
    """For a command that writes files: its exit code, and a sentence in place of a traceback."""
    try:
        with ending_like_ctrl_c():
            work()
    except InputError as error:
        say(error.describe(messages()), sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        say(messages().text("cli.interrupted"), sys.stderr)
        return FAILED
    except BrokenPipeError:
        return reader_left()
    except OSError as error:
        say(InputError([disk_fault(error), Fault("cli.unchanged")]).describe(messages()), sys.stderr)
        return FAILED
    return DONE


@contextmanager
def ending_like_ctrl_c() -> Iterator[None]:
    """Lets a command that is told to end, or whose window is closed, first clear away its unfinished files."""
    hear_closing_window()
    endings = [signal.Signals[name] for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    is_ours = threading.current_thread() is threading.main_thread()
    taken = [ending for ending in endings if is_ours and signal.getsignal(ending) == signal.SIG_DFL]
    for ending in taken:
        signal.signal(ending, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in taken:
            signal.signal(ending, signal.SIG_DFL)


def reader_left() -> int:
    """The exit code for a broken pipe. Closing it here spares the user Python's own complaint at exit."""
    with suppress(OSError):
        sys.stdout.close()
    return FAILED


class _Parser(argparse.ArgumentParser):
    def __init__(self, flags: Mapping[str, str]) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        self.flags = flags
        for flag, value in flags.items():
            names = ["-h", flag] if flag == "--help" else [flag]
            self.add_argument(*names, action="store" if value else "store_true")

    def error(self, message: str) -> NoReturn:
        # Argparse words it in English. All that is left for it to find is a value too few or too many.
        flag = next((flag for flag in self.flags if f"{flag}:" in message), "")
        value = self.flags.get(flag)
        raise InputError([Fault("option.value" if value else "option.no_value", {"value": value}, key=flag)])
