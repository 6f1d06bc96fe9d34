"""The link in the QR code, and its life: it ends with the code, the window that shows it, or the edition."""

import logging
import socket
import threading
import time
from contextlib import suppress

from ....pages.desk.desk import Desk
from ....pages.desk.server import DeskServer, Room
from ....templates.wording.messages import Messages
from ..look import workshop_style
from ..store.project import Project
from .screen import PhoneScreen

LONGEST_SILENCE = 30.0  # seconds, of a window that could not say that it was closing
_GLANCE = 0.25


class PhoneLink:
    """Its server has threads of its own. They share nothing with `project` but the folder, as two windows do."""

    def __init__(self, address: str, project: Project, messages: Messages) -> None:
        """Raises `OSError`."""
        self.address = address
        port = socket.create_server((address, 0))
        try:
            self._permit = project.unsaved.new_permit()
        except OSError:
            port.close()
            raise
        folder, name = project.folder, project.usual_name

        def screen(desk: Desk) -> PhoneScreen:
            return PhoneScreen(desk, Project(folder, messages.code, name, desk.on_step), lambda: self.is_open)

        rooms = {"": Room("workshop.phone.title", workshop_style(), screen)}
        self._server = DeskServer(port, rooms, lambda: messages, _log, "workshop.phone.gone")
        self.url = self._server.link()
        self.renew()
        self._server.start()
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def is_open(self) -> bool:
        return not self._server.stopping.is_set() and self._permit.exists()

    def renew(self) -> None:
        """The code is still being shown."""
        self._shown_at = time.monotonic()

    def close(self) -> None:
        """From any thread. It does not wait for the server."""
        self._server.stopping.set()
        with suppress(OSError):
            self._permit.unlink()

    def _watch(self) -> None:
        while self.is_open and time.monotonic() - self._shown_at < LONGEST_SILENCE:
            time.sleep(_GLANCE)
        self.close()


def _log(error: Exception) -> None:
    logging.getLogger("robin_hound").error("The phone's page failed", exc_info=error)
