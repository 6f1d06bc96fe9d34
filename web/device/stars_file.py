"""The file that carries the stars to another browser. It is a progress file, so `rh-tutor`'s own can be loaded too."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from ...tutor.progress.database import (
    APPLICATION_ID,
    ProgressFile,
    Rows,
    Unusable,
    connect,
    create_tables,
    merging,
    start_again,
)
from ...tutor.progress.store import MOST_STARS

MOST_BYTES = 10_000_000
_OUR_MARK = slice(68, 72)  # where SQLite keeps the application's id


class Unloadable(Exception):
    def __init__(self, why: Literal["huge", "wrong", "damaged", "newer"]) -> None:
        self.why = why


def stars_file(rows: Rows) -> bytes:
    with closing(connect(None)) as connection:
        with connection:
            create_tables(connection)
            start_again(connection, merging(rows))
        return connection.serialize()


def rows_in(data: bytes) -> Rows:
    """From any format so far. Raises `Unloadable`."""
    if len(data) > MOST_BYTES:
        raise Unloadable("huge")
    if data[_OUR_MARK] != APPLICATION_ID.to_bytes(4):
        raise Unloadable("wrong")
    with TemporaryDirectory() as folder, closing(ProgressFile(Path(folder))) as file:
        file.path.write_bytes(data)
        try:
            rows = file.exchange([])
        except Unusable as error:
            raise Unloadable("newer" if error.trouble == "newer" else "damaged") from None
        except UnicodeDecodeError:  # SQLite quotes the damaged part
            raise Unloadable("damaged") from None
    if not (rows and _fit_their_columns(rows) and _are_possible(rows)):
        raise Unloadable("damaged")
    return rows


def _fit_their_columns(rows: Rows) -> bool:
    """SQLite lets any column hold anything."""
    with closing(connect(None)) as blank:
        create_tables(blank)
        for table, own in rows.items():
            columns = blank.execute(f"PRAGMA table_info({table})")
            types = [int if declared == "INTEGER" else str for _, _, declared, *_ in columns]
            if any(list(map(type, row)) != types for row in own):
                return False
    return True


def _are_possible(rows: Rows) -> bool:
    stars_are = all(0 <= stars <= MOST_STARS for *_, stars in rows["lessons"])
    return stars_are and all(0 <= mistakes <= tries for *_, tries, mistakes in rows["rules"])
