"""Who has learnt what, and their saved games. A tap only ever touches memory; `sync` does the waiting for the disk."""

from pathlib import Path
from threading import Lock, RLock
from typing import Any, NamedTuple

from .database import (
    OWNED_TABLES,
    Change,
    ProgressFile,
    Rows,
    Trouble,
    Unusable,
    connect,
    create_tables,
    read_rows,
    replace_rows,
)

MOST_STARS = 3
MEMORY = "memory"  # a topic is this or a rule's id


class Learner(NamedTuple):
    """Known by their pictures, so that two children may share a nickname. One named in code has only that name."""

    pictures: tuple[str, ...] = ()
    nickname: str = ""

    @classmethod
    def stored_as(cls, pictures: object, nickname: object) -> "Learner":
        return cls(tuple(str(pictures).split()), str(nickname))

    @property
    def id(self) -> str:
        return "pictures:" + " ".join(self.pictures) if self.pictures else f"name:{self.nickname}"

    @property
    def list_order(self) -> tuple[bool, str, "Learner"]:
        """By nickname, and those without one last."""
        return not self.nickname, self.nickname.casefold(), self


class Score(NamedTuple):
    tries: int = 0
    mistakes: int = 0


class Progress:
    """A copy of a file, or of the one in a folder, with the changes that it has yet to get. With None, memory alone."""

    def __init__(self, place: Path | ProgressFile | None) -> None:
        self.trouble: Trouble | None = None  # why the last `sync` failed
        self._file = ProgressFile(place) if isinstance(place, Path) else place
        self._memory = connect(None)
        self._unsaved: list[Change] = []
        self._removed: set[str] = set()  # ids, which a tap that is still under way must not bring back
        self._using_memory, self._using_file = RLock(), Lock()
        create_tables(self._memory)
        self.sync()

    def learners(self) -> list[Learner]:
        rows = self._read("SELECT pictures, nickname FROM learners ORDER BY rowid")
        return [Learner.stored_as(*row) for row in rows]

    def enrol(self, learner: Learner) -> bool:
        """False if somebody has that id already."""
        row = (learner.id, " ".join(learner.pictures), learner.nickname)
        self._removed.discard(learner.id)
        return self._write("INSERT OR IGNORE INTO learners VALUES (?, ?, ?)", *row)

    def stars(self, learner: Learner) -> dict[str, int]:
        """The best result so far, by lesson id."""
        return dict(self._read("SELECT lesson, stars FROM lessons WHERE learner = ?", learner.id))

    def scores(self, learner: Learner) -> dict[str, Score]:
        """By rule id."""
        statement = "SELECT rule, tries, mistakes FROM rules WHERE learner = ? AND rule != ?"
        rows = self._read(statement, learner.id, MEMORY)
        return {rule: Score(tries, mistakes) for rule, tries, mistakes in rows}

    def record_try(self, learner: Learner, topic: str, right: bool, was_shown: bool = False) -> None:
        """`was_shown` is for an answer that the last hint has given away."""
        self._write_for(
            learner,
            """INSERT INTO rules VALUES (?, ?, 1, ?)
            ON CONFLICT DO UPDATE SET tries = tries + 1, mistakes = mistakes + excluded.mistakes""",
            topic,
            int(not right),
        )
        if right and was_shown:
            statement = "INSERT INTO shown VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET answers = answers + 1"
            self._write_for(learner, statement, topic)

    def record_stars(self, learner: Learner, lesson: str, stars: int, was_shown: bool = False) -> None:
        statement = "INSERT INTO lessons VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)"
        self._write_for(learner, statement, lesson, stars)
        statement = "INSERT INTO solutions VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET found = found OR excluded.found"
        self._write_for(learner, statement, lesson, int(not was_shown))

    def takes_short_path(self, learner: Learner) -> bool:
        return ("short",) in self._read("SELECT value FROM choices WHERE learner = ? AND name = 'path'", learner.id)

    def choose_path(self, learner: Learner, is_short: bool) -> None:
        self._write_for(
            learner, "INSERT OR REPLACE INTO choices VALUES (?, 'path', ?)", "short" if is_short else "whole"
        )

    def clear_lessons(self, learner: Learner) -> None:
        """Their saved games stay."""
        for table in OWNED_TABLES:
            if table != "games":
                self._write(f"DELETE FROM {table} WHERE learner = ?", learner.id)

    def remove(self, learner: Learner) -> None:
        with self._using_memory:
            self._removed.add(learner.id)
            for table in OWNED_TABLES:
                self._write(f"DELETE FROM {table} WHERE learner = ?", learner.id)
            self._write("DELETE FROM learners WHERE id = ?", learner.id)

    def games(self, learner: Learner) -> dict[str, str]:
        """Saved games as text, by slot."""
        return dict(self._read("SELECT slot, game FROM games WHERE learner = ?", learner.id))

    def save_game(self, learner: Learner, slot: str, game: str, replacing: str | None = None) -> None:
        """Into an empty slot, or over the very save that it goes on from: never over one that is newer."""
        statement = "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET game = excluded.game WHERE game = ?"
        self._write_for(learner, statement, slot, game, replacing)

    def rows(self) -> Rows:
        with self._using_memory:
            return read_rows(self._memory)

    def load(self, rows: Rows) -> None:
        """Start again from these rows, with what is still unsaved on top."""
        with self._using_memory, self._memory:
            replace_rows(self._memory, rows)
            for change in self._unsaved:
                self._memory.execute(*change)

    def forget_all(self) -> None:
        """In memory only, with what is unsaved."""
        with self._using_memory:
            self._unsaved.clear()
            self.load({})

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def sync(self) -> bool:
        """Write what is unsaved, and read what others have written. If that fails, all is kept for the next try."""
        if self._file is None:
            return True
        with self._using_file:
            with self._using_memory:
                changes = list(self._unsaved)
            try:
                rows = self._file.exchange(changes)
            except Unusable as error:
                self.trouble = error.trouble
                return False
            with self._using_memory:
                del self._unsaved[: len(changes)]
                if rows is not None:
                    self.load(rows)
            self.trouble = None
            return True

    def close(self) -> None:
        self.sync()
        if self._file:
            with self._using_file:
                self._file.close()

    def _read(self, statement: str, *values: object) -> list[Any]:
        with self._using_memory:
            return self._memory.execute(statement, values).fetchall()

    def _write_for(self, learner: Learner, statement: str, *values: object) -> None:
        """The first value is the learner's id. They are enrolled in the same save, if need be."""
        with self._using_memory:
            if learner.id not in self._removed:
                self.enrol(learner)
                self._write(statement, learner.id, *values)

    def _write(self, statement: str, *values: object) -> bool:
        with self._using_memory, self._memory:
            changed = self._memory.execute(statement, values).rowcount
            if self._file:
                self._unsaved.append(Change(statement, values))
            return changed > 0
