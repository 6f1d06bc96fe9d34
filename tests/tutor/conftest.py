import sqlite3

import pytest

from support.calendar import Calendar


@pytest.fixture
def sqlite_keeps_deleted_text(monkeypatch):
    """As it does by default. Debian's is built to overwrite it."""
    connect = sqlite3.connect

    def lax(*arguments, **named):
        connection = connect(*arguments, **named)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", lax)


@pytest.fixture
def calendar(monkeypatch):
    return Calendar(monkeypatch)
