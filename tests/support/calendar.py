"""Days that pass when a test says so."""

from datetime import date, timedelta

from robin_hound.templates.files.writing import write_all
from robin_hound.tutor.progress import store


class Calendar:
    def __init__(self, monkeypatch):
        self.day = date.today()
        monkeypatch.setattr(store, "date", self)

    def today(self):
        return self.day

    def pass_midnight(self):
        self.day += timedelta(days=1)


class ServersCalendar(Calendar):
    """Also for a server in another process, which runs `prelude` first."""

    def __init__(self, monkeypatch, file):
        super().__init__(monkeypatch)
        self.file = file
        self._write()
        self.prelude = f"""
import datetime, pathlib, types
from robin_hound.tutor.progress import store
store.date = types.SimpleNamespace(today=lambda: datetime.date.fromisoformat(pathlib.Path({str(file)!r}).read_text()))
"""

    def pass_midnight(self):
        super().pass_midnight()
        self._write()

    def _write(self):
        write_all({self.file: self.day.isoformat().encode()})


def next_links(server):
    """Those that a classroom announces after midnight."""
    del server.links
    server.said = ""
    return server.links
