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
