"""`rh-print --drawings`, from a teacher's folder to what the PDFs show."""

import json
import math
import sys
from pathlib import Path

import pytest
from PIL import Image

from robin_hound.generator import Options, print_kit
from robin_hound.generator.cli import main
from robin_hound.templates import load_spec
from robin_hound.templates.drawings.picture_cache import PictureCache
from robin_hound.templates.edition.draft import Draft, NewRobber
from support.pictures import in_the_window, picture
from support.readback import Printed, check_pdf

TOM = "Tom O'Neil" if sys.platform == "win32" else 'Tom "T" O\'Neil'  # no file there has a quotation mark
NAMES = ["Anna-Lena", "castle", "Fox", "Kind 2", "Kind 10", "Mia", TOM, "Νίκος"]
COLORS = {name: (25 * number, 200 - 20 * number, 90) for number, name in enumerate(NAMES)}


def filled(folder, names):
    folder.mkdir(exist_ok=True)
    for name in names:
        (folder / f"{name}.png").write_bytes(picture(COLORS.get(name, (0, 0, 0))))
    return folder


def run(capsys, folder, *options):
    code = main(["--drawings", str(folder), "--out", str(folder.parent / "out"), "--parts", "guide", *options])
    return code, *capsys.readouterr()


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = filled(tmp_path_factory.mktemp("class") / "Klasse 2a", NAMES)
    for clutter in ("Thumbs.db", ".DS_Store", "._Mia.png", "desktop.ini", "Mia.MOV", "Mia.AAE"):
        (folder / clutter).write_bytes(b"\0\5\x16\7")
    made = print_kit(Options(drawings=folder, out=folder.parent / "out", parts="cards", sides="fronts"))["files"]
    return {(file.get("game", 0), file["part"]): Printed(**file) for file in made}


def test_every_child_is_on_the_cards_of_one_game_which_our_robbers_fill_up(files):
    assert sorted(files) == [(0, "overview"), (1, "cards"), (1, "spec"), (2, "cards"), (2, "spec")]
    for game, names in ((1, NAMES[:4]), (2, NAMES[4:])):
        cards, robbers = files[game, "cards"], list(load_spec(files[game, "spec"].path).robbers.values())
        assert [robber.id for robber in robbers[4:]] == ["boar", "hedgehog"]
        assert len({robber.color for robber in robbers}) == len({robber.shape for robber in robbers}) == 6
        for name, robber in zip(names, robbers[:4], strict=True):
            copies = [piece for piece in cards.pieces if piece["id"].removesuffix("+crest") == robber.id]
            assert len(copies) == 6 and cards.text(piece=copies[0]).replace(" ", "") == f"{name}{game}".replace(" ", "")
            assert in_the_window(cards.upright(copies[0]))[1] == pytest.approx(COLORS[name], abs=3)


def test_a_games_spec_prints_the_same_cards_again(files, tmp_path):
    [again] = print_kit(Options(spec=files[2, "spec"].path, out=tmp_path, parts="cards", sides="fronts"))["files"]
    assert Path(again["path"]).name == Path(files[2, "cards"].path).name
    assert Path(again["path"]).read_bytes() == files[2, "cards"].data


def test_one_sheet_shows_all_the_cards(files):
    sheet = files[0, "overview"]
    assert sheet.pages == 1 and len(sheet.pieces) == 12 and "Set 2" in sheet.text()
    shown = {sheet.text(piece=piece): in_the_window(sheet.upright(piece))[1] for piece in sheet.pieces}
    assert all(shown[name] == pytest.approx(color, abs=3) for name, color in COLORS.items())
    check_pdf(sheet, "en")


@pytest.mark.parametrize(("children", "sizes"), [(1, [1]), (6, [3, 3]), (25, [5] * 5), (26, [5, 5, 4, 4, 4, 4])])
def test_the_games_fill_evenly(tmp_path, children, sizes):
    (tmp_path / "one.png").write_bytes(picture())
    (draft := Draft(PictureCache())).add([NewRobber("Mia", tmp_path / "one.png")] * children)
    specs = draft.specs(tmp_path, "class")
    assert [sum(bool(robber.drawing) for robber in spec.robbers.values()) for spec in specs] == sizes
    assert {len(spec.robbers) for spec in specs} == {6}


@pytest.mark.parametrize("seats", [2, 4, 5])
@pytest.mark.parametrize("at_once", [1, 3, 31])
def test_there_are_just_enough_games_for_every_child_to_play(tmp_path, seats, at_once):
    (tmp_path / "one.png").write_bytes(picture())
    (draft := Draft(PictureCache())).set_for_all("max_players", seats)
    for children in range(at_once, 32, at_once):
        draft.add([NewRobber("Mia", tmp_path / "one.png")] * at_once)
        assert len(draft.picture_tables()) == children and len(draft.games) == math.ceil(children / seats)


def test_every_bad_file_is_named_and_nothing_is_written(tmp_path, capsys):
    folder = filled(tmp_path / "class", ["Mia", "สมชาย"])
    (folder / "Ali.jpg").write_bytes(picture(kind="JPEG")[:400])
    (folder / "Zoe.svg").write_text("<svg")
    (folder / "notes.txt").write_text("Monday")
    Image.new("RGB", (50, 50), "red").save(folder / "Tiny.gif")
    code, _, told = run(capsys, folder)
    assert code == 2 and not (tmp_path / "out").exists() and "Mia" not in told and "สมชาย" not in told
    for words in ("Ali.jpg: The picture is damaged", "Zoe.svg: The SVG is damaged"):
        assert words in told
    assert "notes.txt: This is not a picture" in told and "Tiny.gif: The picture has only" in told


def test_each_page_of_a_scan_is_a_robber_and_a_spec_gives_the_rules(tmp_path, capsys):
    (folder := tmp_path / "class").mkdir()
    pages = [Image.new("RGB", (320, 320), color) for color in ("red", "blue", "white")]
    pages[0].save(folder / "scan.tif", save_all=True, append_images=pages[1:])
    (tmp_path / "fr.toml").write_text('language.code = "en"\nrobber.boar = "Sanglier"')
    (spec := tmp_path / "short.toml").write_text('LANGUAGES = "fr.toml"\n[Game]\nwinning_gold = "7"')
    code, said, told = run(capsys, folder, "--spec", str(spec), "--json")
    edition = load_spec(json.loads(said)["files"][-1]["path"])
    assert code == 0 and "2 robbers still have the file names" in told and "Page 3 is blank" in told
    assert (edition.rules.winning_gold, len(edition.languages), edition.rules.cast[:2]) == (7, 1, ("scan-1", "scan-2"))
    assert edition.robbers["scan-1"].drawing != edition.robbers["scan-2"].drawing


def test_a_second_run_replaces_its_own_spec_but_none_that_was_changed_or_is_another_class(tmp_path, capsys):
    folder, spec = filled(tmp_path / "photos", ["Mia"]), tmp_path / "out" / "photos.toml"
    assert run(capsys, folder)[0] == 0
    code, said, _ = run(capsys, filled(folder, ["Tim"]))
    assert code == 0 and "Set 1: Mia, Tim" in said and "tim" in load_spec(spec).robbers

    (tmp_path / "2b").mkdir()
    assert main(["--drawings", str(filled(tmp_path / "2b" / "photos", ["Ali"])), "--out", str(spec.parent)]) == 2
    spec.write_text(changed := spec.read_text() + "turn = 90\n")
    code, _, told = run(capsys, folder)
    assert code == 2 and told.count("photos.toml: This spec has been changed") == 2 and spec.read_text() == changed


@pytest.mark.parametrize(
    ("place", "options", "words"),
    [("nowhere", (), "no folder"), ("empty", (), "no pictures"), ("empty", ("--reprint", "fox"), "--spec instead")],
)
def test_a_wrong_folder_or_option_gets_its_remedy(tmp_path, capsys, place, options, words):
    (tmp_path / "empty").mkdir()
    code, _, told = run(capsys, tmp_path / place, *options)
    assert code == 2 and words in told
