"""What the workshop leaves on the disk, and what it makes of a folder of format 1."""

import errno
import io
import json
import shutil
import zipfile
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import Image, ImageCms

from robin_hound.generator.cli import main
from robin_hound.templates import load_spec
from robin_hound.templates.drawings import hidden_data, picture_cache, reader
from robin_hound.templates.edition.workshop_files import delete_stored_by_workshop, stored_by_workshop
from support.disk import contents, refuse_writing
from support.located import PLACE, of_every_format, tells_the_place
from support.paths import FORMAT_1
from support.pictures import GREEN, picture
from support.workshop import Teacher

UPLOADS = of_every_format()
FIVE, SEVEN = ["Ada", "Ben", "Cem", "Dana", "Eli"], ["Ada", "Ben", "Cem", "Dana", "Eli", "Finn", "Gus"]


@pytest.fixture(autouse=True)
def small_looks(monkeypatch):
    """An SVG or a PDF is painted at a quarter of the usual size, in far less time."""
    monkeypatch.setattr(reader, "_FIRST_LOOK", 375)
    for module in (reader, hidden_data):
        monkeypatch.setattr(module, "CLOSER_LOOK", 750)


def telling(folder):
    return [name for name, data in contents(folder).items() if tells_the_place(data)]


def drawings(spec):
    robbers = [robber for robber in load_spec(spec).robbers.values() if robber.drawing]
    return [Image.open(io.BytesIO(robber.drawing.data)).convert("RGB") for robber in robbers]


def assert_alike(ours, theirs):
    assert ours and [each.size for each in ours] == [each.size for each in theirs]
    for one, other in zip(ours, theirs, strict=True):
        assert np.abs(np.asarray(one, int) - np.asarray(other)).mean() < 1.5


def uploaded_and_original(folder, name, data):
    """The drawings that the workshop's copy gives, and those of the file itself."""
    teacher = Teacher(folder / "workshop").upload({name: data})
    teacher.press("Save")
    (folder / name).write_bytes(data)
    pages = enumerate(["fox", "owl"][: len(teacher.children)], 1)
    (folder / "own.toml").write_text("\n".join(f'robbers.{id} = {{picture = "{name}", page = {n}}}' for n, id in pages))
    return drawings(folder / "workshop" / "our-game.toml"), drawings(folder / "own.toml")


@pytest.mark.slow
@pytest.mark.parametrize("name", UPLOADS)
def test_a_picture_is_stored_without_hidden_data_and_makes_the_same_card(tmp_path, name):
    ours, theirs = uploaded_and_original(tmp_path, name, UPLOADS[name])
    assert tells_the_place(UPLOADS[name]) and not telling(tmp_path / "workshop")
    assert len(ours) == (2 if name.startswith("S") else 1)
    assert_alike(ours, theirs)


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "RGB", {"keep_rgb": True}),
        ("JPEG", "CMYK", {}),
        ("PNG", "RGBA", {}),
    ],
)
def test_no_pixel_of_a_jpeg_or_a_png_changes_whatever_its_colours(tmp_path, kind, mode, options):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    image = Image.open(io.BytesIO(picture())).convert(mode)
    image.save(file := io.BytesIO(), kind, icc_profile=swapped, restart_marker_rows=1, **options)
    [ours], [theirs] = uploaded_and_original(tmp_path, "Mia.jpg", file.getvalue())
    assert ours.tobytes() == theirs.tobytes()


def test_a_file_that_is_refused_is_not_stored(tmp_path):
    teacher = Teacher(tmp_path).upload({"Film.mov": b"\0\0\0\x14ftypqt  " + PLACE, "Cut.jpg": UPLOADS["Ada.jpg"][:900]})
    assert "Film.mov: " in teacher.words and "Cut.jpg: " in teacher.words
    assert not telling(tmp_path)


def test_printing_a_folder_copies_no_photo(tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "Ada.jpg").write_bytes(UPLOADS["Ada.jpg"])
    assert main(["--drawings", str(folder), "--out", str(tmp_path / "out"), "--parts", "cards", "--lang", "en"]) == 0
    assert {path.suffix for path in (tmp_path / "out").iterdir()} == {".pdf", ".toml"}
    assert telling(tmp_path) == ["class/Ada.jpg"]


@pytest.fixture
def earlier(tmp_path):
    """Five pictures were saved as 3b, and then seven. An eighth and a new name are unsaved, and a film was refused."""
    with zipfile.ZipFile(FORMAT_1 / "workshop.zip") as sample:
        sample.extractall(tmp_path)
    work = tmp_path / ".workshop" / "work.json"
    work.write_text(work.read_text().replace("/home/teacher/notebooks", json.dumps(str(tmp_path))[1:-1]))
    return tmp_path


def test_an_earlier_folder_opens_whole_and_its_copies_are_cleaned_once(earlier):
    specs = sorted(earlier.glob("*.toml"))
    before = [drawing for spec in specs for drawing in drawings(spec)]
    originals = [earlier / "Ada.jpg", next((earlier / "3b-pictures").iterdir()) / "Original.jpg"]
    for original in originals:
        original.write_bytes(UPLOADS["Kim.jpg"])
    assert len(telling(earlier)) == 7 + 8 + 1 + len(originals)
    teacher = Teacher(earlier)
    assert teacher.children == ["Ada L.", *SEVEN[1:], "Hana"] and "not saved yet" in teacher.words
    assert {earlier / name for name in telling(earlier)} == set(originals)
    assert_alike([drawing for spec in specs for drawing in drawings(spec)], before)
    cleaned = contents(earlier)
    assert Teacher(earlier).names == teacher.names and contents(earlier) == cleaned


def test_a_copy_that_cannot_be_cleaned_is_told_and_kept(earlier, monkeypatch):
    before = contents(earlier / "3b-pictures")
    refuse_writing(monkeypatch, errno.ENOSPC)
    teacher = Teacher(earlier)
    assert "Ada.jpg: The stored copy of this photo" in teacher.words and "disk is full" in teacher.words
    assert contents(earlier / "3b-pictures") == before and len(teacher.children) == 8


def test_two_editions_of_one_name_are_told_apart_and_neither_deletes_the_other(earlier):
    teacher = Teacher(earlier)
    assert teacher.editions == ["3b", "3b (a single set)"]
    teacher.press("Open: 3b", "Discard changes")
    assert teacher.children == SEVEN
    teacher.type("Gus", "Gustav")
    teacher.press("Save", "Replace")
    teacher.press("Open: 3b (a single set)")
    assert teacher.children == FIVE
    teacher.type("Eli", "Elias")
    teacher.press("Save", "Replace")
    teacher.press("Open: 3b")
    assert teacher.children == [*SEVEN[:-1], "Gustav"]


def test_earlier_unsaved_work_keeps_the_comments_of_its_specs(earlier):
    spec = earlier / "3b-2.toml"
    spec.write_text(f"# For Tuesdays\n{spec.read_text()}")
    teacher = Teacher(earlier).press("Save", "Replace")
    assert spec.read_text().startswith("# For Tuesdays\n") and "Saved as" in teacher.words


def test_all_that_it_stored_can_be_deleted_and_an_open_window_does_not_bring_it_back(earlier):
    teacher = Teacher(earlier)
    (earlier / "notepad.toml").write_text((earlier / "3b.toml").read_text().replace("/", "\\"), "utf-16")
    (earlier / ".0123456789ab.part").write_text("Ada")
    stored = contents(earlier)
    theirs = {"own.toml": b'robbers.fox.picture = "my-pictures/fox.png"', "my-pictures/fox.png": picture(GREEN)}
    (earlier / "my-pictures").mkdir()
    for name, data in theirs.items():
        (earlier / name).write_bytes(data)
    assert set(stored_by_workshop(earlier)) == {earlier / name for name in stored.keys() - {".workshop/.lock"}}
    delete_stored_by_workshop(earlier)
    assert sorted(path.name for path in earlier.iterdir()) == ["my-pictures", "own.toml"]
    teacher.press("Save")
    (earlier / ".workshop" / ".lock").unlink(missing_ok=True)  # which only Windows has deleted already
    assert contents(earlier) == theirs and not teacher.children
    teacher.upload({"Tim.png": picture()})
    assert Teacher(earlier).children == ["Tim"]


def test_deleting_all_takes_editions_without_pictures_and_cleaned_pictures_but_no_translation(tmp_path):
    shutil.copy(FORMAT_1 / "every-text.toml", tmp_path)
    (tmp_path / "mia.png").write_bytes(picture())
    (own := tmp_path / "own.toml").write_text('robbers.fox.picture = "mia.png"')
    theirs = contents(tmp_path)
    teacher = Teacher(tmp_path).choose("Short").press("Save")
    teacher.type("Fox", "Mia").type("our-game", "names").press("Save")
    teacher.upload({"Tim.png": picture(GREEN)}).type("names", "drawn").press("Save")
    Teacher(tmp_path, spec=own)
    assert len(list(tmp_path.glob("*.toml"))) == 5 and len(list(tmp_path.rglob(".ready-*"))) == 2
    delete_stored_by_workshop(tmp_path)
    assert contents(tmp_path) == theirs and len(list(tmp_path.iterdir())) == len(theirs)


def test_a_picture_is_cleaned_once_unless_what_was_kept_of_that_is_damaged(tmp_path, monkeypatch):
    card = Teacher(tmp_path).upload({"Mia.png": picture()}).press("Turn: Mia").card()
    monkeypatch.setattr(picture_cache, "read_drawing", reading := Mock(wraps=reader.read_drawing))
    assert Teacher(tmp_path).press("Save").card() == card and not reading.called
    [ready] = tmp_path.rglob(".ready-*")
    ready.write_bytes(ready.read_bytes()[:-20])
    assert Teacher(tmp_path).card() == card and reading.call_count == 1
