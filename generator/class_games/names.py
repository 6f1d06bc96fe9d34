"""What a file's name says: its robber's name, that it is a copy, or that a machine chose it."""

import re
from pathlib import Path

from ...templates.drawings.formats import ENDINGS
from ...templates.edition.draft import NewRobber
from ...templates.wording.letters import folded, tidied

_COPY = "copy|kopie|copie|copia|副本|拷贝|複製"
# As browsers, Windows, macOS, Google Drive and Dropbox name a second file.
_COPY_MARK = re.compile(
    rf"^(copy of|kopie von) |\s*[(（]\d{{1,3}}[)）]$|([\s_-]+|的|(?=副本|拷贝))({_COPY})\s*\d*$"
    rf"|\s*[(（][^()]*({_COPY})[^()]*[)）]$",
    re.IGNORECASE,
)
_MACHINE_WORDS = (
    *("img", "dsc[nf]?", "dcim", "pxl", "mvimg", "gopr", "cimg", "pict?", "mmexport", "fullsizerender", "wechat"),
    *("whatsapp", "signal", "telegram", "received", "camera", "kamera", "download", "attachment", "anhang"),
    *("scan(ned|ner)?", "gescannte?s?", "camscanner", "adobe", "office", "lens", "epson", "skm(bt)?", "ccf"),
    *("do[ck]ument", "doc", "page", "seite", "file", "datei", "new", "neue?s?", "pasted", "graphic", "grafik"),
    *("images?", "photo", "foto", "bild", "picture", "screen ?shot", "bildschirmfoto", "drawing", "zeichnung"),
    *("untitled", "unnamed", "unknown", "unbenannte?s?", "ohne titel", "artwork"),
    *("微信", "qq", "图片", "图像", "照片", "扫描(件|全能王)?", "文档", "文稿", "新建?", "未命名", "无标题"),
    *("屏幕", "截图", "截屏"),
)
_MACHINE_WORD = "|".join(sorted(_MACHINE_WORDS, key=len, reverse=True))
_MACHINE_NAMES = (
    rf"({_MACHINE_WORD}|[\W\d_])*+",  # Scanned Document 3
    rf"({_MACHINE_WORD})(?![a-z]).*\d{{4}}.*",  # Adobe Scan 12 Mar 2026
    r"(?!\D+[ _-]20\d\d$)[\W_a-z]{0,12}\d{4}.*",  # P1010042, but not Mia 2026
    r"[\da-f]{8}(-?[\da-f]{4}){2}.*",  # a checksum or a UUID
)
_MACHINE_NAME = re.compile("|".join(_MACHINE_NAMES), re.IGNORECASE)


def name_for(path: Path, page: int | None) -> str:
    name = Path(path.name)
    while name.suffix.lower() in ENDINGS:  # Windows hides one ending, so there may be two
        name = Path(name.stem)
    words = " ".join(tidied(str(name)).split())
    return f"{words} {page}" if page else words


def without_copy_marks(name: str) -> str:
    while (shorter := _COPY_MARK.sub("", name)) and shorter != name:
        name = shorter
    return name


def plain_name(name: str) -> str:
    """For comparing."""
    return folded(without_copy_marks(name))


def is_unnamed(robber: NewRobber) -> bool:
    """It is still called as a camera or a copier called its file."""
    name = without_copy_marks(robber.name)
    is_the_files = name == without_copy_marks(name_for(robber.picture, robber.page))
    return is_the_files and bool(robber.page or _MACHINE_NAME.fullmatch(name))


def may_be_one_child(one: NewRobber, other: NewRobber) -> bool:
    """A Mac calls a second `Ben` `Ben 2`."""
    shorter, longer = sorted((plain_name(one.name), plain_name(other.name)), key=len)
    is_one_name = re.fullmatch(rf"{re.escape(shorter)}([ _-]\d+)?", longer)
    return bool(is_one_name) or is_unnamed(one) or is_unnamed(other)
