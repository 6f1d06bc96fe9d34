"""A user's pictures for the things that are not robbers: a spec's `[pictures]`."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from ...engine import Rules
from ..files.fields import Fields
from ..files.reading import beside
from ..graphics.pictures import Drawing
from ..wording.messages import Notice
from .robbers import PICTURE_KEYS, PictureReader, drawing_in

DOGS = 5
MOST_FOREST_TILES = 40
ROBBER_BACK, TREASURE_BACK, TREASURE, CASTLE, COVER = "robber-back", "treasure-back", "treasure", "castle", "cover"
# Pixels on the long side. A cover prints about twice as wide as a robber, for which the reader judges a picture.
_BLURRY_COVER, _SHARP_COVER = 600, 1200
_TOO_SMALL = ("picture.small", "picture.small_figure")


@dataclass(frozen=True)
class OwnPicture:
    drawing: Drawing
    remarks: tuple[Notice, ...] = ()


def dog_id(seat: int) -> str:
    return f"dog-{seat + 1}"


def tile_id(tile: int) -> str:
    return f"forest-{tile}" if tile else CASTLE


def things(dogs: int = DOGS, forest_tiles: int = MOST_FOREST_TILES) -> list[str]:
    """The id of all that can have a picture."""
    tiles = map(tile_id, range(forest_tiles + 1))
    return [*map(dog_id, range(dogs)), ROBBER_BACK, TREASURE_BACK, TREASURE, COVER, *tiles]


def things_in(rules: Rules) -> list[str]:
    return things(rules.max_players, rules.forest_tiles)


def read_own_pictures(
    tables: Fields, rules: Rules, homes: Mapping[str, str], read_picture: PictureReader
) -> dict[str, OwnPicture]:
    tables.allow_only(things())
    found = {}
    for thing in things():
        table = tables.table(thing)
        table.allow_only(PICTURE_KEYS, homes)
        remarks: list[Notice] = []
        if drawing := drawing_in(table, read_picture, remarks):
            if thing not in things_in(rules):
                remarks.append(Notice("notice.picture_unused", file=str(table.file), key=table.path))
            if thing == COVER and not any(remark.message in _TOO_SMALL for remark in remarks):
                remarks += _remarks_on_cover(drawing, table)
            found[thing] = OwnPicture(drawing, tuple(remarks))
    dogs = [dog for dog in map(dog_id, range(DOGS)) if dog in found]
    for first, second in combinations(dogs, 2):
        # The worksheets and the outline edition have no colours to tell them by.
        if found[first].drawing == found[second].drawing:
            tables.fault(second, "fault.twin_dogs")
    return found


def _remarks_on_cover(drawing: Drawing, table: Fields) -> list[Notice]:
    if max(drawing.width, drawing.height) >= _BLURRY_COVER:
        return []
    sizes = {"width": drawing.width, "height": drawing.height, "good": _SHARP_COVER}
    return [Notice("picture.small", sizes, str(beside(table.file, table.text("picture") or "")))]
