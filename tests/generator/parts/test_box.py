"""The box, measured from its printed lines and packed with the printed pieces."""

import math

import numpy as np
import pytest

from robin_hound.engine import RobinHoundError
from support.readback import check_pdf

PER_MM = 10


def lines_across(file, page):
    """Where the long lines lie, from left to right and from top to bottom, each with the share of it that is ink."""
    width, height = file.size(page)
    found = []
    for axis, strip in enumerate(((11, height / 2 - 35, width - 22, 70), (width / 2 - 35, 11, 70, height - 22))):
        dark = np.asarray(file.image(page, PER_MM, strip).convert("L")) < 128
        ink = (dark if axis == 0 else dark.T).mean(axis=0)
        ends = (dark if axis == 0 else dark.T)[[*range(30), *range(-30, 0)]].mean(axis=0)
        places = np.nonzero((ink > 0.55) & (ends > 0.45))[0]
        firsts = [place for place in places if place - 1 not in places]
        found.append([(place / PER_MM, ink[place]) for place in firsts])
    return found


def inside(file, page):
    """Length, breadth and depth."""
    floor, walls = [], []
    for lines in lines_across(file, page):
        (cut, solid), (fold, dashed), *_, (other_fold, _), (other_cut, _) = lines
        assert solid == 1 and dashed < 0.7
        floor.append(other_fold - fold)
        walls += [fold - cut, other_cut - other_fold]
    assert np.ptp(walls) < 0.3
    return *sorted(floor, reverse=True), walls[0]


@pytest.mark.parametrize(
    ("options", "stack"),
    [
        ({}, 62 * 0.3),
        ({"sides": "fold"}, 31),
        ({"sides": "fold", "card_thickness": 0.3}, 62 * 0.3),
        ({"card_size": "mini"}, 18.6),
    ],
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_box_holds_cards_tiles_glued_dogs_and_rules(kit, paper, options, stack):
    files = kit(parts="cards,board,box", paper=paper, ink="outline", lang="en", **options)
    length, breadth, depth = inside(files["box"], 1)
    lid_length, lid_breadth, _ = inside(files["box"], 2)
    assert 1 < lid_length - length < 3 and 1 < lid_breadth - breadth < 3

    def size(part, kind):
        return next(sorted((piece["width"], piece["height"])) for piece in files[part].pieces if piece["kind"] == kind)

    (card_width, card_height), (tile_depth, tile_width), (dog_width, strip) = (
        size("cards", "robber"),
        size("board", "tile"),
        size("board", "dog"),
    )
    dog_side = 40
    base = strip / 2 - dog_side
    lying_dog = base * math.sin(math.acos(base / 2 / dog_side))
    folded_rules = files["box"].size()[0] / 2, files["box"].size()[1] / 4
    assert length > max(tile_width, folded_rules[0]) and breadth > max(tile_depth, folded_rules[1])
    beside, below = breadth // dog_width, (length - dog_side) // dog_side
    assert length > card_height + dog_side and breadth > card_width + dog_width and beside + below >= 5
    assert 0.5 < depth - (9 * 0.3 + 40 * 0.1 + max(stack, lying_dog)) < 4


def test_a_deep_box_comes_in_pieces_and_a_deeper_one_is_refused_with_one_that_fits(kit, tmp_path):
    deep = kit(parts="box", card_thickness=1.2, lang="en")["box"]
    check_pdf(deep, "en")
    assert "too large for one sheet" in deep.text()
    (spec := tmp_path / "thick.toml").write_text("[game]\nplain_copies = 20")
    with pytest.raises(RobinHoundError, match="does not fit A4") as refusal:
        kit(parts="box", card_thickness=3, lang="en", spec=spec)
    assert kit(parts="box", card_thickness=str(refusal.value).split()[-1].rstrip("."), spec=spec)["box"].pages > 2
