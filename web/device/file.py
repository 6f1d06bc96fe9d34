"""The progress file, of which the browser keeps the lasting copy."""

from collections.abc import Sequence
from pathlib import Path

from ...tutor.progress.database import Change, ProgressFile, Rows, Unusable


class DeviceFile(ProgressFile):
    """Another tab may store its copy first. So changes are kept until the page confirms them, to be made again."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.is_refused = False  # the browser stores nothing
        self._unconfirmed: list[Change] = []
        self._is_erased = False
        self._is_behind = False  # the file lacks the unconfirmed changes

    def exchange(self, changes: Sequence[Change]) -> Rows | None:
        if self.is_refused:
            raise Unusable("device_refused")
        try:
            rows = super().exchange([*(self._unconfirmed if self._is_behind else ()), *changes])
        except Unusable:
            raise Unusable("device_unreadable") from None
        self._unconfirmed += changes
        was_behind, self._is_behind = self._is_behind, False
        return {} if was_behind and rows is None else rows

    def start_from(self, stored: bytes) -> None:
        """What the browser holds, unless that is about to be erased."""
        if not self._is_erased:
            self.close()
            self.path.write_bytes(stored)
            self._is_behind = True

    def erase(self) -> None:
        self._unconfirmed.clear()
        self.start_from(b"")
        self._is_erased = True

    def to_store(self) -> bytes | None:
        is_changed = self._is_erased or (self._unconfirmed and not self._is_behind)
        return self.path.read_bytes() if is_changed else None

    def confirm(self) -> None:
        """The browser has stored what `to_store` gave."""
        self._unconfirmed.clear()
        self._is_erased = False
