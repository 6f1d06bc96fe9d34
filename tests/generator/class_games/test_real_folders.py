"""A class's files as they really come, given to `rh-print --drawings` and to the workshop."""

import errno
import io
import json
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from PIL import Image, ImageDraw, ImageOps

from robin_hound.generator.class_games.names import is_unnamed, without_copy_marks
from robin_hound.generator.cli import main
from robin_hound.generator.workshop import adding
from robin_hound.templates import FileError, load_spec
from robin_hound.templates.edition.draft import NewRobber
from robin_hound.templates.files import archives
from support.copier import PENCIL, SIZE, back_of, saved, scanned, stack, stick_figure, zipped
from support.pictures import BLUE, GREEN, RED, picture
from support.workshop import Teacher, pictures, text_of


class Result(NamedTuple):
    children: list[str]
    told: str


def printed(tmp_path, capsys, source):
    code = main(
        ["--drawings", str(source), "--out", str(tmp_path / "out"), "--parts", "guide", "--json", "--lang", "en"]
    )
    said, told = capsys.readouterr()
    if code:
        assert code == 2 and not (tmp_path / "out").exists()
        return Result([], told)
    specs = [load_spec(file["path"]) for file in json.loads(said)["files"] if file["part"] == "spec"]
    return Result(sorted(each.names[""] for spec in specs for each in spec.robbers.values() if each.drawing), told)


@pytest.fixture
def folder(tmp_path, capsys):
    def give(files):
        (tmp_path / "class").mkdir()
        for name, data in files.items():
            (tmp_path / "class" / name).write_bytes(data)
        return printed(tmp_path, capsys, tmp_path / "class" / ("Class.zip" if "Class.zip" in files else ""))

    return give


@pytest.fixture(params=["folder", "workshop"])
def give(request, folder, tmp_path):
    def upload(files):
        teacher = Teacher(tmp_path).upload(files)
        return Result(teacher.children, teacher.words)

    return folder if request.param == "folder" else upload


def overview(tmp_path):
    return text_of(next((tmp_path / "out").glob("*overview*")).read_bytes())


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_a_copiers_backs_are_named_and_left_out(give, kind):
    first, second = stick_figure(1), stick_figure(2)
    sides = [first, None, back_of(first), back_of(second, ImageOps.flip), second]
    children, told = give({"Scan.pdf": stack([scanned(side, seed) for seed, side in enumerate(sides)], kind)})
    assert children == ["Scan 1", "Scan 5"] and "Page 2 is blank" in told
    assert "Scan.pdf #3: This is the back" in told and "Scan.pdf #4: This is the back" in told


def test_so_are_backs_in_files_of_their_own(give):
    sides = [stick_figure(), back_of(stick_figure()), None]
    children, told = give({f"Scan_000{number}.jpg": saved(scanned(side)) for number, side in enumerate(sides)})
    assert children == ["Scan_0000"]
    assert "Scan_0001.jpg: This is the back" in told and "Scan_0002.jpg: This shows only bare paper" in told


def small_drawing(color, box=(330, 860, 370, 880)):
    ImageDraw.Draw(sheet := Image.new("RGB", SIZE, "white")).ellipse(box, outline=color, width=2)
    return sheet


FAINT = {
    "in hard pencil": stick_figure(2, (238, 238, 238), None, 2),
    "in pale yellow": stick_figure(2, (255, 255, 215), None, 3),
    "tiny": small_drawing(PENCIL),
    "in a corner": small_drawing(PENCIL, (25, 30, 60, 70)),
    "a pale wash": Image.new("RGB", SIZE, (255, 240, 180)),
    "like the one before": stick_figure(1, PENCIL, (250, 225, 225)),
    "on a back that shows its front": back_of(stick_figure(1), own=small_drawing(PENCIL, (80, 700, 160, 800))),
}


@pytest.mark.parametrize("faint", FAINT)
def test_a_faint_drawing_is_no_back(folder, faint):
    pages = [scanned(stick_figure(1)), scanned(FAINT[faint], 1)]
    assert folder({"Scan.tif": stack(pages)}).children == ["Scan 1", "Scan 2"]


def test_a_page_that_may_be_a_back_is_marked(folder, tmp_path):
    scan = {"Scan.tif": stack([scanned(stick_figure(1)), scanned(FAINT["on a back that shows its front"], 1)])}
    assert "Scan.tif #2: This may be only the back" in folder(scan).told and "marked !" in overview(tmp_path)
    Teacher(tmp_path).upload(scan)
    assert "may be only the back" in Teacher(tmp_path).all("tile")[1].text_content()


BEN = scanned(stick_figure())
COPIES = {
    "Ben(1).jpg": saved(BEN, quality=92),
    "Ben - Kopie.png": saved(BEN, "PNG"),
    "Ben 2.webp": saved(BEN, "WebP"),
    "Ben - 副本.jpg": saved(BEN.rotate(90, expand=True)),
    "IMG-20260312-WA0001.jpg": saved(BEN.resize((420, 594)), quality=60),
    "Ben.pdf": saved(BEN, "PDF"),
}


@pytest.mark.parametrize("copy", COPIES)
def test_the_same_picture_twice_is_one_robber(give, copy):
    children, told = give({"Ben.jpg": saved(BEN, quality=92), copy: COPIES[copy]})
    assert children == ["Ben"] and copy in told and ("same picture as" in told or "on a card already" in told)


def test_of_two_copies_the_larger_is_printed_under_the_better_name(folder, tmp_path):
    assert folder({"Ben.jpg": saved(BEN.resize((350, 495))), "IMG_0001.jpg": saved(BEN)}).children == ["Ben"]
    assert "IMG_0001.jpg" in (tmp_path / "out" / "class.toml").read_text()


def test_one_picture_under_two_childrens_names_leaves_neither_out(give):
    children, told = give({"Ben.jpg": saved(BEN), "Mia.png": saved(BEN, "PNG")})
    assert children == ["Ben", "Mia"] and "Mia.png: " in told and "heck that it is the right drawing" in told


@pytest.mark.parametrize(
    "figures",
    [
        [stick_figure(seed, wobble=5) for seed in range(4)],
        [stick_figure(seed, PENCIL, None, 2, wobble=5) for seed in range(4)],
        [stick_figure(pen=PENCIL, width=2, smiles=smiles) for smiles in (True, False)],
        [stick_figure(dress=dress) for dress in ((255, 255, 255), (255, 250, 205), (225, 240, 255))],
    ],
    ids=["felt pen", "pencil", "but for the mouth", "but for a pale dress"],
)
def test_drawings_that_are_only_alike_are_never_merged(folder, figures):
    children, told = folder({f"IMG_000{number}.jpg": saved(each, quality=90) for number, each in enumerate(figures)})
    assert len(children) == len(figures) and "same picture" not in told


def test_a_second_file_of_one_name_is_told_in_the_workshop(tmp_path):
    teacher = Teacher(tmp_path).upload({"Ben.png": picture(RED), "Ben (1).png": picture(GREEN)})
    assert teacher.children == ["Ben", "Ben (1)"] and "2 cards are called “Ben”" in teacher.words


def test_equal_names_are_told_and_marked(folder, tmp_path):
    children, told = folder({"Ben.png": picture(RED), "ben (1).png": picture(GREEN), "Mia (1).png": picture(BLUE)})
    assert children == ["Ben", "Mia", "ben (1)"] and told.count("ben (1).png, Ben.png") == 1
    assert overview(tmp_path).count("!") == 1 + 2


@pytest.mark.parametrize(
    "copy",
    [
        *("Ben(1)", "Ben (12)", "Ben - Copy (2)", "Ben copy 2", "Copy of Ben", "Ben - Kopie - Kopie", "Kopie von Ben"),
        *("Ben - 副本", "Ben的副本", "Ben（1）", "Ben (Eva's conflicted copy 2026-03-12)"),
    ],
)
def test_a_copys_mark_is_no_part_of_a_name(copy):
    assert without_copy_marks(copy) == "Ben"


MACHINES = [
    *("IMG_1234", "IMG_E1234 (1)", "image0", "3F2504E0-4F89-11D3-9A0C-0305E82C3301", "P1010042", "20260312_101500"),
    *("WhatsApp Image 2026-03-12 at 10.15.00", "Bildschirmfoto 2026-03-12 um 10.15.00", "Adobe Scan 12 Mar 2026"),
    *("Scanned Document", "Gescanntes Dokument 3", "FullSizeRender", "Unbenannt", "download (3)", "PastedGraphic-1"),
    *(
        "微信图片_20260312101500",
        "mmexport1773310500000",
        "未命名",
        "扫描全能王 2026-03-12",
        "d41d8cd98f00b204e9800998ecf",
    ),
]
CHILDREN = ["Mia", "Ada", "Imogen", "Abebe", "Kind 12", "Mia 2026", "Ben 2b", "Jacopy", "Scarlett", "李明", "Mias Bild"]


@pytest.mark.parametrize("name", [*MACHINES, *CHILDREN])
def test_a_machines_name_is_told_from_a_childs(name):
    assert is_unnamed(NewRobber(name, Path(f"{name}.jpg"))) == (name in MACHINES)
    assert name in MACHINES or without_copy_marks(name) == name


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        (".Ben.jpg.icloud", b"bplist00", "Ben.jpg: This file is not downloaded yet"),
        ("Ben.jpg.nextcloud", b" ", "Ben.jpg: This file is not downloaded yet"),
        ("Ben.jpg", b"", "Ben.jpg: This file is empty"),
        ("Ben.jpg", bytes(9000), "Ben.jpg: This file is empty"),
        ("Ben.jpg.crdownload", saved(BEN)[:9000], "Ben.jpg: This file’s download has not finished"),
        ("Ben.jpg.x7Gq.part", saved(BEN)[:9000], "Ben.jpg: This file’s download has not finished"),
        ("Ben.jpg - Shortcut.lnk", b"L\0\0\0", "Ben.jpg: This is only a link"),
        ("Ben.gdraw", b"{}", "Ben.gdraw: This is only a link"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else len(value),
)
def test_a_file_that_is_not_really_there_is_named(give, name, data, words):
    children, told = give({"Mia.png": picture(), name: data})
    assert children == ["Mia"] and words in told


@pytest.mark.skipif(sys.platform == "win32", reason="no file there has a backslash")
def test_a_backslash_in_a_files_name_is_not_taken_for_a_folder(folder):
    assert "2a\\Mia.png: A spec cannot point to a file with a backslash" in folder({"2a\\Mia.png": picture()}).told


def test_a_placeholder_beside_its_file_is_not_worth_a_word(folder):
    assert folder({"Mia.png": picture(), ".Mia.png.icloud": b"bplist00"}) == (["Mia"], "")


@pytest.mark.parametrize("mark", [{"st_file_attributes": 0x400020}, {"st_flags": 0x40000000}], ids=["Windows", "macOS"])
def test_a_file_that_the_cloud_cannot_fetch_is_named(folder, monkeypatch, mark):
    stat, opened = Path.stat, Path.open

    def marked(path, **options):
        facts = stat(path, **options)
        return SimpleNamespace(st_mode=facts.st_mode, **mark) if path.name == "Ben.png" else facts

    def offline(path, mode="r", *rest, **options):
        if path.name == "Ben.png" and mode == "rb":
            raise OSError(errno.EINVAL, "Invalid argument")
        return opened(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "stat", marked)
    monkeypatch.setattr(Path, "open", offline)
    children, told = folder({"Mia.png": picture(), "Ben.png": picture(GREEN)})
    assert children == ["Mia"] and "Ben.png: This file is not downloaded yet" in told


def test_a_spec_whose_picture_has_gone_to_the_cloud_says_so(folder, tmp_path):
    folder({"Mia.png": picture()})
    (tmp_path / "class" / "Mia.png").rename(tmp_path / "class" / ".Mia.png.icloud")
    with pytest.raises(FileError, match=r"Mia.png: This file is not downloaded yet"):
        load_spec(tmp_path / "out" / "class.toml")


@pytest.mark.parametrize(
    ("names", "encoding", "children"),
    [
        (["Jürgen.png", "李明.png"], None, ["Jürgen", "李明"]),
        (["2a/Ju\u0308rgen.png", "2a/Zoe.png", "__MACOSX/2a/._Zoe.png", "2a/.DS_Store"], "utf-8", ["Jürgen", "Zoe"]),
        (["2a\\Jürgen.png", "2a\\Özge Weiß.png", "2a\\Thumbs.db"], "cp850", ["Jürgen", "Özge Weiß"]),
        (["二班/李明.png", "二班/王玥.png"], "gbk", ["李明", "王玥"]),
        (["Work/Mia_17/Mia.png", "Work/Ben_18/Ben.png"], None, ["Ben", "Mia"]),
        (["../../Mia.png", "/Ben.png"], None, ["Ben", "Mia"]),
    ],
    ids=["plain", "macOS", "German Windows", "Chinese Windows", "a folder each", "leading outside"],
)
def test_a_zips_pictures_are_read_and_its_specs_work(give, tmp_path, names, encoding, children):
    files = {name: picture((60 * number, 0, 0)) for number, name in enumerate(names)}
    result = give({"Class.zip": zipped(files, encoding)})
    assert result.children == children and "left out" not in result.told
    assert ("file names may come out wrong" in result.told) == (encoding in ("cp850", "gbk"))
    assert all(".workshop" in path.parts for path in tmp_path.rglob("*.png")) and not list(
        tmp_path.parent.glob("*.png")
    )


def test_all_else_in_a_zip_is_named(give):
    files = {"Mia.png": picture(), "old/Mia.png": picture(GREEN), "list.txt": b"Mia", ".Ben.jpg.icloud": b"bplist00"}
    children, told = give({"Class.zip": zipped({**files, "more.zip": zipped(files)})})
    assert children == ["Mia"]
    for words in ("Mia.png: This is in a folder", "list.txt: This is no", "Ben.jpg: This file is not", "more.zip: "):
        assert words in told


def with_field(data, place, value):
    """Of the first file in a zip's index."""
    start = data.index(b"PK\1\2") + place
    return data[:start] + value + data[start + len(value) :]


MIA = zipped({"Mia.png": picture()})
BAD_ZIPS = {
    "locked with a password": with_field(MIA, 8, b"\1"),
    "damaged or incomplete": MIA[:-30],
    "Mia.png: The zip is damaged": with_field(MIA, 16, b"sum!"),
    "packed in a way": zipped({"Mia.png": picture()}, packing=zipfile.ZIP_BZIP2),
    "larger than 2000 MB together": with_field(MIA, 24, (2**31).to_bytes(4, "little")),
    "Mia.png: The file is larger": with_field(MIA, 24, (2**26).to_bytes(4, "little")),
    "more than 2000 files": zipped({f"{number}.txt": b"" for number in range(2001)}),
    "more than 200 pictures": zipped({f"{number}.png": b"x" for number in range(201)}),
    "no pictures": zipped({"list.txt": b"Mia"}),
}


@pytest.mark.parametrize("words", BAD_ZIPS)
def test_a_zip_that_cannot_be_used_says_why(give, words):
    children, told = give({"Class.zip": BAD_ZIPS[words]})
    assert children == [] and words in told


def test_an_endless_index_is_refused_unread():
    data = MIA[:-10] + (2**30).to_bytes(4, "little") + MIA[-6:]
    with pytest.raises(FileError, match="more than 2000 files"):
        archives.Archive(io.BytesIO(data), Path("Class.zip"))


def test_a_zip_may_be_larger_than_a_picture_but_has_its_limit(tmp_path, monkeypatch):
    small, large = (zipped(pictures(names), packing=zipfile.ZIP_STORED) for names in ("AB", "CDE"))
    monkeypatch.setattr(adding, "LARGEST_PICTURE", 100)
    monkeypatch.setattr(adding, "LARGEST_ZIP", len(small))
    teacher = Teacher(tmp_path).upload({"Small.zip": small, "Large.zip": large})
    assert teacher.children == ["A", "B"] and "Large.zip: This zip is too large" in teacher.words


def test_the_workshop_makes_a_seat_for_every_child_and_says_when_one_is_given_up(tmp_path):
    teacher = Teacher(tmp_path).upload({"Class.zip": zipped(pictures("ABCDEFGHIJK"))})
    assert len(teacher.games) == 3 and not teacher.all("doubts")
    teacher.press("Remove: K", "Yes", "Remove: J", "Yes", "Save")
    (tmp_path / "our-game-3.toml").unlink()
    for spec in tmp_path.glob("*.toml"):
        spec.write_text(spec.read_text().replace("[game]", "[game]\nmax_players = 3"))
    teacher.press("Open: our-game")
    assert len(teacher.games) == 2 and "8 pictures, but only 6 children can play" in teacher.words
    assert len(teacher.upload(pictures("Z")).games) == 3 and not teacher.all("doubts")
