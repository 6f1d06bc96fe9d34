"""Who has learnt what, and their saved games. A tap only ever touches memory; `sync` does the waiting for the disk."""

import os
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from ...templates.wording.letters import is_wide
from .database import (
    OWNED_TABLES,
    REMOVAL,
    Change,
    ProgressFile,
    Rows,
    Trouble,
    Unusable,
    adding,
    apply,
    connect,
    create_tables,
    merging,
    read_rows,
    start_again,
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
    def list_order(self) -> tuple[bool, bool, str]:
        """By the alphabet, with Ä among the As. Names in Chinese stay as they came, and those without one are last."""
        letters = unicodedata.normalize("NFKD", self.nickname).casefold()
        has_no_alphabet = is_wide(letters[:1] or " ")
        plain = "" if has_no_alphabet else "".join(each for each in letters if not unicodedata.combining(each))
        return not self.nickname, has_no_alphabet, plain


class _Enrolled(NamedTuple):
    learner: Learner
    mark: str


class Score(NamedTuple):
    tries: int = 0
    mistakes: int = 0


class Help(NamedTuple):
    """What a child has been shown today. An answer is given away or found, whichever comes first."""

    times: int = 0  # hints, and wrong answers with what followed from them
    given_away: bool = False
    found: bool = False

    @property
    def stars(self) -> int:
        """Three without help, two after one or two hints or slips, and else one."""
        if self.given_away or self.times > 2:
            return 1
        return 2 if self.times else MOST_STARS


class Progress:
    """A copy of a file, or of the one in a folder, with the changes that it has yet to get. With None, memory alone."""

    def __init__(self, place: Path | ProgressFile | None, keeps_changes: bool = False) -> None:
        self.trouble: Trouble | None = None  # why the last save failed
        self.file = ProgressFile(place) if isinstance(place, Path) else place
        self._keeps_changes = keeps_changes or place is not None
        self._memory = connect(None)
        self._unsaved: list[Change] = []
        self._ever_enrolled: set[str] = set()  # one of these ids that is missing has been deleted
        self._has_lost_its_file = False
        self._enrolled_now: dict[str, _Enrolled] | None = None  # read again after any change
        create_tables(self._memory)
        self.sync()

    def __del__(self) -> None:
        self._memory.close()  # it is in a cycle with its statements, and would wait for a search for garbage

    @property
    def _enrolled(self) -> Mapping[str, _Enrolled]:
        if self._enrolled_now is None:
            rows = self._read(
                "SELECT id, pictures, nickname, mark FROM learners LEFT JOIN enrolments ON learner = id "
                "ORDER BY learners.rowid"
            )
            self._enrolled_now = {
                owner: _Enrolled(Learner.stored_as(pictures, nickname), mark or "")
                for owner, pictures, nickname, mark in rows
            }
        return self._enrolled_now

    def learners(self) -> list[Learner]:
        return [each.learner for each in self._enrolled.values()]

    def find(self, learner_id: str) -> Learner | None:
        """Under the name that they have now."""
        found = self._enrolled.get(learner_id)
        return found.learner if found else None

    def enrol(self, learner: Learner) -> bool:
        """False if somebody has that id already."""
        self._ever_enrolled.add(learner.id)
        row = (learner.id, " ".join(learner.pictures), learner.nickname)
        is_new = self._write("INSERT OR IGNORE INTO learners VALUES (?, ?, ?)", *row)
        if is_new and learner.pictures:
            self._write("INSERT OR IGNORE INTO enrolments VALUES (?, ?)", learner.id, os.urandom(4).hex())
        return is_new

    def enrolment(self, learner: Learner) -> str:
        """Tells them from a later child who takes the same pictures. Those from before format 4 have none."""
        found = self._enrolled.get(learner.id)
        return found.mark if found else ""

    def is_deleted(self, learner: Learner) -> bool:
        """Here or by another program."""
        return learner.id in self._ever_enrolled and learner.id not in self._enrolled

    def rename(self, learner: Learner, nickname: str) -> None:
        """Only one who has a sign. For the others, the name is all that they are known by."""
        self._write("UPDATE learners SET nickname = ? WHERE id = ? AND pictures != ''", nickname, learner.id)

    def password(self, learner: Learner) -> tuple[str, ...]:
        """Their secret pictures. Only a child of a class has any."""
        rows = self._read("SELECT pictures FROM passwords WHERE learner = ?", learner.id)
        return tuple(rows[0][0].split()) if rows else ()

    def set_password(self, learner: Learner, pictures: Sequence[str]) -> None:
        """One that they have stays, since it may be printed on their card."""
        self._write_for(learner, "INSERT OR IGNORE INTO passwords VALUES (?, ?)", " ".join(pictures))

    def stars(self, learner: Learner) -> dict[str, int]:
        """The best result so far, by lesson id."""
        return dict(self._read("SELECT lesson, stars FROM lessons WHERE learner = ?", learner.id))

    def scores(self, learner: Learner) -> dict[str, Score]:
        """By rule id."""
        statement = "SELECT rule, tries, mistakes FROM rules WHERE learner = ? AND rule != ?"
        rows = self._read(statement, learner.id, MEMORY)
        return {rule: Score(tries, mistakes) for rule, tries, mistakes in rows}

    def record_try(self, learner: Learner, topic: str, right: bool, was_shown: bool = False) -> None:
        """`was_shown` is for an answer that was given away."""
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

    def help_today(self, learner: Learner, tasks: Collection[str]) -> Help:
        """With these tasks together."""
        statement = "SELECT task, times, given_away, found FROM help WHERE learner = ? AND day = ?"
        own = [Help(*given) for task, *given in self._read(statement, learner.id, today()) if task in tasks]
        was_given_away = any(each.given_away for each in own)
        return Help(sum(each.times for each in own), was_given_away, any(each.found for each in own))

    def record_help(self, learner: Learner, task: str, given: Help) -> None:
        self._write("DELETE FROM help WHERE day < ?", today())
        statement = """INSERT INTO help VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
            times = times + excluded.times,
            given_away = given_away OR (excluded.given_away AND NOT found),
            found = found OR (excluded.found AND NOT given_away)"""
        self._write_for(learner, statement, task, today(), *given)

    def clear_slips(self, learner: Learner, task: str) -> None:
        """An answer that was given away stays so."""
        self._write_for(learner, "UPDATE help SET times = 0 WHERE learner = ? AND task = ?", task)

    def given_away_today(self, learner: Learner) -> list[str]:
        rows = self._read("SELECT task FROM help WHERE learner = ? AND day = ? AND given_away", learner.id, today())
        return [task for (task,) in rows]

    def choice(self, learner: Learner, name: str) -> str:
        rows = self._read("SELECT value FROM choices WHERE learner = ? AND name = ?", learner.id, name)
        return str(rows[0][0]) if rows else ""

    def choose(self, learner: Learner, name: str, value: str) -> None:
        self._write_for(learner, "INSERT OR REPLACE INTO choices VALUES (?, ?, ?)", name, value)

    def chosen_path(self, learner: Learner) -> str:
        """`short`, `whole`, or none yet."""
        return self.choice(learner, "path")

    def choose_path(self, learner: Learner, is_short: bool) -> None:
        self.choose(learner, "path", "short" if is_short else "whole")

    def clear_lessons(self, learner: Learner) -> None:
        """Their saved games stay."""
        for table in OWNED_TABLES:
            if table != "games":
                self._write(f"DELETE FROM {table} WHERE learner = ?", learner.id)

    def remove(self, learner: Learner) -> None:
        self._write(REMOVAL, learner.id)

    def games(self, learner: Learner) -> dict[str, str]:
        """Saved games as text, by slot."""
        return dict(self._read("SELECT slot, game FROM games WHERE learner = ?", learner.id))

    def save_game(self, learner: Learner, slot: str, game: str, replacing: str | None = None) -> None:
        """Into an empty slot, or over the very save that it goes on from: never over one that is newer."""
        statement = "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET game = excluded.game WHERE game = ?"
        self._write_for(learner, statement, slot, game, replacing)

    def rows(self) -> Rows:
        return read_rows(self._memory)

    def rows_of(self, learner: Learner) -> Rows:
        return {table: [row for row in rows if row[0] == learner.id] for table, rows in self.rows().items()}

    def add(self, learner: Learner, rows: Rows) -> None:
        """What the same child has done under another sign, or as a guest. Of two saved games, their own stays."""
        for change in adding(rows, learner.id):
            self._write(change.statement, *change.values)

    def merge(self, rows: Rows) -> list[Learner]:
        """Adds another copy's records. Returns who is left out, because another child has their pictures here."""
        nicknames = {learner.id: learner.nickname for learner in self.learners()}
        theirs = [Learner.stored_as(pictures, nickname) for _, pictures, nickname in rows.get("learners", ())]
        # Who signs up again after losing their stars often leaves the nickname out.
        named_twice = (each for each in theirs if each.nickname and nicknames.get(each.id))
        left_out = [learner for learner in named_twice if nicknames[learner.id] != learner.nickname]
        taken = {learner.id for learner in theirs if learner not in left_out}
        self._ever_enrolled |= taken
        theirs_to_take = {table: [row for row in own if row[0] in taken] for table, own in rows.items()}
        # A new mark would sign out their open pages, and here is no teacher to look a password up.
        for change in merging({**theirs_to_take, "enrolments": [], "passwords": []}):
            self._write(change.statement, *change.values)
        return left_out

    def load(self, rows: Rows) -> None:
        """Start again from these rows, with what is still unsaved on top."""
        self._ever_enrolled |= {row[0] for row in rows.get("learners", ())}
        self._enrolled_now = None
        with self._memory:
            start_again(self._memory, [*merging(rows), *self._unsaved])

    def forget_all(self) -> None:
        """In memory only, with what is unsaved."""
        self._unsaved.clear()
        self.load({})

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def sync(self) -> bool:
        """Write what is unsaved, and read what others have written. If that fails, all is kept for the next try."""
        if self.file:
            changes = self.to_save()
            try:
                self.note_saved(changes, self.file.exchange(changes))
            except Unusable as error:
                self.note_trouble(error.trouble)
        return self.trouble is None

    def to_save(self) -> list[Change]:
        """For `file.exchange`, which a server leaves to a thread. One of the next two then says how that went."""
        if self._has_lost_its_file:  # a new one may have taken its place
            return [*self._unsaved, *merging(self.rows())]
        return list(self._unsaved)

    def note_saved(self, changes: Sequence[Change], rows: Rows | None) -> None:
        written = set(map(id, changes))  # equal ones may have come since
        self._unsaved = [change for change in self._unsaved if id(change) not in written]
        self.trouble, self._has_lost_its_file = None, False
        if rows is not None:
            self.load(rows)

    def note_trouble(self, trouble: Trouble) -> None:
        self.trouble = trouble
        self._has_lost_its_file |= trouble in ("damaged", "newer")

    def close(self) -> None:
        self.sync()
        if self.file:
            self.file.close()

    def _read(self, statement: str, *values: object) -> list[Any]:
        return self._memory.execute(statement, values).fetchall()

    def _write_for(self, learner: Learner, statement: str, *values: object) -> None:
        """The first value is the learner's id. A guest, or one who is named in code, is enrolled by this."""
        if learner.id not in self._ever_enrolled:
            self.enrol(learner)
        if not self.is_deleted(learner):
            self._write(statement, learner.id, *values)

    def _write(self, statement: str, *values: object) -> bool:
        change = Change(statement, values)
        if self._keeps_changes:
            self._unsaved.append(change)
        self._enrolled_now = None
        with self._memory:
            return apply(self._memory, change)


def today() -> str:
    return date.today().isoformat()
