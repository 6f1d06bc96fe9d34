"""The quick kit, read back from its PDF."""

import math
from collections import Counter
from pathlib import Path
from statistics import median

import numpy as np
import pytest

from robin_hound.generator import Options
from robin_hound.generator.job import job_for
from robin_hound.generator.parts.quick.kit import quick_kit
from robin_hound.templates import load_spec
from support.readback import box_of, check_pdf, printed

RULES = load_spec().rules
SECONDS = 15  # for a cut or a fold


def fronts(file, kind):
    return [piece for piece in file.side("front") if piece["kind"] == kind]


@pytest.fixture(params=[("en", "a4", "color"), ("de", "letter", "saver"), ("zh", "letter", "outline")], ids="-".join)
def lang_and_kit(request, kit):
    lang, paper, ink = request.param
    return lang, kit(parts="quick", lang=lang, paper=paper, ink=ink)["quick"]


@pytest.fixture
def quick(lang_and_kit):
    return lang_and_kit[1]


def test_it_is_the_whole_game_on_seven_one_sided_sheets(lang_and_kit):
    lang, quick = lang_and_kit
    check_pdf(quick, lang)
    assert quick.pages == 7
    assert b"/Simplex" in quick.data
    assert Counter(card["id"] for card in fronts(quick, "robber")) == Counter(map(str, RULES.robber_deck()))
    assert sorted(int(card["id"][-1]) for card in fronts(quick, "treasure")) == list(RULES.treasure_deck())
    assert [len(fronts(quick, kind)) for kind in ("tile", "hideout", "lid")] == [9, 5, 1]
    assert all(median(quick.type_sizes(page)) > 10.4 for page in (1, 2))


def cuts_to_free(boxes, paper):
    """Straight cuts right through the paper in hand, across wherever possible, until each box is a piece."""
    for axis in (1, 0):
        for at in sorted({edge for box in boxes for edge in (box[axis], box[axis + 2])}):
            is_inside = paper[axis] + 0.1 < at < paper[axis + 2] - 0.1
            if is_inside and not any(box[axis] + 0.1 < at < box[axis + 2] - 0.1 for box in boxes):
                before, after = list(paper), list(paper)
                before[axis + 2] = after[axis] = at
                halves = (
                    cuts_to_free([box for box in boxes if (box[axis] < at - 0.1) == is_before], half)
                    for is_before, half in ((True, before), (False, after))
                )
                return 1 + sum(halves)
    return 0


def test_the_stated_time_covers_every_cut_and_fold(quick):
    """These scissors even trim each strip of treasures by itself, which takes four cuts more than stated."""
    cuts = 0
    for page in range(1, quick.pages + 1):
        boxes = []
        for piece in (piece for piece in quick.side("front") if piece["page"] == page and piece["kind"] != "tile"):
            x, y, width, height = box_of(piece)
            boxes.append((x, y - height * (piece["kind"] == "treasure"), x + width, y + height))
        cuts += cuts_to_free(boxes, (0, 0, *quick.size()))
    folds = len(fronts(quick, "hideout")) + len({card["y"] for card in fronts(quick, "treasure")})
    assert (cuts + folds) * SECONDS <= 20 * 60
    numbers = "".join(letter if letter.isdigit() else " " for letter in quick.text(1)).split()
    assert {"7", "20", str(cuts - 4)} <= set(numbers)


def test_a_treasure_folds_onto_its_own_back(quick):
    for front, back in zip(fronts(quick, "treasure"), quick.side("back"), strict=True):
        assert (back["x"], back["y"] + back["height"]) == pytest.approx((front["x"], front["y"]), abs=0.01)
        assert back["rotation"] == 180


def test_every_robber_card_has_the_same_size_and_an_empty_margin(quick):
    cards = fronts(quick, "robber")
    assert len({box_of(card)[2:] for card in cards}) == 1
    for card in cards[:20:3]:
        grey = np.array(quick.upright(card, 2).convert("L"))[1:-1, 1:-1]
        grey[11:-11, 11:-11] = 255
        assert grey.min() == 255


def test_five_things_of_20_mm_stand_on_a_tile(quick):
    castle, *forest = (np.array(tile["outline"]) for tile in fronts(quick, "tile"))
    assert all(math.dist(*tile[:2]) == pytest.approx(math.dist(*castle[:2]), abs=0.01) for tile in forest)
    top_middle = castle[:2].mean(axis=0)
    things = top_middle + np.array([(-19.2, 10), (19.2, 10), (0, 15.7), (-10, 33.1), (10, 33.1)])
    assert min(math.dist(one, other) for n, one in enumerate(things) for other in things[:n]) >= 20
    for start, end in zip(castle, np.roll(castle, -1, axis=0), strict=True):
        along = (end - start) / math.dist(start, end)
        assert ((things - start) @ (-along[1], along[0])).min() > 9.9


def test_the_rules_state_who_draws_first_and_that_nothing_is_skipped(kit):
    rules = kit(parts="quick", lang="en", paper="a4", ink="color")["quick"].text(2)
    assert "First you walk" in rules
    assert "must accept every gift" in rules


def test_it_follows_the_edition_and_the_sets(tmp_path):
    (spec := tmp_path / "own.toml").write_text(
        "[game]\nplain_copies = 0\ncrest_copies = 4\ngang_size = 4\nwinning_gold = 8\nforest_tiles = 6\nmax_players = 2"
    )
    quick = printed(tmp_path, parts="quick", spec=spec, sets=2, lang="en", paper="a4")["quick"]
    assert Path(quick.path).name.endswith("own-2sets.pdf")
    assert [len(fronts(quick, kind)) for kind in ("robber", "tile", "hideout")] == [48, 14, 4]
    assert all(words in quick.text(1) for words in ("24 robber cards", f"{quick.pages // 2} sheets", "set 1"))
    assert all(words in quick.text(2) for words in ("4 different robbers", "8 bags of gold"))
    assert "Yes," not in quick.text(2)
    assert [quick.text(piece=card).count("2") for card in fronts(quick, "robber")] == [0] * 24 + [1] * 24


@pytest.mark.parametrize(("tiles", "notices"), [(8, 0), (20, 1)])
def test_a_ring_too_long_for_the_sheet_gets_a_notice(tmp_path, tiles, notices):
    (spec := tmp_path / "own.toml").write_text(f"game.forest_tiles = {tiles}")
    assert len(quick_kit(job_for(Options(spec=spec))).notices) == notices
