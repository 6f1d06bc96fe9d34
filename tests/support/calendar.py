"""Days that pass when a test says so."""

from datetime import date, timedelta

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
    """Also for a server in another process, which runs `prelude` first.

    Each day is an empty file of its own, since Windows cannot replace one that the server is just reading.
    """

    def __init__(self, monkeypatch, folder):
        super().__init__(monkeypatch)
        self.folder = folder
        folder.mkdir()
        self._begin_day()
        self.prelude = f"""
import datetime, os, types
from robin_hound.tutor.progress import store
store.date = types.SimpleNamespace(today=lambda: datetime.date.fromisoformat(max(os.listdir({str(folder)!r}))))
"""

    def pass_midnight(self):
        super().pass_midnight()
        self._begin_day()

    def _begin_day(self):
        (self.folder / self.day.isoformat()).touch()


def next_links(server):
    """Those that a classroom announces after midnight."""
    del server.links
    server.said = ""
    return server.links
