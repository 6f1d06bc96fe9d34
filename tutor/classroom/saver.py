"""Writing to the disk beside the lesson, so that no tap waits for it."""

import asyncio
from contextlib import suppress
from pathlib import Path

from ..progress.database import ProgressFile, Unusable
from ..progress.folders import delete_traces
from ..progress.today import Day, write_day
from .classroom import Classroom


class Saver:
    """Only files are touched on its thread. What they say comes back to the classroom as one more change."""

    def __init__(self, file: ProgressFile, data_dir: Path) -> None:
        self.is_deleting = False  # the disk still has something of a child whom the teacher has removed
        self._file, self._data_dir = file, data_dir
        self._written: Day | None = None
        self._turn = asyncio.Lock()

    async def save(self, classroom: Classroom) -> bool:
        """True if all is on the disk. Progress goes first: after a kill, no page is ahead of its child's record."""
        async with self._turn:
            school_class = classroom.school_class
            self.is_deleting |= school_class.has_deleted
            school_class.has_deleted = False
            day, deletions = classroom.day, school_class.deletions
            has_progress = await self._save_progress(classroom)
            has_day = await self._save_day(day if school_class.deletions == deletions else classroom.day)
            if self.is_deleting:
                has_traces = await self._delete_traces()
                self.is_deleting = has_traces or not (has_progress and has_day)
                school_class.undeleted = "reports" if has_traces else "progress" if self.is_deleting else ""
            return has_progress and has_day

    async def _save_progress(self, classroom: Classroom) -> bool:
        progress = classroom.progress
        changes = progress.to_save()
        try:
            rows = await asyncio.to_thread(self._file.exchange, changes)
        except Unusable as error:
            progress.note_trouble(error.trouble)
            return False
        progress.note_saved(changes, rows)
        if rows is not None:
            classroom.forget_the_deleted()
        return True

    async def _save_day(self, day: Day) -> bool:
        if day != self._written:
            with suppress(OSError):  # the next save tries again
                await asyncio.to_thread(write_day, self._data_dir, day)
                self._written = day
        return day == self._written

    async def _delete_traces(self) -> bool:
        """Whether any stay."""
        try:
            await asyncio.to_thread(delete_traces, self._data_dir)
        except OSError:
            return True
        return False
