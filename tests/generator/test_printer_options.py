"""Sides, offsets, ink, sizes, sets, reprints and the box, read back from the finished PDFs."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pikepdf
import pytest

from robin_hound.generator import Options, print_kit
from robin_hound.generator.options import PARTS
from support.readback import box_of, difference, ink_box, ink_used

MIXED = "fox,treasure-2,owl+crest,treasure-1,aid"


@pytest.mark.parametrize("size", ["poker", "mini", "large", "demo"])
@pytest.mark.parametrize("sides", ["duplex", "duplex-short", "fold"])
def test_a_mixed_part_filled_sheet_has_the_right_upright_backs(kit, sides, size):
    reference = kit(reprint=MIXED)["cards"]
    cards = kit(reprint=MIXED, sides=sides, card_size=size)["cards"]
    per_mm = 252 / cards.upright(cards.pieces[0], 1).width
    width, height = cards.size()
    for front, expected in zip(cards.side("front"), reference.side("back"), strict=True):
        x, y, w, h = box_of(front)
        turn = front["rotation"]
        if sides == "fold":
            page, box = front["page"], (x, y + h, w, h) if turn else (x + w, y, w, h)
        elif sides == "duplex":
            page, box, turn = front["page"] + 1, (width - x - w, y, w, h), -turn
        else:
            page, box, turn = front["page"] + 1, (x, height - y - h, w, h), 180 - turn
        back = cards.image(page, per_mm, box).rotate(turn, expand=True)
        back = back.crop((0, (back.height - 352) // 2, 252, (back.height + 352) // 2)).reduce(8)
        right = reference.upright(expected).reduce(8)
        assert difference(back, right) < min(6, difference(back.rotate(180), right) / 1.5)


@pytest.mark.parametrize(
    ("sides", "pages", "duplex"),
    [
        ("duplex", 14, "DuplexFlipLongEdge"),
        ("duplex-short", 14, "DuplexFlipShortEdge"),
        ("fold", 16, "Simplex"),
        ("fronts", 7, "Simplex"),
    ],
)
def test_the_print_dialog_is_told_the_sides(kit, sides, pages, duplex):
    cards = kit(parts="cards", sides=sides)["cards"]
    assert (cards.pages, len(cards.side("back"))) == (pages, 0 if sides == "fronts" else 62)
    with pikepdf.open(cards.path) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == f"/{duplex}"


@pytest.mark.parametrize("sides", ["duplex", "duplex-short"])
def test_an_offset_moves_the_backs_alone_by_exactly_that_much(kit, sides):
    plain, moved = (
        kit(reprint=MIXED, sides=sides, **offset)["cards"] for offset in ({}, {"offset_x": "-1,5", "offset_y": 2.5})
    )
    assert difference(plain.image(1), moved.image(1)) == 0
    shift = np.subtract(ink_box(moved.image(2, 10), 10), ink_box(plain.image(2, 10), 10))
    assert shift == pytest.approx([-1.5, 2.5, -1.5, 2.5], abs=0.05)


@pytest.mark.slow
def test_the_ink_modes_save_what_they_promise(kit):
    used = {ink: ink_used(kit(lang="en", paper="a4", ink=ink).values()) for ink in ("color", "saver", "outline")}
    assert used["saver"] <= 0.6 * used["color"]
    assert used["outline"] <= 0.3 * used["color"]


def test_the_outline_edition_needs_only_black_and_stays_playable(kit):
    files = kit(lang="en", paper="a4", ink="outline")
    for file, page in (
        (files["cards"], 1),
        (files["cards"], 13),
        (files["cards"], 14),
        (files["board"], 2),
        (files["rules"], 3),
    ):
        assert np.ptp(np.asarray(file.image(page, 2)), axis=2).max() == 0
    cards = {card["id"]: card for card in files["cards"].side("front")}
    shield = [
        np.asarray(files["cards"].upright(cards[name]).crop((154, 22, 204, 78))).mean() for name in ("fox", "fox+crest")
    ]
    assert shield[0] - shield[1] > 80


def test_the_saver_keeps_each_robbers_colour(kit):
    cards = kit(lang="en", paper="a4", ink="saver")["cards"]
    by_id = {card["id"]: card for card in cards.side("front")}
    for robber, color in (("fox", (0xE6, 0x9F, 0)), ("owl", (0, 0x72, 0xB2)), ("boar", (0xCC, 0x79, 0xA7))):
        assert (np.asarray(cards.upright(by_id[robber])) == color).all(axis=2).mean() > 0.02


@pytest.mark.parametrize("ink", ["color", "outline"])
def test_robbers_and_dogs_differ_on_a_grey_printer(kit, ink):
    files = kit(lang="en", paper="a4", ink=ink)
    robbers = {
        card["id"]: card for card in files["cards"].side("front") if card["kind"] == "robber" and "+" not in card["id"]
    }
    corners = [files["cards"].upright(card, 8).crop((54, 54, 118, 118)) for card in robbers.values()]
    dogs = [
        files["board"].upright(dog).crop((4, 236, 108, 364)) for dog in files["board"].pieces if dog["kind"] == "dog"
    ]
    for pictures in (corners, dogs):
        lines = [np.asarray(picture.convert("L")) < 70 for picture in pictures]
        assert all((a ^ b).sum() > 0.6 * (a | b).sum() for a, b in combinations(lines, 2))


def test_mini_changes_the_cards_and_nothing_else(kit):
    mini = kit(parts="cards,board", card_size="mini")
    assert {tuple(sorted(box_of(card)[2:])) for card in mini["cards"].pieces} == {(44, 63)}
    assert len(mini["cards"].side("front")) == 62
    assert mini["board"].data == kit(parts="board")["board"].data


def test_all_is_every_part(tmp_path):
    files = print_kit(Options(parts="all", reprint="fox,castle", out=tmp_path))["files"]
    assert tuple(dict.fromkeys(file["part"] for file in files)) == PARTS and files[0]["path"].endswith("for-all.pdf")


def test_class_sets_are_numbered_on_the_fronts_only(kit):
    files = kit(lang="en", parts="cards,board", sets=3)
    cards, board = files["cards"], files["board"]
    assert (cards.pages, len(cards.side("front")), len(board.pieces)) == (42, 3 * 62, 3 * 14)
    for number in (1, 2, 3):
        assert cards.text(piece=cards.side("front")[62 * (number - 1)]) == f"Fox {number}"
        assert all(str(number) in board.text(piece=piece) for piece in board.pieces[14 * (number - 1) : 14 * number])
    assert difference(cards.image(2), cards.image(30)) == difference(cards.image(14), cards.image(42)) == 0


def test_a_reprint_holds_just_those_pieces(kit):
    files = kit(lang="en", paper="a4", reprint="fox+crest, Treasure-3,castle,fox+crest")
    assert [Path(file.path).name for file in files.values()] == [
        f"robin-hound-en-a4-{part}-reprint.pdf" for part in ("cards", "board")
    ]
    assert [card["id"] for card in files["cards"].pieces] == ["fox+crest", "treasure-3", "fox+crest"] * 2
    assert [piece["id"] for piece in files["board"].pieces] == ["castle"]


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        (
            {},
            ["Cards · 7 sheets", "long edge", "40 minutes for 150 cuts", "36 robber cards", "8 forest tiles"],
            "short edge",
        ),
        (
            {"sides": "duplex-short", "offset_x": -1.5},
            ["short edge", "-1.5 mm to the right"],
            "First try",
        ),
        (
            {"sides": "fold", "paper": "letter"},
            ["Cards · 16 sheets", "Letter", "These cards are folded and glued", "Fold each strip"],
            "If your printer",
        ),
        (
            {"card_size": "mini", "ink": "saver", "sets": 2},
            ["44 × 63 mm", "save ink", "2 sets", "Cards · 8 sheets"],
            "88",
        ),
        ({"parts": "guide,box", "card_thickness": "0,5"}, ["0.5 mm thick"], "robber cards"),
        ({"reprint": "fox,dog-1"}, ["1 robber card", "1 dog"], "Tiles:"),
    ],
)
def test_the_guide_describes_the_options_chosen(kit, options, said, unsaid):
    text = kit(**{"lang": "en", "parts": "guide", **options})["guide"].text()
    assert [words for words in said if words not in text] == []
    assert unsaid not in text
