"""The progress file: its format, and trading changes with it while other programs use it too."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

FORMAT = 5
FILE_NAME = "progress.sqlite3"
APPLICATION_ID = int.from_bytes(b"RbHd")
REMOVAL = "DELETE FROM learners WHERE id = ?"  # with all that they own
_PATIENCE = 1.0  # seconds to wait for a lock; after that the changes wait instead
_NEARLY_FULL = 1024 * 1024  # free bytes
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
    "enrolments": f"{_OWNER}, mark TEXT NOT NULL, PRIMARY KEY (learner)",
    "help": (
        f"{_OWNER}, task TEXT NOT NULL, day TEXT NOT NULL, times INTEGER NOT NULL, given_away INTEGER NOT NULL, "
        "found INTEGER NOT NULL, PRIMARY KEY (learner, task, day)"
    ),
    "passwords": f"{_OWNER}, pictures TEXT NOT NULL, PRIMARY KEY (learner)",
}
OWNED_TABLES = tuple(table for table, columns in _TABLES.items() if columns.startswith(_OWNER))
IDENTITY = ("learners", "enrolments", "passwords")  # these say who a child is, and the others what they have done
# The tables that format 1 lacks.
_SINCE_FORMAT = {"choices": 2, "shown": 3, "solutions": 3, "enrolments": 4, "help": 4, "passwords": 5}
# Two copies may share a past, so the larger count holds, and never the sum. Other tables keep the row that they have.
_WHEN_BOTH_HAVE_IT = {
    "lessons": "UPDATE SET stars = max(stars, excluded.stars)",
    "rules": """UPDATE SET mistakes = max(mistakes, excluded.mistakes),
        tries = max(mistakes, excluded.mistakes) + max(tries - mistakes, excluded.tries - excluded.mistakes)""",
    "shown": "UPDATE SET answers = max(answers, excluded.answers)",
    "solutions": "UPDATE SET found = found OR excluded.found",
}
# Two records of one child share no past, so their counts add up.
_WHEN_BOTH_RECORDS_HAVE_IT = {
    **_WHEN_BOTH_HAVE_IT,
    "rules": "UPDATE SET tries = tries + excluded.tries, mistakes = mistakes + excluded.mistakes",
    "shown": "UPDATE SET answers = answers + excluded.answers",
    "help": """UPDATE SET times = times + excluded.times, found = found OR excluded.found,
        given_away = (given_away OR excluded.given_away) AND NOT (found OR excluded.found)""",
}

Rows = Mapping[str, Sequence[Sequence[Any]]]  # by table
Trouble = Literal["busy", "full", "unwritable", "damaged", "newer", "device_refused", "device_unreadable"]


class Change(NamedTuple):
    """It says what to add, not what the result is, so that it also fits a file that others have changed since."""

    statement: str
    values: tuple[object, ...]


class Unusable(Exception):
    def __init__(self, trouble: Trouble, reason: object = "") -> None:
        super().__init__(trouble)
        self.trouble = trouble
        self.reason = reason


class ProgressFile:
    """For one caller at a time. The file is made only when there is something to put into it."""

    def __init__(self, folder: Path, patience: float = _PATIENCE) -> None:
        self.path = folder / FILE_NAME
        self._patience = patience
        self._connection: sqlite3.Connection | None = None
        self._seen: int | None = None
        self._has_existed = self._was_busy = False

    def exchange(self, changes: Sequence[Change]) -> Rows | None:
        """Write all the changes, or none and raise `Unusable`. Returns the rows, unless they are as last time."""
        try:
            rows = self._exchange(changes)
        except (OSError, sqlite3.DatabaseError, Unusable) as error:
            self.close()  # so that a file that is moved away or put back is found anew
            why = error if isinstance(error, Unusable) else Unusable(self._trouble(error), error)
            self._was_busy = why.trouble == "busy"
            raise why from None
        self._was_busy = False
        return rows

    def _exchange(self, changes: Sequence[Change]) -> Rows | None:
        if not os.path.lexists(self.path):
            self.close()
            if self._has_existed:
                self.path.parent.stat()  # raises for a USB stick that was pulled out, which deletes nobody
            if not changes:
                return {}
            self.path.parent.mkdir(parents=True, exist_ok=True)
        # A lock that is known to last is not waited for at each tap.
        self._connection = self._connection or connect(self.path, 0 if self._was_busy else self._patience)
        self._has_existed = True
        with self._connection:
            rows = self._transaction(self._connection, changes)
        self._connection.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")
        if any(change.statement == REMOVAL for change in changes):
            with suppress(sqlite3.OperationalError):  # the rows are overwritten already; this is for stray copies
                self._connection.execute("VACUUM")
        return rows

    def _transaction(self, connection: sqlite3.Connection, changes: Sequence[Change]) -> Rows | None:
        connection.execute("BEGIN IMMEDIATE" if changes else "BEGIN")
        if _pragma(connection, "schema_version") == 0:
            if not changes:
                return {}
            create_tables(connection)
        seen, self._seen = self._seen, _pragma(connection, "data_version")
        if seen != self._seen:
            _check_format(connection)
        if changes:
            _upgrade(connection)
        for change in changes:
            apply(connection, change)
        return read_rows(connection) if seen != self._seen else None

    def _trouble(self, error: Exception) -> Trouble:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return "busy"
        # A missing table is an operational error too, but the only one with the general code.
        is_blocked = isinstance(error, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR
        if not is_blocked and not isinstance(error, OSError):
            return "damaged"
        return "full" if code == sqlite3.SQLITE_FULL or _is_disk_full(self.path) else "unwritable"

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._seen = None


def _is_disk_full(file: Path) -> bool:
    """SQLite often says only that it could not open or write its journal."""
    for folder in file.parents:
        with suppress(OSError):
            return shutil.disk_usage(folder).free < _NEARLY_FULL
    return False


def connect(file: Path | None, patience: float = 0) -> sqlite3.Connection:
    """By a plain path, as a Windows share has no URI, and for writing, as undoing a half-made save takes that."""
    connection = sqlite3.connect(file.absolute() if file else ":memory:", timeout=patience, check_same_thread=False)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # or a removed child's nickname would stay in free space
    return connection


def create_tables(connection: sqlite3.Connection) -> None:
    for table, columns in _TABLES.items():
        connection.execute(f"CREATE TABLE {table} ({columns})")
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def apply(connection: sqlite3.Connection, change: Change) -> bool:
    """Whether it changed anything. One for a learner who has been deleted does not."""
    try:
        return connection.execute(*change).rowcount > 0
    except sqlite3.IntegrityError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
            raise
        return False


def merging(rows: Rows) -> list[Change]:
    """The changes that add these rows to any others. Making them twice does no more than once."""
    changes = []
    for table in _TABLES:
        otherwise = _WHEN_BOTH_HAVE_IT.get(table, "NOTHING")
        for row in rows.get(table, ()):
            marks = ", ".join("?" * len(row))
            changes.append(Change(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO {otherwise}", tuple(row)))
    return changes


def adding(rows: Rows, owner: str) -> list[Change]:
    """The changes that give this learner what the rows' learner has done."""
    changes = []
    for table in _TABLES:
        otherwise = _WHEN_BOTH_RECORDS_HAVE_IT.get(table, "NOTHING")
        for _, *values in () if table in IDENTITY else rows.get(table, ()):
            statement = f"INSERT INTO {table} VALUES (?{', ?' * len(values)}) ON CONFLICT DO {otherwise}"
            changes.append(Change(statement, (owner, *values)))
    return changes


def read_rows(connection: sqlite3.Connection) -> Rows:
    lacking = _lacking_tables(connection)
    return {
        table: [] if table in lacking else connection.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()
        for table in _TABLES
    }


def start_again(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    connection.execute("DELETE FROM learners")
    for change in changes:
        apply(connection, change)


def _check_format(connection: sqlite3.Connection) -> None:
    is_ours = _pragma(connection, "application_id") == APPLICATION_ID
    if is_ours and _pragma(connection, "user_version") > FORMAT:
        raise Unusable("newer")
    if not is_ours or connection.execute("PRAGMA quick_check").fetchone()[0] != "ok":
        raise Unusable("damaged")


def _lacking_tables(connection: sqlite3.Connection) -> list[str]:
    version = _pragma(connection, "user_version")
    return [table for table, since in _SINCE_FORMAT.items() if version < since]


def _upgrade(connection: sqlite3.Connection) -> None:
    """Within the transaction of a save, so that a file is never left between two formats."""
    if _pragma(connection, "user_version") == FORMAT:
        return
    for table in _lacking_tables(connection):
        connection.execute(f"CREATE TABLE {table} ({_TABLES[table]})")
    connection.execute("DROP TABLE IF EXISTS keys")  # formats 1 to 3 have it, and nothing reads it
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
