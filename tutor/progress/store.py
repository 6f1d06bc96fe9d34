"""Who has learnt what, and their saved games, in one SQLite file that many kernels can share."""

import os
import secrets
import sqlite3
from pathlib import Path
from typing import Any, NamedTuple

from ...templates.wording.messages import Notice

FORMAT = 1
FILE_NAME = "progress.sqlite3"
APPLICATION_ID = int.from_bytes(b"RbHd")
PATIENCE = 10.0  # seconds to wait while a pupil's kernel writes
_KEY_BYTES = 32
_TABLES = (
    "CREATE TABLE learners (id TEXT PRIMARY KEY, pictures TEXT NOT NULL, nickname TEXT NOT NULL)",
    """CREATE TABLE lessons (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, lesson TEXT NOT NULL,
        stars INTEGER NOT NULL, PRIMARY KEY (learner, lesson))""",
    """CREATE TABLE rules (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, rule TEXT NOT NULL,
        tries INTEGER NOT NULL, mistakes INTEGER NOT NULL, PRIMARY KEY (learner, rule))""",
    """CREATE TABLE games (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, slot TEXT NOT NULL,
        game TEXT NOT NULL, PRIMARY KEY (learner, slot))""",
    "CREATE TABLE keys (purpose TEXT PRIMARY KEY, secret BLOB NOT NULL)",
)


class Learner(NamedTuple):
    """Known by their pictures, so that two children may share a nickname. One named in code has only that name."""

    pictures: tuple[str, ...] = ()
    nickname: str = ""

    @property
    def id(self) -> str:
        return "pictures:" + " ".join(self.pictures) if self.pictures else f"name:{self.nickname}"


class Score(NamedTuple):
    tries: int = 0
    mistakes: int = 0


class _Unusable(Exception):
    """Carries the key of the notice."""


class Progress:
    """The file in `folder`, or only memory without one. When the file fails, memory takes over and `notice` tells."""

    def __init__(self, folder: Path | None) -> None:
        self.file = folder / FILE_NAME if folder else None
        self.notice: Notice | None = None
        self._connection: sqlite3.Connection | None = None

    def learners(self) -> list[Learner]:
        # Looking at the sign-in screen must not leave a file behind.
        if self.file and not os.path.lexists(self.file):
            return []
        rows = self._run("SELECT pictures, nickname FROM learners ORDER BY rowid")
        return [Learner(tuple(str(pictures).split()), str(nickname)) for pictures, nickname in rows]

    def enrol(self, learner: Learner) -> bool:
        """False if somebody has that id already."""
        return bool(self._run("INSERT OR IGNORE INTO learners VALUES (?, ?, ?) RETURNING id", _row(learner)))

    def stars(self, learner: Learner) -> dict[str, int]:
        """The best result so far, by lesson id."""
        return dict(self._run("SELECT lesson, stars FROM lessons WHERE learner = ?", (learner.id,)))

    def scores(self, learner: Learner) -> dict[str, Score]:
        """By rule id."""
        rows = self._run("SELECT rule, tries, mistakes FROM rules WHERE learner = ?", (learner.id,))
        return {rule: Score(tries, mistakes) for rule, tries, mistakes in rows}

    def record_try(self, learner: Learner, rule: str, right: bool) -> None:
        self._run(
            """INSERT INTO rules VALUES (?, ?, 1, ?)
            ON CONFLICT DO UPDATE SET tries = tries + 1, mistakes = mistakes + excluded.mistakes""",
            (learner.id, rule, int(not right)),
            learner,
        )

    def record_stars(self, learner: Learner, lesson: str, stars: int) -> None:
        self._run(
            "INSERT INTO lessons VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)",
            (learner.id, lesson, stars),
            learner,
        )

    def games(self, learner: Learner) -> dict[str, str]:
        """Saved games as text, by slot."""
        return dict(self._run("SELECT slot, game FROM games WHERE learner = ?", (learner.id,)))

    def save_game(self, learner: Learner, slot: str, game: str) -> None:
        self._run("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", (learner.id, slot, game), learner)

    def bookmark_key(self) -> bytes:
        """Made when first needed, and the same for all kernels, so that one can open what another has sealed."""
        while not (rows := self._run("SELECT secret FROM keys WHERE purpose = 'bookmark'")):
            self._run("INSERT OR IGNORE INTO keys VALUES ('bookmark', ?)", (secrets.token_bytes(_KEY_BYTES),))
        return bytes(rows[0][0])

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _run(self, statement: str, values: tuple[object, ...] = (), owner: Learner | None = None) -> list[Any]:
        """One transaction, which also enrols the `owner` of what it writes."""
        try:
            self._connection = connection = self._connection or _opened(self.file)
            with connection:
                if owner is not None:
                    connection.execute("INSERT OR IGNORE INTO learners VALUES (?, ?, ?)", _row(owner))
                return connection.execute(statement, values).fetchall()
        except (OSError, sqlite3.DatabaseError, _Unusable) as error:
            if self.file is None:
                raise
            self.notice = Notice(_notice_for(error), file=str(self.file))
        self.close()
        self.file = None
        return self._run(statement, values, owner)


def _row(learner: Learner) -> tuple[str, str, str]:
    return learner.id, " ".join(learner.pictures), learner.nickname


def _notice_for(error: Exception) -> str:
    if isinstance(error, _Unusable):
        return str(error)
    return (
        "tutor.notice.unwritable" if isinstance(error, OSError | sqlite3.OperationalError) else "tutor.notice.damaged"
    )


def _opened(file: Path | None) -> sqlite3.Connection:
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
    # JupyterLab delivers a widget's messages on a thread of its own, though never two at once.
    connection = sqlite3.connect(file or ":memory:", timeout=PATIENCE, check_same_thread=False)
    try:
        connection.execute("PRAGMA foreign_keys = ON")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            _check_or_create(connection)
    except (sqlite3.Error, _Unusable):
        connection.close()
        raise
    return connection


def _check_or_create(connection: sqlite3.Connection) -> None:
    def pragma(name: str) -> Any:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]

    if pragma("schema_version") == 0:
        for table in _TABLES:
            connection.execute(table)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {FORMAT}")
    elif pragma("application_id") != APPLICATION_ID or pragma("quick_check") != "ok":
        raise _Unusable("tutor.notice.damaged")
    elif pragma("user_version") > FORMAT:
        raise _Unusable("tutor.notice.newer")
