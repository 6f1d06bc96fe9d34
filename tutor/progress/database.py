"""The progress file: its format, and trading changes with it while other programs use it too."""

import os
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

FORMAT = 3
FILE_NAME = "progress.sqlite3"
APPLICATION_ID = int.from_bytes(b"RbHd")
_PATIENCE = 1.0  # seconds to wait for a lock; after that the changes wait instead
_OWNER = "learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE"
_TABLES = {
    "learners": "id TEXT PRIMARY KEY, pictures TEXT NOT NULL, nickname TEXT NOT NULL",
    "lessons": f"{_OWNER}, lesson TEXT NOT NULL, stars INTEGER NOT NULL, PRIMARY KEY (learner, lesson)",
    "rules": (
        f"{_OWNER}, rule TEXT NOT NULL, tries INTEGER NOT NULL, mistakes INTEGER NOT NULL, PRIMARY KEY (learner, rule)"
    ),
    "games": f"{_OWNER}, slot TEXT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (learner, slot)",
    "choices": f"{_OWNER}, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (learner, name)",
    "shown": f"{_OWNER}, rule TEXT NOT NULL, answers INTEGER NOT NULL, PRIMARY KEY (learner, rule)",
    "solutions": f"{_OWNER}, lesson TEXT NOT NULL, found INTEGER NOT NULL, PRIMARY KEY (learner, lesson)",
}
OWNED_TABLES = tuple(table for table, columns in _TABLES.items() if columns.startswith(_OWNER))
_SINCE_FORMAT = {"choices": 2, "shown": 3, "solutions": 3}  # the tables that format 1 lacks
_UNUSED_TABLE = "CREATE TABLE keys (purpose TEXT PRIMARY KEY, secret BLOB NOT NULL)"  # but part of format 1

Rows = Mapping[str, Sequence[Sequence[Any]]]  # by table
Trouble = Literal["busy", "unwritable", "damaged", "newer", "device_refused", "device_unreadable"]


class Change(NamedTuple):
    """It says what to add, not what the result is, so that it also fits a file that others have changed since."""

    statement: str
    values: tuple[object, ...]


class Unusable(Exception):
    def __init__(self, trouble: Trouble, reason: object = "") -> None:
        super().__init__(trouble)
        self.trouble = trouble
        self.reason = reason

    @classmethod
    def after(cls, error: Exception) -> "Unusable":
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return cls("busy", error)
        # A missing table is an operational error too, but the only one with the general code.
        is_blocked = isinstance(error, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR
        return cls("unwritable" if is_blocked or isinstance(error, OSError) else "damaged", error)


class ProgressFile:
    """For one caller at a time. The file is made only when there is something to put into it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._connection: sqlite3.Connection | None = None
        self._seen: int | None = None

    def exchange(self, changes: Sequence[Change]) -> Rows | None:
        """Write all the changes, or none and raise `Unusable`. Returns the rows if another program has changed any."""
        if not changes and not os.path.lexists(self.path):
            return None
        try:
            if self._connection is None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = connect(self.path, _PATIENCE)
            with self._connection:
                return self._exchange(self._connection, changes)
        except (OSError, sqlite3.DatabaseError, Unusable) as error:
            self.close()  # so that a file that is moved away or put back is found anew
            raise error if isinstance(error, Unusable) else Unusable.after(error) from None

    def _exchange(self, connection: sqlite3.Connection, changes: Sequence[Change]) -> Rows | None:
        connection.execute("BEGIN IMMEDIATE" if changes else "BEGIN")
        if is_blank(connection):
            if not changes:
                return None
            create_tables(connection)
        seen, self._seen = self._seen, _pragma(connection, "data_version")
        if seen != self._seen:
            check_format(connection)
        if changes:
            _upgrade(connection)
        for change in changes:
            connection.execute(*change)
        return read_rows(connection) if seen != self._seen else None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._seen = None


def connect(file: Path | None, patience: float = 0) -> sqlite3.Connection:
    """By a plain path, as a Windows share has no URI, and for writing, as undoing a half-made save takes that."""
    connection = sqlite3.connect(file.absolute() if file else ":memory:", timeout=patience, check_same_thread=False)
    if file:
        connection.execute("PRAGMA secure_delete = ON")  # or a removed child's nickname would stay in free space
    return connection


def is_blank(connection: sqlite3.Connection) -> bool:
    return _pragma(connection, "schema_version") == 0


def create_tables(connection: sqlite3.Connection) -> None:
    for table, columns in _TABLES.items():
        connection.execute(f"CREATE TABLE {table} ({columns})")
    connection.execute(_UNUSED_TABLE)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def check_format(connection: sqlite3.Connection) -> None:
    is_ours = _pragma(connection, "application_id") == APPLICATION_ID
    if is_ours and _pragma(connection, "user_version") > FORMAT:
        raise Unusable("newer")
    if not is_ours or connection.execute("PRAGMA quick_check").fetchone()[0] != "ok":
        raise Unusable("damaged")


def read_rows(connection: sqlite3.Connection) -> Rows:
    lacking = _lacking_tables(connection)
    return {
        table: [] if table in lacking else connection.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()
        for table in _TABLES
    }


def replace_rows(connection: sqlite3.Connection, rows: Rows) -> None:
    for table in _TABLES:
        connection.execute(f"DELETE FROM {table}")
        for row in rows.get(table, ()):
            connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _lacking_tables(connection: sqlite3.Connection) -> list[str]:
    version = _pragma(connection, "user_version")
    return [table for table, since in _SINCE_FORMAT.items() if version < since]


def _upgrade(connection: sqlite3.Connection) -> None:
    """Within the transaction of a save, so that a file is never left between two formats."""
    for table in _lacking_tables(connection):
        connection.execute(f"CREATE TABLE {table} ({_TABLES[table]})")
    if _pragma(connection, "user_version") < FORMAT:
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
