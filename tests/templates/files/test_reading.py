import errno
import json
import os
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robin_hound.templates import FileError, load_spec
from robin_hound.templates.files.reading import beside
from robin_hound.templates.files.toml_files import read_toml
from support.pictures import picture

CLEAN = '[game]\nwinning_gold = 8\n[robbers.fox]\nname = "Jürgen"\ncolor = "#ffa500"\nshape = "bolt"\n'


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "spec.toml").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_spec(tmp_path / "spec.toml")

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *[CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16")],
        ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode("utf-16-be"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper().replace("JÜRGEN", " Jürgen "),
        *[CLEAN.replace("8", number) for number in ('"8"', "8.0", '" 8,0 "', '"８"')],
        *[CLEAN.replace("#ffa500", color) for color in ("Orange", "FFA500", "＃ｆｆａ５００")],
        CLEAN.replace("bolt", "ｂｏｌｔ"),
        CLEAN.replace("ü", "u\u0308"),
    ],
    ids=lambda _: "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, content):
    spec = load(content)
    fox = spec.robbers["fox"]
    assert (spec.rules.winning_gold, [*fox.names.values()], fox.color, fox.shape) == (8, ["Jürgen"], "#ffa500", "bolt")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (CLEAN.encode("cp1252"), "Line 4 .*Windows-1252"),
        (CLEAN.replace("Jürgen", "李明").encode("gbk"), "Line 4 .*UTF-8"),
        (CLEAN.replace('"Jürgen"', "„Jürgen“"), "Line 4 has curly quotes"),
        (CLEAN.replace("= 8", "=\u00a08"), "Line 2 has a non-breaking"),
        (CLEAN.replace('"#ffa500"', "#ffa500"), "Line 5 cannot be read"),
        (CLEAN.replace("8", '"1.000"'), "winning_gold: Give a whole number"),
        (r"{\rtf1\ansi [game]}", "word processor"),
        (CLEAN.encode("utf-32"), "Line 1 "),
        (CLEAN.encode("utf-16-le"), "Line 4 .*UTF-8"),
        ("#" * 600_000, "larger than 512 KB"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 20 + " = 1", "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_with_the_cause(load, content, words):
    with pytest.raises(FileError, match=f"spec.toml: .*{words}"):
        load(content)


@pytest.mark.parametrize(
    "written",
    [
        '"Für uns/neu/fox 1.png"',
        r'"Für uns\neu\fox 1.png"',
        r'"Für uns\\neu\\fox 1.png"',
        r"'.\Für uns\neu\fox 1.png'",
        r'"FÜR UNS\Neu\Fox 1.PNG"',
    ],
)
@pytest.mark.parametrize("folder", ["Für uns", "Fu\u0308r uns"])
def test_a_path_as_people_write_it_is_found(load, tmp_path, written, folder):
    (tmp_path / folder / "neu").mkdir(parents=True)
    (tmp_path / folder / "neu" / "fox 1.png").write_bytes(picture())
    assert load(f"[robbers.fox]\npicture = {written}").robbers["fox"].drawing


@pytest.mark.parametrize(
    ("written", "path"),
    [
        (r"C:\Users\fox.jpg", "C:/Users/fox.jpg"),
        (r"\\school\art\fox.jpg", "//school/art/fox.jpg"),
        (r"\\\\school\\art\\fox.jpg", "//school/art/fox.jpg"),
        (r"art\fox", "art/fox"),
    ],
)
def test_backslashes_in_a_path_are_no_escapes(tmp_path, written, path):
    (tmp_path / "spec.toml").write_text(f'picture = "{written}"\nname = "a\\nb"')
    assert read_toml(tmp_path / "spec.toml", ["picture"]) == {"picture": path, "name": "a\nb"}


def test_a_list_of_paths_may_have_backslashes_and_comments(tmp_path):
    (tmp_path / "spec.toml").write_text('"Languages" = [\n "new\\fr",  # "a\n \'b\\c\', "d\\"e"]\nname = "a\\nb"')
    assert read_toml(tmp_path / "spec.toml", ["languages"]) == {"Languages": ["new/fr", "b\\c", 'd"e'], "name": "a\nb"}


def test_a_key_beyond_ascii_needs_no_quotes(load):
    cast = 'game.cast = ["fox", "owl", "hare", "badger", "bär"]\n'
    for table in ('[robbers.bär]\nname = "Bär"', 'robbers.bär.name = "Bär"', 'robbers = { bär = { name = "Bär" } }'):
        assert load(cast + table).robbers["bär"].names == {"": "Bär"}


PIECES = ["\n", "\\", '"', "'", "#", "ä", " = ", "picture", "notes.txt", "[robbers.bär]", 'picture = "a\\b.png"']


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), st.sampled_from(["{}", '""{}""', "long"]))
def test_valid_toml_is_read_as_written_outside_the_keys_for_paths(tmp_path_factory, text, form):
    string = json.dumps(text, ensure_ascii=False)
    written = "'''" + text.replace("'", "") + "'''" if form == "long" else form.format(string)
    content = f"a = {written}  # {string}\nmy_picture = {written}\n"
    (file := tmp_path_factory.getbasetemp() / "valid.toml").write_text(content, encoding="utf-8")
    assert read_toml(file, ["picture"]) == tomllib.loads(content)


def test_an_absolute_path_stays(tmp_path):
    assert beside(tmp_path / "here" / "spec.toml", str(tmp_path / "fox.jpg")) == tmp_path / "fox.jpg"


@pytest.mark.parametrize("written", ["mia", "mia.jpg", "mai.jpg.jpeg"])
def test_a_hidden_ending_or_a_slip_in_a_pictures_name_is_pointed_out(load, tmp_path, written):
    (tmp_path / "mia.jpg.jpeg").touch()
    with pytest.raises(FileError, match=r"robbers.fox.picture: .*Did you mean “mia.jpg.jpeg”"):
        load(f'[robbers.fox]\npicture = "{written}"')


@pytest.mark.parametrize(("code", "told"), [(errno.ENOENT, r"no file .*\. Check"), (errno.EIO, "cannot be read")])
def test_a_listed_file_that_cannot_be_reached_is_not_offered_in_its_own_place(load, tmp_path, monkeypatch, code, told):
    """As a link to a deleted file, or a file on a failing stick."""
    (tmp_path / "dragon.svg").touch()
    stat = Path.stat

    def failing_stat(path, **options):
        if path.name == "dragon.svg":
            raise OSError(code, os.strerror(code))
        return stat(path, **options)

    monkeypatch.setattr(Path, "stat", failing_stat)
    with pytest.raises(FileError, match=told):
        load('robbers.fox.picture = "dragon.svg"')


def test_the_ending_that_notepad_adds_is_pointed_out(tmp_path):
    with pytest.raises(FileError, match=r"no such file\. Check"):
        load_spec(tmp_path / "game.toml")
    (tmp_path / "game.toml.txt").touch()
    with pytest.raises(FileError, match=r"Did you mean “game.toml.txt”"):
        load_spec(tmp_path / "game.toml")


def test_a_folder_is_no_file(tmp_path):
    with pytest.raises(FileError, match="folder"):
        load_spec(tmp_path)
