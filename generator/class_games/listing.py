"""Which files of a folder or a zip are pictures, and why each of the others is left out."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from ...templates.drawings.formats import ENDINGS, is_a_picture
from ...templates.drawings.reader import LARGEST_PICTURE
from ...templates.files.archives import Archive
from ...templates.files.faults import Fault, FileError, InputError
from ...templates.files.reading import NOT_DOWNLOADED, is_zip, opened_zip, read_bytes
from ...templates.wording.messages import Notice

MOST_DRAWINGS = 200
# What systems, phones and we ourselves leave beside pictures.
_CLUTTER = re.compile(
    r"[.~].*|icon\r?|__macosx|@eadir|\$recycle\.bin|system volume information|robin-hound-.*|.*zone\.identifier"
    r"|.*\.(db|ini|aae|xmp|thm|lnk|url|tmp|json|toml|ipynb)",
    re.IGNORECASE | re.DOTALL,
)
_PICTURE = rf"(?!\.).+(?:{'|'.join(map(re.escape, (*ENDINGS, '.zip')))})"
# What stands where a file is meant to be. The group is that file's name.
_STAND_INS = {
    rf"\.?({_PICTURE})\.(?:icloud|cloud|nextcloud|owncloud)": NOT_DOWNLOADED,
    rf"({_PICTURE})(?:\.\w+)?\.(?:crdownload|opdownload|download|partial|part|filepart|tmp)": "drawings.partial",
    r"(.+\.crdownload)": "drawings.partial",
    rf"({_PICTURE})(?: - .+)?\.(?:lnk|url|webloc)": "drawings.link",
    r"(.+\.(?:gdraw|gdoc|gslides|gshortcut))": "drawings.link",
}
Read = Callable[[Path, int], bytes]


class Listing(NamedTuple):
    pictures: list[Path]  # in the order in which a file manager shows them
    notices: list[Notice]


def pictures_in(folder: Path, out: Path) -> Listing:
    """`folder` may be a zip. Raises `InputError`."""
    try:
        if is_zip(folder) and not folder.is_dir():
            with opened_zip(folder) as archive:
                return pictures_in_zip(archive)
        paths = [path for path in folder.iterdir() if path.resolve() != out.resolve()]
    except (FileNotFoundError, NotADirectoryError):
        raise InputError([Fault("drawings.no_folder", {"path": folder}, key="--drawings")]) from None
    except OSError as error:
        raise InputError([Fault("fault.unreadable", {"reason": error.strerror}, str(folder))]) from None
    return _sorted_out(paths, read_bytes)


def pictures_in_zip(archive: Archive) -> Listing:
    """The pictures that lie least deep in it. The folders round them only wrap them."""
    folders = {path: path.relative_to(archive.path).parts[:-1] for path in archive.files}
    paths = [path for path in folders if not any(map(_CLUTTER.fullmatch, folders[path]))]
    depth = min((len(folders[path]) for path in paths if _is_named_as_a_picture(path)), default=None)
    deeper = [path for path in paths if depth is not None and len(folders[path]) > depth]
    pictures, notices = _sorted_out([path for path in paths if path not in deeper], archive.read)
    notices += [Notice("drawings.deeper", file=str(path)) for path in deeper if _is_named_as_a_picture(path)]
    if guessed := [path for path in pictures if path in archive.guessed]:
        notices.append(Notice("zip.guessed_names", {"example": guessed[0].name}, str(archive.path)))
    return Listing(pictures, notices)


def stands_in_for(name: str) -> tuple[str, str] | None:
    """The name of the file that is not really there, and the message that says why."""
    matches = ((re.fullmatch(pattern, name, re.IGNORECASE), message) for pattern, message in _STAND_INS.items())
    return next(((found[1], message) for found, message in matches if found), None)


def _sorted_out(found: Iterable[Path], read: Read) -> Listing:
    paths = sorted(found, key=_natural_order)
    if sum(map(_is_named_as_a_picture, paths)) > MOST_DRAWINGS:
        raise InputError([Fault("drawings.too_many", {"most": MOST_DRAWINGS})])
    pictures: list[Path] = []
    reasons: dict[Path, str] = {}
    for path in paths:
        if stand_in := stands_in_for(path.name):
            reasons[path.with_name(stand_in[0])] = stand_in[1]
        elif _CLUTTER.fullmatch(path.name):
            continue
        elif reason := _why_no_picture(path, read):
            reasons[path] = reason
        else:
            pictures.append(path)
    live_photos = {path.with_suffix(ending) for path in pictures for ending in (".mov", ".MOV")}
    no_loss = {*pictures, *live_photos}
    return Listing(pictures, [Notice(why, file=str(path)) for path, why in reasons.items() if path not in no_loss])


def _natural_order(path: Path) -> list[str]:
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", str(path).casefold())]


def _is_named_as_a_picture(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS and not _CLUTTER.fullmatch(path.name)


def _why_no_picture(path: Path, read: Read) -> str | None:
    """None also for a damaged picture, whose fault is told when it is read."""
    if path.is_dir():
        return "drawings.left_out"
    if is_zip(path):
        return "drawings.zip_inside"
    try:
        data = read(path, LARGEST_PICTURE)
    except FileError as error:
        if error.faults[0].message == NOT_DOWNLOADED:
            return NOT_DOWNLOADED
        return None if _is_named_as_a_picture(path) else "drawings.left_out"
    if _is_named_as_a_picture(path):
        return "drawings.hollow" if is_hollow(data) else None
    return None if is_a_picture(data) else "drawings.left_out"


def is_hollow(data: bytes) -> bool:
    """A cloud's placeholder is empty, or has the file's length and nothing but zeros."""
    return not data.lstrip(b"\0")
