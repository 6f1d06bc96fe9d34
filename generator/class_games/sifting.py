"""Which pictures are no child's drawing: blank backs, backs that show their front, and copies."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from ...templates.drawings.bitmaps import Bitmap
from ...templates.drawings.reader import LARGEST_PICTURE, bitmap_of
from ...templates.drawings.refusals import DrawingError
from ...templates.drawings.treatment import Crop, Treatment
from ...templates.edition.draft import NewRobber
from ...templates.files.faults import FileError
from ...templates.files.reading import read_bytes
from ...templates.wording.messages import Notice
from .looks import SIDE, Look, are_the_same, look_of, near_matches, shows_through
from .names import is_unnamed, may_be_one_child, plain_name

BLANK_PAGE, COPY, SAME_PICTURE = "drawings.blank_page", "drawings.copy", "drawings.same_picture"
_NEIGHBOURS = 2  # pages before and after a back, among which its front is looked for
_CLOSEST = 2
_AT_ONCE = 2


@dataclass
class Sifted:
    kept: list[NewRobber] = field(default_factory=list)
    left_out: list[Notice] = field(default_factory=list)
    doubts: list[tuple[NewRobber, Notice]] = field(default_factory=list)  # about those that are kept


class Sieve:
    """It remembers how each picture looks. One that cannot be read is kept, and its fault told later."""

    def __init__(self) -> None:
        self._looks: dict[tuple[Path, int | None], Look | None] = {}

    def sifted(
        self, found: Sequence[NewRobber], on_step: Callable[[int, int], None], earlier: Sequence[NewRobber] = ()
    ) -> Sifted:
        """`earlier` are on cards already, and stay."""
        everyone, sifted = [*earlier, *found], Sifted()
        self._look_at(everyone, on_step)
        for place, robber in enumerate(found, len(earlier)):
            neighbours = everyone[max(0, place - _NEIGHBOURS) : place] + everyone[place + 1 :][:_NEIGHBOURS]
            if not self._is_a_back(robber, neighbours, sifted):
                self._keep_once(robber, earlier, sifted)
        return sifted

    def _look_at(self, robbers: Sequence[NewRobber], on_step: Callable[[int, int], None]) -> None:
        wanted = [(each.picture, each.page) for each in robbers]
        self._looks = {each: look for each in wanted if (look := self._looks.get(each))}
        new = [each for each in wanted if each not in self._looks]
        workers = ThreadPoolExecutor(_AT_ONCE)
        try:
            for done, looking in enumerate([workers.submit(_look, *each) for each in new]):
                on_step(done, len(new))
                self._looks[new[done]] = looking.result()
        finally:
            workers.shutdown(cancel_futures=True)

    def _look_of(self, robber: NewRobber) -> Look | None:
        return self._looks[robber.picture, robber.page]

    def _is_a_back(self, robber: NewRobber, neighbours: Sequence[NewRobber], sifted: Sifted) -> bool:
        """A file that somebody has named after a child is none."""
        if not (is_unnamed(robber) and (look := self._look_of(robber))):
            return False
        ghosts = [shows_through(front, look) for front in map(self._look_of, neighbours) if front]
        if look.is_blank == "surely":
            sifted.left_out.append(_about(robber, BLANK_PAGE if robber.page else "drawings.blank"))
        elif "surely" in ghosts:
            sifted.left_out.append(_about(robber, "drawings.back"))
        else:
            if "maybe" in (look.is_blank, *ghosts):
                sifted.doubts.append((robber, _about(robber, "drawings.maybe_back")))
            return False
        return True

    def _keep_once(self, robber: NewRobber, earlier: Sequence[NewRobber], sifted: Sifted) -> None:
        """Under two children's names a picture is kept twice, or one of them would have no card."""
        others = [*earlier, *sifted.kept]
        namesakes = [other for other in others if may_be_one_child(other, robber)]
        if not (twin := self._twin_of(robber, namesakes)):
            sifted.kept.append(robber)
            if twin := self._twin_of(robber, [other for other in others if other not in namesakes]):
                sifted.doubts.append((robber, _about(robber, SAME_PICTURE, twin)))
        elif twin in earlier:
            sifted.left_out.append(_about(robber, COPY, twin))
        else:
            worse, better = sorted((robber, twin), key=self._worth)
            name = min((twin, robber), key=lambda each: (is_unnamed(each), len(each.name))).name
            is_named = not (is_unnamed(twin) and is_unnamed(robber))
            sifted.kept[sifted.kept.index(twin)] = better._replace(name=name) if is_named else better
            sifted.left_out.append(_about(worse, COPY, better))

    def _worth(self, robber: NewRobber) -> tuple[int, bool, bool]:
        """The larger picture, and of equal ones that with the better name."""
        look = self._look_of(robber)
        pixels = round(math.log2(math.prod(look.size))) if look else 0
        return pixels, not is_unnamed(robber), plain_name(robber.name) == robber.name.casefold()

    def _twin_of(self, robber: NewRobber, others: Sequence[NewRobber]) -> NewRobber | None:
        """The few that look most like it are read again, and compared stroke by stroke."""
        if not (look := self._look_of(robber)):
            return None
        matches = sorted(
            (difference, place, turn)
            for place, other in enumerate(map(self._look_of, others))
            if other
            for difference, turn in near_matches(look, other)
        )
        if matches and (own := _bitmap(robber.picture, robber.page)):
            for _, place, turn in matches[:_CLOSEST]:
                bitmap = _bitmap(others[place].picture, others[place].page)
                if bitmap and are_the_same(own.image, bitmap.image.rotate(90 * turn, expand=True)):
                    return others[place]
        return None


def _bitmap(path: Path, page: int | None) -> Bitmap | None:
    try:
        return bitmap_of(read_bytes(path, LARGEST_PICTURE), Treatment(page=page, crop=Crop()), SIDE)
    except (FileError, DrawingError):
        return None


def _look(path: Path, page: int | None) -> Look | None:
    bitmap = _bitmap(path, page)
    return look_of(bitmap) if bitmap else None


def _about(robber: NewRobber, message: str, other: NewRobber | None = None) -> Notice:
    if message == BLANK_PAGE:
        return Notice(message, {"number": robber.page}, str(robber.picture))
    return Notice(message, {"other": label_of(other)} if other else {}, str(robber.picture.with_name(label_of(robber))))


def label_of(robber: NewRobber) -> str:
    """Its file's name, with the page of a scan."""
    return f"{robber.picture.name} #{robber.page}" if robber.page else robber.picture.name
