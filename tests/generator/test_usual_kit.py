"""The four PDFs that a parent gets without asking for anything."""

import math
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from support.readback import assembled_ring, box_of, centre_of, check_pdf, difference, ink_box

EDITIONS = [(lang, paper) for paper in ("a4", "letter") for lang in built_in_codes()]
PATH_COLOR = (0xE9, 0xC9, 0x8B)


@pytest.fixture
def german(kit):
    return kit(lang="de", paper="a4")


@pytest.mark.parametrize(("lang", "paper"), EDITIONS)
def test_every_edition_is_whole_sound_and_well_set(kit, lang, paper):
    files = kit(lang=lang, paper=paper)
    assert {part: file.pages for part, file in files.items()} == {"guide": 1, "cards": 14, "board": 2, "rules": 5}
    assert sum(Path(file.path).stat().st_size for file in files.values()) < 2_000_000
    for part, file in files.items():
        assert Path(file.path).name == f"robin-hound-{lang}-{paper}-{part}.pdf"
        assert file.size() == pytest.approx({"a4": (210, 297), "letter": (215.9, 279.4)}[paper], abs=0.01)
        check_pdf(file, lang, [1, 2, 13, 14] if part == "cards" else None)
        with pikepdf.open(file.path) as pdf:
            assert not [
                item for item in pdf.objects if isinstance(item, pikepdf.Stream) and item.get("/Subtype") == "/Image"
            ]
    for file in (files["rules"], files["guide"]):
        for page in range(1, file.pages + 1):
            check_reading_page(file, page)


def check_reading_page(file, page):
    for line in file.lines(page).splitlines():
        assert not re.match(r"\s*[，。、；：？！）》”]", line)
        assert not re.search(r"[{}*]|\w[-\ufffe\x02]\s*$", line)
    letters = file.document()[page - 1].get_textpage()
    sizes = Counter(pypdfium2.raw.FPDFText_GetFontSize(letters, index) for index in range(letters.count_chars()))
    assert sizes.most_common(1)[0][0] >= 11
    width, height = file.size(page)
    assert ink_box(file.image(page, 2, (0, 0, width, height - 14)), 2)[3] > 0.8 * height


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_pieces_are_all_there_at_their_true_size(kit, paper):
    files = kit(lang="en", paper=paper)
    cards, board = files["cards"], files["board"]
    fronts = cards.side("front") + board.pieces
    assert Counter(piece["kind"] for piece in fronts) == {"robber": 36, "treasure": 21, "aid": 5, "tile": 9, "dog": 5}
    ids = Counter(piece["id"] for piece in fronts)
    assert {ids[robber + crest] for robber in load_spec().rules.cast for crest in ("", "+crest")} == {3}
    assert [ids[f"treasure-{bags}"] for bags in (1, 2, 3)] == [7, 7, 7]
    for card in cards.pieces:
        assert (card["width"], card["height"]) == (63, 88)
    for card in cards.pieces[::7]:
        x, y, width, height = box_of(card)
        # The frame's line is 0.6 mm wide and 3.5 mm in, whatever the card.
        inside = cards.image(card["page"], 10, (x + 2.5, y + 2.5, width - 5, height - 5))
        assert ink_box(inside, 10, 128) == pytest.approx((0.7, 0.7, 57.3, 82.3), abs=0.11)
    for piece in board.pieces:
        size = sorted((piece["width"], piece["height"]))
        assert size == pytest.approx([60, 120] if piece["kind"] == "tile" else [28, 116])


def test_each_front_shows_its_own_name_and_only_crest_cards_a_red_shield(german):
    cards, messages = german["cards"], built_in_messages("de")
    for card in cards.side("front"):
        if card["kind"] == "robber":
            assert cards.text(piece=card) == messages.text(f"robber.{card['id'].removesuffix('+crest')}")
            corner = np.asarray(cards.image(card["page"], 4, (card["x"] + 38, card["y"] + 4, 14, 17))).astype(int)
            red = (np.abs(corner - (0xC8, 0x20, 0x2F)).sum(axis=2) < 40).mean()
            assert red > 0.1 if card["id"].endswith("+crest") else red == 0
        elif card["kind"] == "treasure":
            assert f"{card['id'][-1]} Goldbeutel" in cards.text(piece=card)


def test_the_coat_of_arms_is_the_only_difference(german):
    cards = german["cards"]
    by_id = {card["id"]: card for card in cards.side("front")}
    for robber in load_spec().rules.cast:
        plain, crested = (np.asarray(cards.upright(by_id[robber + crest])).astype(int) for crest in ("", "+crest"))
        rows, columns = np.nonzero(np.abs(plain - crested)[12:-12, 12:-12].max(axis=2) > 40)
        assert (columns.min() + 12) / 4 >= 37
        assert (rows.max() + 12) / 4 <= 22


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_turning_each_sheet_over_shows_identical_backs_of_the_right_kind(kit, paper):
    cards = kit(lang="en", paper=paper)["cards"]
    backs = {}
    for front in cards.side("front"):
        x, y, width, height = box_of(front)
        behind = cards.image(front["page"] + 1, 3, (cards.size()[0] - x - width, y, width, height))
        assert difference(backs.setdefault(front["kind"], behind), behind) < 0.2
    red, green, blue = np.asarray(backs["robber"]).mean(axis=(0, 1))
    assert green > red > blue
    red, green, blue = np.asarray(backs["treasure"]).mean(axis=(0, 1))
    assert min(red, blue) > green
    assert "You win" in cards.text(piece=cards.side("back")[-1])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sheets_have_a_label_a_true_ruler_and_dark_guides(kit, paper):
    files = kit(lang="en", paper=paper)
    cards = files["cards"]
    for file, pages in ((cards, range(1, 14, 2)), (files["board"], (1, 2))):
        for number, page in enumerate(pages, 1):
            assert f"sheet {number} of {len(pages)}" in file.text(page)
            assert "must measure 50 mm" in file.text(page)
    width, height = cards.size()
    strip = (8, height - 7.3, 53.5, 0.4) if paper == "a4" else (width - 7.3, height - 61.5, 0.4, 53.5)
    left, top, right, bottom = ink_box(cards.image(1, 20, strip), 20, 128)
    assert max(right - left, bottom - top) == pytest.approx(50, abs=0.25)
    for card in cards.side("front")[:9]:
        x, y, card_width, card_height = box_of(card)
        for corner in ((x, y), (x + card_width - 1, y + card_height - 1)):
            assert np.asarray(cards.image(1, 20, (*corner, 1, 1)).convert("L")).min() < 40
    first = cards.pieces[0]
    for tick in ((first["x"] + 62.5, first["y"] - 1.1, 1, 0.6), (first["x"] - 1.1, first["y"] + 87.5, 0.6, 1)):
        assert np.asarray(cards.image(1, 20, tick).convert("L")).min() < 40
        assert np.asarray(cards.image(2, 20, tick).convert("L")).min() == 255


def test_the_printed_tiles_close_into_a_ring_with_one_path(german):
    ring, step = assembled_ring(german["board"])
    assert 9 * step == pytest.approx(360, abs=0.01)
    pixels, middle = np.asarray(ring).astype(int), ring.width / 2

    def at(degrees, radius):
        angle = math.radians(degrees)
        return pixels[round(middle - 4 * radius * math.cos(angle)), round(middle + 4 * radius * math.sin(angle))]

    for joint in range(9):
        edges = []
        for side in (-0.6, 0.6):
            radii = [
                r
                for r in np.arange(112, 135, 0.25)
                if np.abs(at(40 * joint + 20 + side, r)[:3] - PATH_COLOR).sum() < 12
            ]
            edges.append((radii[0], radii[-1]))
        assert edges[0] == pytest.approx(edges[1], abs=0.6)
        assert edges[0][1] - edges[0][0] > 8
    for degrees in np.arange(0.25, 360, 0.5):
        red, _, blue, alpha = at(degrees, 121.5)
        assert alpha > 128
        assert red > blue or abs(degrees % 40 - 20) < 0.5  # sand, paw prints or planks, but for the tiles' edges
    three_cards = (3 * 63 / 2, 88 / 2)
    assert all(at(degrees, math.hypot(*three_cards))[3] == 0 for degrees in range(360))


def test_dogs_show_on_both_sides_and_five_fit_on_a_tile(german):
    board = german["board"]
    for dog in (piece for piece in board.pieces if piece["kind"] == "dog"):
        x, y = dog["x"] + 1, centre_of(dog)[1]
        upper, lower = (board.image(dog["page"], 10, (x, top, 26, 38)) for top in (y - 39, y + 1))
        assert difference(upper.rotate(180), lower) < 3
        assert np.asarray(lower.convert("L")).std() > 40
    base = (dog["height"] - 2 * 40) / 2
    tile = board.pieces[0]["outline"]
    outer, inner = math.dist(*tile[:2]), math.dist(*tile[2:])
    assert sum((outer - (outer - inner) * row * base / 60) // dog["width"] for row in (1, 2)) >= 5


def test_each_picture_is_stored_once(german):
    with pikepdf.open(german["cards"].path) as pdf:
        forms = [item.read_bytes() for item in pdf.objects if isinstance(item, pikepdf.Stream) and "/BBox" in item]
    assert len(forms) > 20
    assert len(set(forms)) == len(forms)


def test_another_process_writes_the_same_bytes(german, tmp_path):
    command = "from robin_hound.generator.cli import main; main(['--lang', 'de', '--paper', 'a4'])"
    subprocess.run([sys.executable, "-c", command], cwd=tmp_path, check=True, capture_output=True)
    for file in german.values():
        assert (tmp_path / "output" / Path(file.path).name).read_bytes() == Path(file.path).read_bytes()


def test_the_rulebook_credits_the_game_and_tells_what_the_engine_played(kit):
    text = kit(lang="en", paper="a4")["rules"].text()
    for words in ("Eugen Wyss", "HABA", "unofficial", "36 robber cards", "10 bags of gold", "The giver draws first"):
        assert words in text
    assert "Dotty gives the owl to Frankie, who now holds 3 cards. So Dotty walks 3 steps." in text


def test_the_rulebook_and_the_aids_follow_the_spec(tmp_path, kit):
    spec = tmp_path / "short.toml"
    spec.write_text("[game]\nwinning_gold = 7\nwinning_treasures = 4\ngang_size = 3\n")
    files = kit(lang="en", spec=spec, parts="rules,cards")
    text, cards = files["rules"].text(), files["cards"]
    assert all(words in text for words in ("7 bags of gold", "4 treasure cards", "3 different robbers"))
    assert "10 bags" not in text
    assert "who now holds 2 cards. So Dotty walks 2 steps." in text
    assert cards.text(piece=cards.side("back")[-1]) == "Treasure You win with 4 7"


def test_an_example_that_no_longer_holds_is_left_out_with_a_notice(tmp_path, kit, caplog):
    spec = tmp_path / "no-crests.toml"
    spec.write_text("[game]\nplain_copies = 6\ncrest_copies = 0\n")
    assert "This card has a coat of arms" not in kit(lang="en", spec=spec, parts="rules")["rules"].text()
    assert "1 of the rulebook’s examples does not fit" in caplog.text


def test_the_rulebook_says_plainly_what_children_ask(kit):
    rules = kit(lang="en", paper="a4")["rules"]
    assert "Two ways to earn a treasure" in rules.text(1)
    for words in ("Hold your cards hidden", "either card, even if you could keep the other", "Any 5 of the 6 robbers"):
        assert words in rules.text()


def test_the_rules_for_pros_have_their_names_and_an_example_each(kit):
    text = kit(lang="en", paper="a4")["rules"].text(5)
    assert "“Got it? Run!”" in text and "Frankie now holds 2 cards and walks 2 steps." in text
    assert "“No, thank you”" in text and "Dotty does not want the owl." in text
    assert text.count("before Dotty") + text.count("before No, thank you.") == 2


def test_the_aid_has_only_two_headings_on_its_front(kit):
    cards = kit(lang="en", paper="a4")["cards"]
    assert cards.text(piece=cards.side("front")[-1]) == "Keep Give away"
