import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robin_hound.engine import Game
from robin_hound.templates import FileError, load_spec
from robin_hound.templates.edition.spec import NUMBERS
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages

TWINS = """game.cast = ["fox", "owl", "hare", "a", "b"]
robbers.a = { name = "Max", color = "red", shape = "star" }
robbers.b = { name = { de = "MAX", en = "Tom" }, color = "#f00", shape = "star" }"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("spec") / "spec.toml"

    def load(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_spec(path)

    return load


def test_a_spec_changes_only_the_keys_that_it_gives(load):
    ours, spec = load_spec(), load('[game]\nwinning_gold = 7\n[robbers.owl]\ncolor = "#abc"')
    assert spec.rules == replace(ours.rules, winning_gold=7)
    assert spec.robbers == {**ours.robbers, "owl": replace(ours.robbers["owl"], color="#aabbcc")}


def test_the_treasures_are_replaced_whole(load):
    assert load("[treasures]\n4 = 1\n2 = 20\n3 = 0").rules.treasures == ((2, 20), (4, 1))


def test_a_whole_class_of_robbers_all_look_different(load):
    new = [f"child{number}" for number in range(34)]
    cast = json.dumps([*load_spec().rules.cast, *new])
    robbers = load(f"[game]\ncast = {cast}\n" + "".join(f"[robbers.{name}]\n" for name in new)).robbers
    assert len({(robber.color, robber.shape) for robber in robbers.values()}) == 40


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("format = 4", "format: .*Update"),
        ("[gmae]", "gmae: .*Did you mean “game”"),
        ("game.winning_glod = 3", "game.winning_glod: .*Did you mean “winning_gold”"),
        ('robbers.fox.colour = "red"', "robbers.fox.colour: .*Did you mean “color”"),
        ('robbers.fxo.name = "F"', "robbers.fxo: .*Did you mean “fox”"),
        ('game.cast = ["owl", "hare", "badger", "boar", "hedgehog"]\nrobbers.fox.nmae = "F"', "robbers.fox.nmae: "),
        ("winning_gold = 3", r"winning_gold: .*under the heading \[game\]"),
        ("[robbers.fox]\ngang_size = 3", r"robbers.fox.gang_size: .*under the heading \[game\]"),
        ('[treasures]\n1 = 30\nlanguages = ["fr.toml"]', "treasures.languages: .*top of the file"),
        ("[game]\ngang_size = 4\nGANG_SIZE = 3", "game.gang_size: .*twice"),
        ("game.gang_size = true", "game.gang_size: .*from 2 to 12"),
        ("game.gang_size = 7", "game.gang_size: .*7 different robbers.*only 6"),
        ("[game]\nforest_tiles = 4\ngang_size = 6", "game.forest_tiles: .*castle twice"),
        ("[game]\nforest_tiles = 0", "game.forest_tiles: .*from 4 to 40"),
        ("robbers.fox.name = Bär", "Line 1 cannot be read.*= Bär"),
        ('game.dogs = ["Rex", "Rex"]', "game.dogs: .*Rex.* twice"),
        ('game.dogs = ["1", "2", "3", "4", "5", "6"]', "game.dogs: .*at most 5"),
        ("robbers.fox.turn = 45", "robbers.fox.turn: .*0, 90, 180 or 270"),
        ("robbers.fox.clean = false", "robbers.fox.clean: .*Add picture"),
        (TWINS, "robbers.b: .*cannot be told apart from “a”"),
        ("[game]\nplain_copies = 1\ncrest_copies = 1", "game.plain_copies: .*could run out"),
        ("treasures.1 = 5", "treasures: .*could run out"),
        ("treasures.10 = 30", "treasures.10: .*from 1 to 9"),
        ("treasures.1 = 2000", "game: .*at most 2000"),
        ("[game]\nmin_players = 4\nmax_players = 3", "game.min_players: "),
        ('game.cast = ["fox", "Fox"]', "game.cast: .*twice"),
        ('game.cast = ["mr fox"]', "game.cast: .*one short word"),
        ('game.cast = ["castle"]', "game.cast: .*another piece"),
        ('game.cast = ["fox", "owl", "hare", "badger", "dragon"]', r"game.cast: .*\[robbers.dragon\]"),
        ('robbers.fox.color = "rot"', "robbers.fox.color: .*not a colour"),
        ('robbers.fox.shape = "hart"', "robbers.fox.shape: .*“heart”"),
        (f'robbers.fox.name = "{"a" * 81}"', "robbers.fox.name: .*80"),
        ('robbers.fox.name.deutsch = "F"', "robbers.fox.name.deutsch: .*language code"),
        ('robbers.fox.picture = "fox.jpg"', "robbers.fox.picture: There is no file"),
        ('scenarios = ["lesson.txt"]', "scenarios: There is no file"),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_remedy(load, content, words):
    with pytest.raises(FileError, match=f"spec.toml: {words}"):
        load(content)


def test_a_robber_gets_a_colour_and_shape_that_no_other_was_given(load):
    cast = '["fox", "owl", "hare", "badger", "boar", "hedgehog", "tim", "mia"]'
    robbers = load(f'game.cast = {cast}\n[robbers.tim]\n[robbers.mia]\nshape = "diamond"\ncolor = "#8e6bbf"').robbers
    assert len({each.shape for each in robbers.values()}) == len({each.color for each in robbers.values()}) == 8


def test_namesakes_who_look_different_are_no_twins(load):
    assert load(TWINS.replace('"#f00"', '"blue"')).robbers["b"].color == "#0000ff"


def test_an_id_may_have_any_letters_without_quotes(load):
    cast = 'game.cast = ["fox", "owl", "hare", "bär", "小熊"]'
    robbers = load(f'{cast}\nrobbers.小熊.shape = "bolt"\n[robbers.bär]\nname = "Bär = x"').robbers
    assert (robbers["bär"].names, robbers["小熊"].shape) == ({"": "Bär = x"}, "bolt")


def test_all_faults_are_told_at_once(load):
    with pytest.raises(FileError) as raised:
        load('speed = 1\ngame.gang_size = 0\n[robbers.fox]\ncolor = "x"\npicture = "spec.toml"')
    assert {fault.message for fault in raised.value.faults} == {
        *("fault.unknown_key", "fault.number", "fault.color", "picture.unknown")
    }


def test_a_flood_of_faults_is_cut_short(load):
    with pytest.raises(FileError, match="more mistakes") as raised:
        load("".join(f"key{number} = 1\n" for number in range(500)))
    assert len(str(raised.value).splitlines()) == 101


def test_a_name_in_a_language_that_the_edition_lacks_is_noticed(load):
    (notice,) = load('robbers.fox.name = { de-AT = "Fuchs", cn = "狐狸" }').notices
    assert notice.key == "robbers.fox.name.cn"
    assert ", ".join(built_in_codes()) in notice.describe(built_in_messages())


KEYS = [
    *("format", "languages", "scenarios", "game", "treasures", "robbers", "game.cast", "treasures.1", "treasures.x"),
    *(f"game.{key}" for key in NUMBERS),
    *(f"robbers.fox{key}" for key in ("", ".color", ".shape", ".name", ".name.de", ".forms", ".forms.de", ".picture")),
]
VALUES = st.recursive(
    st.integers(-1, 13).map(str)
    | st.text(max_size=6).map(lambda text: json.dumps(text, ensure_ascii=False))
    | st.sampled_from(["true", "nan", "inf", "2.5", "2020-01-01", "07:00:00", '"fox"', '"."', f'"{"a" * 300}"', "{}"]),
    lambda inner: st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]"),
    max_leaves=3,
)
LINES = st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=3).map(
    lambda table: "\n".join(f"{key} = {value}" for key, value in table.items())
)


@settings(max_examples=300)
@given(st.binary(max_size=40) | LINES)
def test_any_bytes_give_a_playable_game_or_our_error_in_every_language(load, content):
    try:
        rules = load(content).rules
    except FileError as error:
        assert all(error.describe(built_in_messages(code)) for code in built_in_codes())
    else:
        assert Game.new(rules, players=rules.max_players, seed=1).legal_moves()


def test_a_path_may_start_in_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "mine.toml").write_text("[game]\nwinning_gold = 7")
    assert load_spec("~/mine.toml").rules.winning_gold == 7
