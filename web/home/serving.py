"""The home page's server, from its start to its end."""

import time
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from ...pages.desk.server import DeskServer
from ...templates.terminal.command_line import for_console
from ...templates.terminal.console import say
from ...templates.wording.messages import Messages
from ...tutor.classroom.address import LOOPBACK, open_port
from ...tutor.launch import open_in_browser
from ...tutor.lifetime import TICK, stop_signals
from ...tutor.progress.classes.folders import ClassFolder
from ...tutor.progress.error_log import log_error
from .household import Household
from .one_home import ask_for_spec, claimed, note_link
from .privacy.sheet import privacy_sheet
from .records import report_document
from .rooms import rooms

HOME_PORT = 8810
_GOODBYE = 1.5  # seconds in which a page can still learn that all is saved


def serve(
    data_dir: Path | None,
    lang: str | None,
    port: int | None,
    opens_browser: bool,
    room: str = "",
    workshop_spec: Path | None = None,
    host: str = LOOPBACK,
    school_class: ClassFolder | None = None,
) -> None:
    """Until its button, Ctrl-C or the closing of its window. `room` is the page to show first."""
    home = Household(data_dir, lang, school_class)
    with claimed(home.data_dir) as running:
        ask_for_spec(home.data_dir, workshop_spec)
        if running:
            link = urlsplit(running)._replace(path=f"/{room}").geturl()
            _announce(home.messages, "home.cli.running_already", link, opens_browser)
            return
        server = DeskServer(
            open_port(host, port or HOME_PORT),
            rooms(home),
            lambda: home.messages,
            partial(log_error, home.data_dir),
            documents={
                "report": lambda class_id: report_document(home.for_page(class_id)),
                "privacy": lambda _: privacy_sheet(home.messages, home.data_dir),
            },
        )
        home.run.token = server.token
        with stop_signals() as signals:
            server.start()
            try:
                note_link(home.data_dir, server.link())
                _announce(home.messages, "home.cli.running", server.link(room), opens_browser)
                while not (signals or home.has_ended):
                    time.sleep(TICK)
            finally:
                note_link(home.data_dir, "")
                time.sleep(_GOODBYE if home.has_ended else 0)
                home.programs.ask_to_stop()  # at once, as a closing window leaves only five seconds
                server.stop()
                home.programs.stop()


def _announce(messages: Messages, key: str, link: str, opens_browser: bool) -> None:
    say(for_console(messages).text(key, url=link))
    if opens_browser:
        open_in_browser(link)
