"""The stored samples of format 1, and the examples in the manual."""

import io
import re

import pytest
from PIL import Image

from robin_hound.engine import Rules
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.robbers import SHAPES
from robin_hound.templates.edition.spec import NUMBERS
from support.paths import FORMAT_1, ROOT

MANUAL = (ROOT / "docs" / "customising.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
(LANGUAGE,) = [example for example in EXAMPLES if "[language]" in example]


def test_the_spec_and_language_of_format_1_open_whole():
    spec = load_spec(FORMAT_1 / "spec.toml")
    assert spec.notices == ()
    assert spec.rules == Rules(
        cast=("fox", "owl", "hare", "badger", "drache"),
        forest_tiles=6,
        plain_copies=4,
        crest_copies=2,
        gang_size=4,
        winning_gold=8,
        winning_treasures=4,
        min_players=3,
        max_players=4,
        face_up_cards=2,
        treasures=((1, 8), (2, 6), (4, 2)),
    )
    fox, dragon = spec.robbers["fox"], spec.robbers["drache"]
    assert (fox.color, fox.shape, dragon.color, dragon.shape) == ("#d55e00", "diamond", "#8fbf3f", "bolt")
    assert Image.open(io.BytesIO(dragon.drawing.data)).getpixel((600, 600)) == (76, 175, 80, 255)
    french = load_messages("fr", spec)
    names = [robber.name(french) for robber in spec.robbers.values()]
    assert names == ["Reineke", "Chouette", "Lièvre", "Badger", "Dragon vert"]
    assert dragon.name(load_messages("de", spec)) == "Grüner Drache"
    assert spec.languages[0].name == "Français"
    assert french.text("game.title") == "Robin des Chiens"
    assert french.text("game.players", players=3) == "pour 3 enfants dès 6 ans"
    assert french.text("count.bags", count=2) == "2 sacs d’or"
    assert french.spans("rules.setup_ring")[1] == ("cercle", True)


@pytest.mark.parametrize("example", [example for example in EXAMPLES if example != LANGUAGE], ids=lambda _: "")
def test_each_example_in_the_manual_makes_an_edition(tmp_path, example):
    (tmp_path / "drawings").mkdir()
    for name in ("mia", "rex"):
        Image.new("RGB", (600, 600), "green").save(tmp_path / "drawings" / f"{name}.jpg")
    (tmp_path / "fr.toml").write_text(LANGUAGE, encoding="utf-8")
    (tmp_path / "my-game.toml").write_text(example, encoding="utf-8")
    spec, ours = load_spec(tmp_path / "my-game.toml"), load_spec()
    assert spec.notices == ()
    assert (spec.rules, spec.languages, spec.pictures) != (ours.rules, ours.languages, ours.pictures)


def test_the_manual_gives_the_real_numbers_and_shapes():
    rows = re.findall(r"\| `(\w+)` \| (\d+) \| (\d+)–(\d+) \|", MANUAL)
    assert {key: tuple(map(int, numbers)) for key, *numbers in rows} == {
        key: (getattr(load_spec().rules, key), span[0], span[-1]) for key, span in NUMBERS.items() if len(span) > 1
    }
    assert all(f"`{shape}`" in MANUAL for shape in SHAPES)
