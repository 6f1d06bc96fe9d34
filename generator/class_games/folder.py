"""From pictures to robbers: what they are called, and what is wrong with any of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...templates.drawings.picture_cache import PictureCache
from ...templates.drawings.reader import LARGEST_PICTURE, pages_in
from ...templates.drawings.refusals import PAINTER_FAILED
from ...templates.drawings.treatment import Treatment
from ...templates.edition.draft import NewRobber
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.files.faults import Fault, FileError, InputError
from ...templates.files.fields import Fields
from ...templates.files.reading import read_bytes
from ...templates.wording.messages import Notice
from .listing import MOST_DRAWINGS
from .names import is_unnamed, name_for, plain_name, without_copy_marks
from .sifting import BLANK_PAGE, Sifted, label_of

UNREAD_PAGE = "drawings.unread_page"


@dataclass
class CheckedPictures:
    new_robbers: list[NewRobber] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    left_out: list[Notice] = field(default_factory=list)
    remarks: list[Notice] = field(default_factory=list)


def robbers_in(pictures: Sequence[Path]) -> list[NewRobber]:
    """Each page of a scan is one. Raises `InputError` for too many."""
    found = [new_robber for path in pictures[: MOST_DRAWINGS + 1] for new_robber in _robbers_in(path.absolute())]
    if len(found) > MOST_DRAWINGS:
        raise InputError([Fault("drawings.too_many", {"most": MOST_DRAWINGS})])
    return found


def check_pictures(sifted: Sifted, cache: PictureCache, on_step: Callable[[int, int], None]) -> CheckedPictures:
    """Checks every picture and name, whatever is wrong with another."""
    cache.read_ahead(((each.picture, Treatment(page=each.page)) for each in sifted.kept), on_step)
    for robber, doubt in sifted.doubts:
        cache.add_remark((robber.picture, Treatment(page=robber.page)), doubt)
    checked = CheckedPictures(left_out=list(sifted.left_out))
    for new_robber in sifted.kept:
        file = str(new_robber.picture)
        faults = [replace(fault, file=file, key="") for fault in name_faults(new_robber.name)]
        if "\\" in new_robber.picture.name:  # in a spec it stands for a folder
            faults.append(Fault("drawings.backslash", file=file))
        if faults:
            faults.append(Fault("drawings.rename", file=file))
        try:
            cache(new_robber.picture, checked.remarks, Treatment(page=new_robber.page))
        except FileError as error:
            # A page cannot be taken out of its file as a file can out of a folder.
            if new_robber.page and (cause := error.faults[0].message) != PAINTER_FAILED:
                left_out = BLANK_PAGE if cause == "picture.blank" else UNREAD_PAGE
                checked.left_out.append(Notice(left_out, {"number": new_robber.page}, file))
                continue
            faults += error.faults
        checked.faults += [fault for fault in faults if fault not in checked.faults]
        if not faults:
            checked.new_robbers.append(new_robber)
    return checked


def with_plain_names(robbers: Sequence[NewRobber], others: Sequence[NewRobber] = ()) -> list[NewRobber]:
    """`Ben (1)` is Ben, unless there is another."""
    bearers = Counter(plain_name(each.name) for each in (*robbers, *others))
    return [
        each._replace(name=without_copy_marks(each.name)) if bearers[plain_name(each.name)] == 1 else each
        for each in robbers
    ]


def equal_names(robbers: Sequence[NewRobber]) -> list[tuple[NewRobber, Notice]]:
    """Each robber that shares its name, with one notice for all who do."""
    by_name = defaultdict(list)
    for robber in robbers:
        if not is_unnamed(robber):
            by_name[plain_name(robber.name)].append(robber)
    doubts = []
    for group in (group for group in by_name.values() if len(group) > 1):
        values = {"name": without_copy_marks(group[0].name), "files": ", ".join(map(label_of, group))}
        doubts += [(robber, Notice("drawings.same_name", values)) for robber in group]
    return doubts


def unnamed(new_robbers: Sequence[NewRobber]) -> list[Notice]:
    names = [each.name for each in new_robbers if is_unnamed(each)]
    return [Notice("drawings.unnamed", {"count": len(names), "example": names[0]})] if names else []


def name_faults(name: str, longest: int = LONGEST_NAME) -> list[Fault]:
    fields = Fields({"name": name}, Path())
    fields.wording("name", longest)
    return [replace(fault, file="", key="") for fault in fields.faults]


def _robbers_in(path: Path) -> list[NewRobber]:
    try:
        pages = pages_in(read_bytes(path, LARGEST_PICTURE))
    except FileError:
        pages = 1
    numbers = [None] if pages == 1 else range(1, min(pages, MOST_DRAWINGS + 1) + 1)
    return [NewRobber(name_for(path, page), path, page) for page in numbers]
