"""What thin paper lets through, simulated from the rendered sheets by the yardstick of the outline backs."""

from collections import defaultdict
from itertools import combinations

import numpy as np
import pytest
from PIL import ImageFilter, ImageOps

from robin_hound.templates.graphics.pictures import INKS

SHOW_THROUGH = 0.15  # of one sheet, although each secret here lies under two
PER_MM = 10
SQUARE = 9 * PER_MM
UNSEEN = 0.002  # half a step of 8-bit grey
KITS = [("en", "a4", "color"), ("de", "letter", "saver"), ("zh", "letter", "outline")]


def seen(image):
    return np.asarray(image.convert("L").filter(ImageFilter.GaussianBlur(2))) / 255


def contrast(pixels):
    """In squares of 9 mm, centred on the piece."""
    down, across = (side // SQUARE for side in pixels.shape)
    top, left = (side % SQUARE // 2 for side in pixels.shape)
    squares = pixels[top : top + down * SQUARE, left : left + across * SQUARE]
    return squares.reshape(down, SQUARE, across, SQUARE).std(axis=(1, 3))


def from_behind(file, kind):
    """One front of each id, without the cut lines on its rim."""
    cards = {card["id"]: card for card in file.side("front") if card["kind"] == kind}
    return [seen(ImageOps.mirror(file.upright(card, PER_MM)))[5:-5, 5:-5] for card in cards.values()]


def least_lead(cover, fronts):
    """How many times the cover's pattern outweighs the difference of two fronts, in the worst square."""
    pattern = contrast(cover)
    leaks = (contrast(cover * SHOW_THROUGH * (one - other)) for one, other in combinations(fronts, 2))
    return min((pattern[leak > UNSEEN] / leak[leak > UNSEEN]).min() for leak in leaks)


@pytest.fixture(params=KITS, ids="-".join)
def quick(request, kit):
    lang, paper, ink = request.param
    return kit(parts="quick", lang=lang, paper=paper, ink=ink)["quick"]


def first(file, kind, side="front"):
    return seen(file.upright(next(piece for piece in file.side(side) if piece["kind"] == kind), PER_MM))


def test_every_ink_is_tried():
    assert {ink for *_, ink in KITS} == set(INKS)


def test_the_lid_drowns_out_the_card_under_it(quick):
    assert least_lead(first(quick, "lid")[5:-5, 5:-5], from_behind(quick, "robber")) > 1.2


def test_a_hideout_drowns_out_a_card_wherever_it_stands_in_the_fold(quick):
    fronts, hideout = from_behind(quick, "robber"), first(quick, "hideout")
    height, width = fronts[0].shape
    # The dashes are the last row that is dark half of the way across.
    fold = np.flatnonzero((hideout[:-10] < 0.8).mean(axis=1) > 0.4)[-1]
    assert fold > height + 10
    for left in np.linspace(5, hideout.shape[1] - width - 5, 5).astype(int):
        assert least_lead(hideout[fold - 5 - height : fold - 5, left : left + width], fronts) > 1.2


def test_a_folded_treasures_back_drowns_out_its_gold(quick):
    assert least_lead(first(quick, "treasure", "back")[5:-5, 5:-5], from_behind(quick, "treasure")) > 1.2


def test_a_bare_robber_card_would_give_itself_away(kit):
    fronts = from_behind(kit(parts="quick", lang="zh", paper="letter", ink="outline")["quick"], "robber")
    assert least_lead(np.ones_like(fronts[0]), fronts) < 1.2


def test_the_papers_own_edge_belongs_to_no_one_robber(kit):
    quick = kit(parts="quick", lang="en", paper="a4", ink="color")["quick"]
    width, height = quick.size()
    robbers = defaultdict(set)
    for card in (card for card in quick.pieces if card["kind"] == "robber"):
        gaps = card["x"], card["y"], width - card["x"] - card["width"], height - card["y"] - card["height"]
        for edge in np.flatnonzero(np.array(gaps) < 0.1):
            robbers[edge].add(card["id"].removesuffix("+crest"))
    assert [len(robbers[edge]) >= 5 for edge in range(4)] == [True] * 4
