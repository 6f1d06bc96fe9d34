"""The workshop's step for the dogs, the backs, the treasure, the cover and the tiles."""

import base64

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.drawings import picture_cache
from robin_hound.templates.edition.workshop_files import delete_stored_by_workshop
from support.disk import contents
from support.located import of_every_format, tells_the_place
from support.own_pictures import COLORS, plain, things_seen, where
from support.pictures import BLUE, RED, picture
from support.workshop import Teacher, pictures
from support.workshop_browser import Maker, running_workshop

DROP = """([tile, data]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], "dropped.png"));
    tile.querySelector("img").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def give(teacher, thing, data=None, name="Rex.png"):
    return teacher.upload({name: plain(COLORS[thing]) if data is None else data}, f"put@{thing}")


def preview(teacher, thing):
    return teacher.image(teacher.page.xpath("//*[@data-upload=$verb]/img", verb=f"put@{thing}")[0])


def stored_pictures(folder):
    return [path for path in folder.rglob("*") if path.suffix == ".png" or path.name.startswith(".ready")]


def test_the_step_is_folded_and_then_has_a_tile_for_each_thing(tmp_path):
    teacher = Teacher(tmp_path)
    assert teacher.page.xpath("//details[@data-fold='things'][not(@open)]")
    assert not teacher.all("piece")
    teacher.act(teacher.all("unseen")[0].get("data-when-seen"))
    assert teacher.page.xpath("//*[@data-upload]/@data-upload")[1:] == [f"put@{thing}" for thing in COLORS]
    for thing in COLORS:
        assert things_seen(preview(give(teacher, thing), thing)) == {thing}


def test_all_games_share_a_picture_and_its_crop_after_saving_and_a_restart(tmp_path, monkeypatch):
    teacher = give(Teacher(tmp_path), "dog-2", picture()).upload(pictures("ABCDEFG"))
    give(teacher, "cover").press("Crop: Frankie").act("crop@dog-2:0,0,50,50").press("Turn", "Done", "Save")
    assert len(teacher.games) > 1
    monkeypatch.setattr(picture_cache, "read_drawing", lambda *_: pytest.fail("it was cleaned before"))
    games = [load_spec(file) for file in tmp_path.glob("*.toml")]
    assert [list(game.pictures) for game in games] == [["dog-2", "cover"]] * len(teacher.games)
    assert len({game.pictures["dog-2"].drawing for game in games}) == 1
    assert all("format = 2" in file.read_text() for file in tmp_path.glob("*.toml"))
    dog = preview(Teacher(tmp_path), "dog-2")
    assert (where(dog, BLUE).any(), where(dog, RED).any()) == (True, False)


def test_the_way_back_asks_and_leaves_no_copy(tmp_path):
    teacher = give(Teacher(tmp_path), "castle").press("Save")
    assert things_seen(preview(teacher.press("Usual picture: Castle", "Cancel"), "castle")) == {"castle"}
    assert things_seen(preview(teacher.press("Usual picture: Castle", "Yes"), "castle")) == set()
    teacher.press("Save", "Replace")
    assert stored_pictures(tmp_path) == []
    assert "format = 1" in (tmp_path / "our-game.toml").read_text()


@pytest.mark.parametrize("way", ["its button", "forget all"])
def test_no_hidden_data_is_stored_and_deleting_takes_all(tmp_path, way):
    teacher = Teacher(tmp_path)
    for thing, (name, data) in zip(COLORS, list(of_every_format().items())[:3], strict=False):
        assert tells_the_place(data)
        give(teacher, thing, data, name)
    teacher.press("Save")
    assert len(load_spec(tmp_path / "our-game.toml").pictures) == 3
    assert not any(map(tells_the_place, contents(tmp_path).values()))
    teacher.press("Delete: our-game", "Delete") if way == "its button" else delete_stored_by_workshop(tmp_path)
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} <= {"work.json", ".lock"}


@pytest.mark.parametrize(
    ("data", "told"),
    [(b"words", "not a picture"), (b"", "empty"), (plain("white"), "blank"), (plain(COLORS["dog-2"]), "Two dogs")],
    ids=["text", "empty", "blank", "another dog's"],
)
def test_a_bad_file_is_named_and_changes_nothing(tmp_path, data, told):
    teacher = give(give(Teacher(tmp_path), "dog-1"), "dog-2")
    before = {path.parent for path in stored_pictures(tmp_path)}
    [said] = [each.text_content() for each in give(teacher, "dog-1", data, "Bad.png").all("trouble") if len(each)]
    assert said.startswith("Bad.png: ")
    assert told in said
    assert things_seen(preview(teacher, "dog-1")) == {"dog-1"}
    assert {path.parent for path in stored_pictures(tmp_path)} == before


def test_a_shorter_game_keeps_a_tiles_picture_and_says_that_it_is_not_printed(tmp_path):
    teacher = give(Teacher(tmp_path).choose("Long"), "forest-11", plain(COLORS["forest-8"])).choose("Short")
    assert "Forest 9" not in teacher.words
    assert "its picture is not printed" in teacher.words
    assert "not printed" not in teacher.choose("Long").words
    assert things_seen(preview(teacher, "forest-11")) == {"forest-8"}  # by its colour


def test_an_edition_that_has_lost_one_picture_opens_without_it(tmp_path):
    give(give(Teacher(tmp_path), "castle", name="Lost.png"), "cover").press("Save", "Start anew")
    next(tmp_path.glob("*/*/Lost.png")).unlink()
    teacher = Teacher(tmp_path).press("Open: our-game", "Open")
    assert [things_seen(preview(teacher, thing)) for thing in ("castle", "cover")] == [set(), {"cover"}]


def test_by_clicks_at_a_phones_width(browser, tmp_path):
    with running_workshop(tmp_path, "--lang", "de") as server:
        maker = Maker.at(browser, server.url, {"width": 320, "height": 640})
        page = maker.page
        page.locator(".rh-things summary").click()
        with page.expect_file_chooser() as chooser:
            page.locator('[data-upload="put@dog-1"]').click()
        chooser.value.set_files({"name": "Rex.png", "mimeType": "image/png", "buffer": plain(COLORS["dog-1"])})
        castle = maker.settle().page.locator('[data-upload="put@castle"]').element_handle()
        page.evaluate(DROP, [castle, base64.b64encode(plain(COLORS["castle"])).decode()])
        maker.settle().press("edit@dog-1").press("zoom@dog-1:in")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        maker.press("done@dog-1").press("save").reload()
        assert page.locator('[data-act="ours@castle"]').is_visible()
        assert not maker.errors
        page.context.close()
    [saved] = map(load_spec, tmp_path.rglob("unser-spiel.toml"))
    assert {thing: own.drawing.width < 600 for thing, own in saved.pictures.items()} == {"dog-1": True, "castle": False}
    assert not any(robber.drawing for robber in saved.robbers.values())
