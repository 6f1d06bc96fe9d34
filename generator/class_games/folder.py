"""Which files are pictures, what their robbers are called, and what is wrong with any of them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...templates.drawings.formats import ENDINGS, is_a_picture
from ...templates.drawings.picture_cache import PictureCache
from ...templates.drawings.reader import LARGEST_PICTURE, pages_in
from ...templates.drawings.refusals import PAINTER_FAILED
from ...templates.drawings.treatment import Treatment
from ...templates.edition.draft import NewRobber
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.files.faults import Fault, FileError, InputError
from ...templates.files.fields import Fields
from ...templates.files.reading import read_bytes
from ...templates.wording.letters import tidied
from ...templates.wording.messages import Notice
from ..layout.text import unsettable

MOST_DRAWINGS = 200
BLANK_PAGE, UNREAD_PAGE = "drawings.blank_page", "drawings.unread_page"
# What systems, phones and we ourselves leave beside pictures.
_CLUTTER = re.compile(
    r"[.~].*|icon\r|__macosx|@eadir|\$recycle\.bin|system volume information|robin-hound-.*|.*:zone\.identifier"
    r"|.*\.(db|ini|aae|xmp|thm|lnk|url|tmp|json|toml|ipynb)",
    re.IGNORECASE | re.DOTALL,
)
_MACHINES = "img|dsc[nf]?|pxl|scan|skm|image|photo|foto|bild|picture|screenshot|whatsapp|untitled|(微信)?图片"
_MACHINE_NAME = re.compile(
    rf"({_MACHINES})?([\W_a-z]{{0,12}}\d{{4}}.*|[\W\d_]*)|[\da-f]{{8}}(-?[\da-f]{{4}}){{3}}.*", re.IGNORECASE
)


@dataclass
class CheckedPictures:
    new_robbers: list[NewRobber] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def pictures_in(folder: Path, out: Path) -> tuple[list[Path], list[Notice]]:
    """In the order in which a file manager shows them, and a notice for each file that is left out."""
    try:
        paths = sorted((path for path in folder.iterdir() if not _CLUTTER.fullmatch(path.name)), key=_natural_order)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError([Fault("drawings.no_folder", {"path": folder}, key="--drawings")]) from None
    except OSError as error:
        raise InputError([Fault("fault.unreadable", {"reason": error.strerror}, str(folder))]) from None
    pictures = [path for path in paths if _is_meant_as_a_picture(path)]
    if not pictures:
        raise InputError([Fault("drawings.empty", {"path": folder}, key="--drawings")])
    live_photos = {path.with_suffix(ending) for path in pictures for ending in (".mov", ".MOV")}
    others = [path for path in paths if path not in {*pictures, *live_photos} and path.resolve() != out.resolve()]
    return pictures, [Notice("drawings.left_out", file=str(path)) for path in others]


def _natural_order(path: Path) -> list[str]:
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", path.name.casefold())]


def _is_meant_as_a_picture(path: Path) -> bool:
    if path.is_dir():
        return False
    if path.suffix.lower() in ENDINGS:
        return True
    try:
        return is_a_picture(read_bytes(path, LARGEST_PICTURE))
    except FileError:
        return False


def check_pictures(
    pictures: Sequence[Path], cache: PictureCache, lang: str, on_step: Callable[[int, int], None]
) -> CheckedPictures:
    """Checks every picture and name, whatever is wrong with another. Each page of a scan is a picture."""
    found = [new_robber for path in pictures[: MOST_DRAWINGS + 1] for new_robber in _robbers_in(path.absolute())]
    if len(found) > MOST_DRAWINGS:
        raise InputError([Fault("drawings.too_many", {"most": MOST_DRAWINGS})])
    cache.read_ahead(((each.picture, Treatment(page=each.page)) for each in found), on_step)
    checked = CheckedPictures()
    for new_robber in found:
        file = str(new_robber.picture)
        faults = [replace(fault, file=file, key="") for fault in name_faults(new_robber.name, lang)]
        if faults:
            faults.append(Fault("drawings.rename", file=file))
        try:
            cache(new_robber.picture, checked.notices, Treatment(page=new_robber.page))
        except FileError as error:
            # A copier scans the backs too, and a page cannot be taken out of its file as a file can out of a folder.
            if new_robber.page and (cause := error.faults[0].message) != PAINTER_FAILED:
                left_out = BLANK_PAGE if cause == "picture.blank" else UNREAD_PAGE
                checked.notices.append(Notice(left_out, {"number": new_robber.page}, file))
                continue
            faults += error.faults
        checked.faults += [fault for fault in faults if fault not in checked.faults]
        if not faults:
            checked.new_robbers.append(new_robber)
    return checked


def unnamed(new_robbers: Sequence[NewRobber]) -> list[Notice]:
    names = [each.name for each in new_robbers if is_unnamed(each)]
    return [Notice("drawings.unnamed", {"count": len(names), "example": names[0]})] if names else []


def is_unnamed(robber: NewRobber) -> bool:
    """It is still called as a camera or a copier called its file."""
    is_the_files = robber.name == _name_for(robber.picture, robber.page)
    return is_the_files and bool(robber.page or _MACHINE_NAME.fullmatch(robber.name))


def name_faults(name: str, lang: str, longest: int = LONGEST_NAME) -> list[Fault]:
    fields = Fields({"name": name}, Path())
    wording = fields.wording("name", longest)
    return [replace(fault, file="", key="") for fault in fields.faults] or list(unsettable(wording or "", lang))


def _name_for(path: Path, page: int | None) -> str:
    name = Path(path.name)
    while name.suffix.lower() in ENDINGS:  # Windows hides one ending, so there may be two
        name = Path(name.stem)
    words = " ".join(tidied(str(name)).split())
    return f"{words} {page}" if page else words


def _robbers_in(path: Path) -> list[NewRobber]:
    try:
        pages = pages_in(read_bytes(path, LARGEST_PICTURE))
    except FileError:
        pages = 1
    numbers = [None] if pages == 1 else range(1, min(pages, MOST_DRAWINGS + 1) + 1)
    return [NewRobber(_name_for(path, page), path, page) for page in numbers]
