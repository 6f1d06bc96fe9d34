"""Layout as pure geometry, over every paper, size, way of printing and count."""

from functools import reduce
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robin_hound.generator import Options
from robin_hound.generator.job import job_for
from robin_hound.generator.layout.board import board_places
from robin_hound.generator.layout.box_net import tray, tray_in_pieces
from robin_hound.generator.layout.page import Placement
from robin_hound.generator.layout.paper import CARD_SIZES, PAPERS
from robin_hound.generator.options import SIDES
from robin_hound.generator.parts.sheets import card_sheets
from robin_hound.templates.faces.ring import Ring
from robin_hound.templates.graphics.geometry import Box, turned
from robin_hound.templates.graphics.layers import Face, Line

UNPRINTABLE = 6.35
offsets = st.sampled_from([-4, 4]) | st.floats(-4, 4).map(lambda mm: round(mm, 2))


def overlap(first, second):
    """Whether two convex polygons share more than an edge."""
    for polygon in (first, second):
        for (x0, y0), (x1, y1) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
            a, b = ([(y1 - y0) * x - (x1 - x0) * y for x, y in shape] for shape in (first, second))
            if min(a) >= max(b) - 1e-6 or min(b) >= max(a) - 1e-6:
                return False
    return True


def printable(points, paper):
    return all(min(x, y, paper.width - x, paper.height - y) >= UNPRINTABLE for x, y in points)


def check_cards(paper, size, sides, count, offset):
    ids = [("fox", "treasure-1", "aid", "owl+crest")[number % 4] for number in range(count)]
    job = job_for(
        Options(paper=paper, card_size=size, sides=sides, reprint=ids, offset_x=offset[0], offset_y=offset[1])
    )
    pages = card_sheets(job).pages
    fronts, backs = (
        [(n, p) for n, page in enumerate(pages) for p in page.pieces if p.side == s] for s in ("front", "back")
    )
    assert [piece.id for _, piece in fronts] == ids
    assert len(backs) == (0 if sides == "fronts" else count)
    for page in pages:
        assert not any(overlap(a.outline, b.outline) for a, b in combinations(page.pieces, 2))
        assert all(printable(mark.points, job.paper) for mark in page.marks if isinstance(mark, Line))
        for piece in page.pieces:
            assert piece.slot.upright[2:] == pytest.approx(CARD_SIZES[size])
            white_margin = 3.2 * CARD_SIZES[size][0] / 63
            assert printable(piece.slot.box.inset(white_margin).corners, job.paper)
    for (front_page, front), (back_page, back) in zip(fronts, backs, strict=False):
        assert (back.id, back.face.kind) == (front.id, front.face.kind)
        assert back_page == front_page + (sides != "fold")
        top_left, top_right, bottom_right, bottom_left = front.outline
        # Seen from behind, a card's top left corner is its top right.
        for corner, expected in zip(back.outline, (top_right, top_left, bottom_left, bottom_right), strict=True):
            x, y = corner[0] - offset[0], corner[1] - offset[1]
            if sides == "fold":
                along_x = top_right[1] == pytest.approx(bottom_right[1])
                landed = (x, 2 * top_right[1] - y) if along_x else (2 * top_right[0] - x, y)
            else:
                landed = (job.paper.width - x, y) if sides != "duplex-short" else (x, job.paper.height - y)
            assert landed == pytest.approx(expected)


@pytest.mark.parametrize(("paper", "size", "sides"), list(product(PAPERS, CARD_SIZES, SIDES)))
def test_every_count_of_cards_lies_right(paper, size, sides):
    for count in range(1, 21):
        check_cards(paper, size, sides, count, (0, 0))


@given(
    st.sampled_from(list(PAPERS)),
    st.sampled_from(list(CARD_SIZES)),
    st.sampled_from(SIDES[:3]),
    st.integers(1, 70),
    offsets,
    offsets,
)
def test_any_allowed_offset_keeps_the_backs_on_the_paper(paper, size, sides, count, x, y):
    check_cards(paper, size, sides, count, (x, y))


@given(st.sampled_from(list(PAPERS.values())), st.integers(5, 41), st.integers(0, 41), st.integers(0, 12))
def test_tiles_and_dogs_never_overlap_or_leave_the_paper(paper, lap, tiles, dogs):
    ring = Ring(lap)
    faces = [Face("tile", "tile", ring.tile_width, 60, (), ring.tile_outline)] * tiles + [
        Face("dog", "dog", 28, 116, ())
    ] * dogs
    sheets = board_places(paper, faces)
    assert sum(map(len, sheets)) == tiles + dogs
    for sheet in sheets:
        outlines = [Placement("", "front", *place).outline for place in sheet]
        assert not any(overlap(a, b) for a, b in combinations(outlines, 2))
        assert all(printable(outline, paper) for outline in outlines)


@pytest.mark.parametrize("lap", [5, 6, 9, 13, 41])
def test_a_ring_of_any_length_closes_round_three_cards(lap):
    ring = Ring(lap)

    def corners(tile):
        box = ring.tile_box(tile)
        return [turned((box.x + x, box.y + y), ring.angle(tile), box.centre) for x, y in ring.tile_outline]

    for tile in range(lap):
        here, following = corners(tile), corners((tile + 1) % lap)
        assert (*here[1], *here[2]) == pytest.approx((*following[0], *following[3]), abs=1e-6)
        assert not overlap(here, Box.around((0, 0), 3 * 63, 88).corners)


@given(st.floats(80, 240), st.floats(80, 140), st.floats(15, 150))
def test_no_panel_of_a_box_overlaps_another_and_each_hangs_by_one_fold(width, height, depth):
    pieces = tray_in_pieces(width, height, depth)
    for net, parts in ((tray(width, height, depth), 1), (reduce(lambda sheet, net: sheet.above(net), pieces), 5)):
        assert not any(overlap(a, b) for a, b in combinations(net.panels.values(), 2))
        assert len(net.folds) == len(net.panels) - parts
        walls = [sorted(net.box(name)[2:]) for name in net.panels if name.startswith(("wall", "loose"))]
        assert sum(long * short for short, long in walls) == pytest.approx(2 * (width + height) * depth)
