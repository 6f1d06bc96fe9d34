"""The progress file, of which the browser keeps the lasting copy."""

from collections.abc import Sequence
from pathlib import Path

from ...tutor.progress.database import Change, ProgressFile, Rows, Trouble, Unusable


class DeviceFile(ProgressFile):
    """Another tab may store its copy first. So changes are kept until the page confirms them, to be made again."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.trouble: Trouble | None = None  # why the browser stores nothing
        self._unconfirmed: list[Change] = []
        self._is_behind = False  # the file lacks the unconfirmed changes

    def exchange(self, changes: Sequence[Change]) -> Rows | None:
        if self.trouble:
            raise Unusable(self.trouble)
        lacking = self._unconfirmed if self._is_behind else []
        try:
            rows = super().exchange([*lacking, *changes])
        except Unusable:
            raise Unusable("device_unreadable") from None
        self._unconfirmed += changes
        self._is_behind = False
        return rows

    def start_from(self, stored: bytes) -> None:
        """What the browser holds."""
        self.close()
        self.path.write_bytes(stored)
        self._is_behind = True

    def to_store(self) -> bytes | None:
        is_changed = self._unconfirmed and not self._is_behind
        return self.path.read_bytes() if is_changed else None

    def drop_changes(self) -> None:
        """The browser has stored what `to_store` gave, or everything has been deleted."""
        self._unconfirmed.clear()
