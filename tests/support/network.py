"""A stand-in for bad Wi-Fi, between a browser and our server on loopback."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Network:
    """`bytes_a_second` is shared by all that the server sends."""

    def __init__(self, link, bytes_a_second=None):
        self.server = ("127.0.0.1", urlsplit(link).port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.link = link.replace(f":{self.server[1]}/", f":{self.listener.getsockname()[1]}/")
        self.bytes_a_second = bytes_a_second
        self.downloaded = 0
        self.era = 0  # what was connected in an earlier one goes nowhere
        self.is_up = True
        self._wire = threading.Lock()
        self._sockets = []
        threading.Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def down(self):
        """As in sleep: nothing gets through, neither end is told, and the old connections never come back."""
        self.is_up, self.era = False, self.era + 1
        yield
        self.is_up = True

    def close(self):
        for each in (self.listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                self._sockets.append(near)
                if self.is_up:
                    self._sockets.append(far := socket.create_connection(self.server))
                    for ends in ((near, far, False), (far, near, True)):
                        threading.Thread(target=self._pass_on, args=(*ends, self.era), daemon=True).start()

    def _pass_on(self, source, target, is_download, era):
        with suppress(OSError):
            while (data := source.recv(4096)) and era == self.era:
                if is_download:
                    with self._wire:
                        self.downloaded += len(data)
                        time.sleep(len(data) / self.bytes_a_second if self.bytes_a_second else 0)
                target.sendall(data)
            if era == self.era:
                target.shutdown(socket.SHUT_WR)
