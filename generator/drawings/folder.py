"""Which files are pictures, what their robbers are called, and what is wrong with any of them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...templates.drawings.formats import ENDINGS, is_a_picture
from ...templates.drawings.reader import LARGEST_PICTURE, pages_in
from ...templates.drawings.shelf import Shelf
from ...templates.drawings.treatment import Treatment
from ...templates.edition.draft import Newcomer
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.files.faults import Fault, FileError, InputError
from ...templates.files.fields import Fields
from ...templates.files.reading import read_bytes
from ...templates.wording.letters import tidied
from ...templates.wording.messages import Notice
from ..layout.text import unsettable

MOST_DRAWINGS = 200
BLANK_PAGE = "drawings.blank_page"
# What systems, phones and we ourselves leave beside pictures.
_CLUTTER = re.compile(
    r"[.~].*|icon\r|__macosx|@eadir|\$recycle\.bin|system volume information|robin-hound-.*|.*:zone\.identifier"
    r"|.*\.(db|ini|aae|xmp|thm|lnk|url|tmp|json|toml|ipynb)",
    re.IGNORECASE | re.DOTALL,
)
_CAMERA_NAME = re.compile(r"(img|dsc[nf]?|pxl|scan|skm|image|photo|foto|whatsapp|微信图片)?[\W_a-z]{0,12}\d{4}.*", re.I)


@dataclass
class Intake:
    newcomers: list[Newcomer] = field(default_factory=list)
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
    if path.is_dir() or path.suffix.lower() in ENDINGS:
        return not path.is_dir()
    try:
        return is_a_picture(read_bytes(path, LARGEST_PICTURE))
    except FileError:
        return False


def take_in(pictures: Sequence[Path], shelf: Shelf, lang: str, on_step: Callable[[int, int], None]) -> Intake:
    """Checks every picture and name, whatever is wrong with another. Each page of a scan is a picture."""
    found = [newcomer for path in pictures[: MOST_DRAWINGS + 1] for newcomer in _newcomers(path.absolute())]
    if len(found) > MOST_DRAWINGS:
        raise InputError([Fault("drawings.too_many", {"most": MOST_DRAWINGS})])
    shelf.stock(((each.picture, Treatment(page=each.page)) for each in found), on_step)
    intake = Intake()
    for newcomer in found:
        file = str(newcomer.picture)
        faults = [replace(fault, file=file, key="") for fault in name_faults(newcomer.name, lang)]
        faults += [Fault("drawings.rename", file=file)] * bool(faults)
        try:
            shelf(newcomer.picture, intake.notices, Treatment(page=newcomer.page))
        except FileError as error:
            if newcomer.page and error.faults[0].message == "picture.blank":  # a copier scans the backs too
                intake.notices.append(Notice(BLANK_PAGE, {"number": newcomer.page}, file))
                continue
            faults += error.faults
        intake.faults += [fault for fault in faults if fault not in intake.faults]
        intake.newcomers += [newcomer] * (not faults)
    return intake


def unnamed(newcomers: Sequence[Newcomer]) -> list[Notice]:
    names = [each.name for each in newcomers if each.page or _CAMERA_NAME.fullmatch(each.name)]
    return [Notice("drawings.unnamed", {"count": len(names), "example": names[0]})] if names else []


def name_faults(name: str, lang: str, longest: int = LONGEST_NAME) -> list[Fault]:
    fields = Fields({"name": name}, Path())
    wording = fields.wording("name", longest)
    return [replace(fault, file="", key="") for fault in fields.faults] or list(unsettable(wording or "", lang))


def _newcomers(path: Path) -> list[Newcomer]:
    name = Path(path.name)
    while name.suffix.lower() in ENDINGS:  # Windows hides one ending, so there may be two
        name = Path(name.stem)
    words = " ".join(tidied(str(name)).split())
    try:
        pages = pages_in(read_bytes(path, LARGEST_PICTURE))
    except FileError:
        pages = 1
    if pages == 1:
        return [Newcomer(words, path)]
    return [Newcomer(f"{words} {page}", path, page) for page in range(1, min(pages, MOST_DRAWINGS + 1) + 1)]
