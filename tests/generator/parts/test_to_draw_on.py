"""The drawing sheet and the blank cards, read back from their PDFs."""

import subprocess
import sys
from collections import Counter
from itertools import product

import numpy as np
import pytest

from robin_hound.templates.graphics.card_shape import DRAWING_WINDOW
from robin_hound.templates.graphics.pictures import INKS
from robin_hound.templates.wording.messages import built_in_messages
from support.readback import box_of, check_pdf, difference

# In millimetres of a card: its four shapes, and the middle of the coat of arms.
SIGNS = [(7.5, 7.5, 14, 14), (52.5, 6.3, 57, 10.7), (6.3, 77.3, 10.7, 81.7), (52.3, 77.3, 56.7, 81.7)]
COAT_OF_ARMS = (42, 9, 48, 15)


def cut(card, box):
    return card.crop([round(4 * edge) for edge in box])


@pytest.mark.parametrize(("lang", "paper"), list(product(("en", "de", "zh"), ("a4", "letter"))))
def test_the_sheet_has_an_empty_window_in_the_shape_of_the_cards(kit, lang, paper):
    for ink in INKS:
        sheet = kit(parts="drawing-sheet", lang=lang, paper=paper, ink=ink)["drawing-sheet"]
        check_pdf(sheet, lang)
        [window] = sheet.pieces
        assert (sheet.pages, window["kind"]) == (1, "window")
        assert window["width"] / window["height"] == pytest.approx(DRAWING_WINDOW.width / DRAWING_WINDOW.height)
        assert np.min(sheet.upright(window)) == 255
        x, y, width, height = box_of(window)
        framed = np.asarray(sheet.image(1, 8, (x - 1.25, y - 1.25, width + 2.5, height + 2.5)))
        assert max(side.max() for side in (framed[0], framed[-1], framed[:, 0], framed[:, -1])) == 0
        assert built_in_messages(lang).text("drawing_sheet.name") in sheet.text()


def test_printing_the_sheet_does_not_wait_for_opencv(tmp_path):
    script = (
        "import sys; from robin_hound.generator import Options, print_kit;"
        "print_kit(Options(parts='drawing-sheet,blank-cards', out=sys.argv[1])); sys.exit('cv2' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-P", "-c", script, tmp_path], check=False).returncode == 0
    assert len(list(tmp_path.glob("*.pdf"))) == 2


@pytest.mark.parametrize("ink", INKS)
def test_blank_cards_are_the_robber_cards_without_picture_and_name(kit, ink):
    cards, blanks = kit(parts="cards,blank-cards", ink=ink).values()
    check_pdf(blanks, "en")
    robbers = [piece for piece in cards.pieces if piece["kind"] == "robber"]
    assert blanks.pieces == robbers and len(robbers) == 2 * 36
    for piece in {(piece["id"], piece["side"]): piece for piece in robbers}.values():
        card, blank = cards.upright(piece), blanks.upright(piece)
        if piece["side"] == "back":
            assert difference(card, blank) == 0
            continue
        assert all(difference(cut(card, sign), cut(blank, sign)) < 1 for sign in SIGNS)
        assert (np.min(cut(blank, COAT_OF_ARMS)) < 255) == piece["id"].endswith("+crest")
        assert np.min(cut(blank, (6, 22, 57, 73))) == 255
        assert blanks.text(piece=piece) == "" and np.min(cut(blank, (20, 81, 44, 83))) < 200


def test_blank_cards_follow_the_edition_and_carry_each_sets_number(kit, tmp_path):
    (spec := tmp_path / "few.toml").write_text('game.cast = ["fox", "owl", "hare", "boar", "badger"]', encoding="utf-8")
    cards, blanks = kit(parts="cards,blank-cards", spec=spec, sets=2, sides="fold").values()
    robbers = [piece["id"] for piece in cards.side("front") if piece["kind"] == "robber"]
    assert [piece["id"] for piece in blanks.side("front")] == robbers
    assert Counter(blanks.text(piece=piece) for piece in blanks.side("front")) == {"1": 30, "2": 30}


def test_the_guide_for_blank_cards_that_are_fed_twice_names_their_files(kit):
    guide, *files = kit(parts="guide,blank-cards", sides="manual").values()
    assert [file.part for file in files] == ["blank-cards"] * 5
    assert all(f"“{file.title()}” (file {file.role[0]})" in guide.text() for file in files)
    assert files[3].title() in files[1].text(1)
    assert "have the same shape" in guide.text()
