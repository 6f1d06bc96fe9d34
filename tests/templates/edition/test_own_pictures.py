"""A spec's `[pictures]`."""

import re

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.files.faults import FileError
from robin_hound.templates.wording.messages import built_in_messages
from support.own_pictures import plain
from support.paths import FIXTURES
from support.pictures import RED


@pytest.fixture
def read(tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "rex.png").write_bytes(plain(RED))
    (tmp_path / "small.png").write_bytes(plain(RED, (400, 400)))
    (tmp_path / "notes.png").write_text("no picture")

    def read(text):
        (tmp_path / "own.toml").write_text(text)
        return load_spec(tmp_path / "own.toml")

    return read


def test_the_spec_of_format_2_opens_whole():
    spec = load_spec(FIXTURES / "format-2" / "spec.toml")
    assert list(spec.pictures) == ["dog-1", "robber-back", "treasure-back", "treasure", "cover", "castle", "forest-8"]
    dog = spec.pictures["dog-1"].drawing
    assert (spec.notices, spec.dogs) == ((), ("Rex",))
    assert dog.width / dog.height == pytest.approx(0.6, abs=0.01)


@pytest.mark.parametrize(
    "text", ['[Pictures.Dog-2]\nPicture = "new\\rex.png"', 'pictures.dog-2.picture = "new\\rex.png"']
)
def test_a_picture_is_named_as_a_robbers_is(read, text):
    robbers = read('[robbers.fox]\npicture = "new/rex.png"').robbers
    assert read(text).pictures["dog-2"].drawing == robbers["fox"].drawing


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[pictures.casle]", "pictures.casle: .*Did you mean “castle”"),
        ("[pictures.dog-6]", "pictures.dog-6: There is no key"),
        ('[pictures]\ncover = "small.png"', "pictures.cover: .*a table belongs here"),
        ("[pictures.cover]\nturn = 90", "pictures.cover.turn: .*Add picture"),
        ("[pictures.cover]\ngang_size = 4", r"pictures.cover.gang_size: .*\[game\]"),
        ('[pictures.castle]\npicture = "smal.png"', "pictures.castle.picture: .*small.png"),
        ('[pictures.castle]\npicture = "notes.png"', "notes.png: This is not a picture"),
        ('[pictures.castle]\npicture = "small.png"\ncrop = [1]', "pictures.castle.crop: "),
        ('[pictures]\ndog-1.picture = "small.png"\ndog-4.picture = "small.png"', "pictures.dog-4: Two dogs"),
    ],
)
def test_a_fault_is_told_with_its_place(read, text, told):
    with pytest.raises(FileError) as error:
        read(text)
    [fault] = error.value.faults
    assert re.search(told, fault.describe(built_in_messages("en")))


def test_a_picture_that_would_not_be_printed_or_only_blurred_gets_a_notice(read):
    def notices(thing):
        spec = read(f'game.max_players = 4\npictures.{thing} = {{ picture = "small.png", clean = false }}')
        return [notice.message for notice in spec.notices]

    assert notices("forest-8") == notices("dog-4") == []
    assert notices("forest-9") == notices("dog-5") == ["notice.picture_unused"]
    assert notices("cover") == ["picture.small"]
