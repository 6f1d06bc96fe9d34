"""No part of a figure is lost, in any kind of picture."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from robin_hound.templates.drawings.cleaning import choice, study
from robin_hound.templates.drawings.treatment import Crop, Treatment
from support.kinds_of_pictures import KINDS, LOST, Picture, judge
from support.photographed import Scene, photograph
from support.strictness import WARNINGS_FAIL

pytestmark = WARNINGS_FAIL
PAINTED = 11  # the seed of a scan with a painted figure
ONCE_SPOILT = (5062, 5133, 10114, 50123, 50265)  # grey watercolour, square figures, and grass in the shade
ONCE_SPOILT += (20166, 20206, 60125, 60254)  # a pale face, a grey tail, grass by a cloth, a brown robot at night
ONCE_BLEACHED = (50078, 60003, 60066, 60140)  # pale paint that a shadow ends on
ON_A_CLOTH = (30213, 60025, 60084)
HARD_TO_TELL = {
    "a pale dress that a shadow ends on": 90017,
    "a pale dress beside a crease": 90197,
    "a pale face on mottled paper": 91188,
    "a grey body beside a shadow": 90116,
    "a grey fish half in the shade": 92238,
    "an eye at the sheet's edge": 90043,
    "a pale sky at a scan's edge": 91256,
    "brown earth on a brown table": 90934,
    "a grey cat at night": 90514,
    "creases that meet like hatching": 90317,
    "a white cloud in a painting's close-up": 92444,
}


@pytest.mark.parametrize("seed", [*range(2000, 2030), *ONCE_SPOILT], ids=lambda seed: KINDS[seed % len(KINDS)])
def test_no_part_of_the_figure_is_lost_and_a_bad_card_is_marked(seed):
    verdict = judge(Picture.random(seed))
    assert LOST not in verdict.flaws
    assert verdict.remarks or not verdict.flaws


@pytest.mark.parametrize("seed", [*ONCE_BLEACHED, *ON_A_CLOTH])
def test_a_shadow_or_a_checked_cloth_leaves_no_flaw(seed):
    assert judge(Picture.random(seed)).flaws == []


@pytest.mark.parametrize("case", HARD_TO_TELL)
def test_what_looks_like_something_else_leaves_no_flaw(case):
    assert judge(Picture.random(HARD_TO_TELL[case])).flaws == []


@pytest.mark.parametrize("seed", [90047, 90059, 90027], ids=["like the table", "like it in dim light", "on a cloth"])
def test_a_grey_sky_stays_on_a_table_that_hides_where_the_sheet_ends(seed):
    assert LOST not in judge(Picture.with_grey_sky(seed)).flaws


@pytest.mark.parametrize("seed", [90371, 90360], ids=["a lamp's slope", "dark squares beside it"])
def test_grey_paint_is_marked_if_the_table_darkens_for_another_reason(seed):
    assert judge(Picture.with_grey_sky(seed)).remarks


@pytest.mark.parametrize(("seed", "remark"), [(50037, "edges"), (50285, "table"), (20065, "shadow")])
def test_an_unseen_edge_a_thumb_on_the_grass_and_a_shadow_that_stays_are_marked(seed, remark):
    assert f"picture.{remark}" in judge(Picture.random(seed)).remarks


@pytest.mark.parametrize("table", ["dark wood", "light wood", "green"])
@pytest.mark.parametrize("seed", [2, 3], ids=["cloud", "sky"])
def test_soft_grey_that_stops_with_the_sheet_is_paint_and_stays(seed, table):
    verdict = judge(Picture.with_grey_sky(seed, table=table))
    assert LOST not in verdict.flaws and verdict.remarks == ["picture.kept_whole"]


@pytest.mark.parametrize("seed", [2, 3], ids=["cloud", "sky"])
def test_soft_grey_with_no_table_to_go_by_is_marked(seed):
    assert judge(Picture.with_grey_sky(seed, table="none")).remarks == ["picture.grey"]


def test_a_wide_grey_sky_does_not_fade_when_the_sheet_is_kept_whole():
    verdict = judge(Picture.with_grey_sky(80005))
    assert LOST not in verdict.flaws and verdict.remarks == ["picture.kept_whole"]


@pytest.mark.parametrize("table", ["green", "none"])
def test_a_grey_sky_that_is_cropped_away_is_not_marked(table):
    photo = Picture.with_grey_sky(3, table=table).photo
    assert choice.treat(photo, Treatment(crop=Crop(15, 40, 85, 90)), lambda: photo).remarks == []


@pytest.mark.parametrize("seed", [3037, 3040, 3070])
def test_a_shadow_that_also_falls_on_the_table_goes_without_a_mark(seed):
    picture = Picture.random(seed)
    verdict = judge(picture)
    assert "shadow" in picture.scene.light and (verdict.flaws, verdict.remarks) == ([], [])


def seeing_only_the_lower_half(monkeypatch):
    find = study.find_figure

    def half(*arguments):
        figure = find(*arguments)
        figure.ink[: len(figure.ink) // 2] = False
        return figure

    monkeypatch.setattr(study, "find_figure", half)


def taking_all_for_paper(monkeypatch):
    find = study.find_paper
    monkeypatch.setattr(study, "find_paper", lambda surface, sheet: replace(find(surface, sheet), light=surface.ground))


@pytest.mark.parametrize("mistake", [seeing_only_the_lower_half, taking_all_for_paper])
def test_the_check_finds_a_mistake_and_keeps_the_picture_whole(monkeypatch, mistake):
    picture = Picture.random(PAINTED)
    assert (judge(picture).flaws, judge(picture).remarks) == ([], [])
    mistake(monkeypatch)
    verdict = judge(picture)
    assert LOST not in verdict.flaws and verdict.remarks == ["picture.kept_whole"]
    monkeypatch.setattr(choice, "has_lost_something", lambda *_: False)
    assert LOST in judge(picture).flaws


def card_of(photo):
    outcome = choice.treat(photo, Treatment(), lambda: photo)
    return np.asarray(outcome.cutout.image if outcome.cutout else photo).astype(int), outcome.remarks


def scan():
    return photograph(Scene(table="none", light="scanner"))


def share_of(color, card, within=14):
    return (np.abs(card - color).max(2) < within).mean()


@pytest.mark.parametrize("color", [(255, 125, 60), (150, 150, 150), (150, 140, 200), (150, 100, 60)])
def test_an_evenly_painted_figure_that_runs_off_the_scan_is_no_table_and_no_shadow(color):
    draw = ImageDraw.Draw(photo := Image.new("RGB", (900, 1200), "white"))
    draw.ellipse((150, 380, 750, 1260), color)
    draw.ellipse((280, -30, 620, 420), color)
    draw.line((-10, 430, 910, 480), color, 110)
    card, remarks = card_of(photo)
    assert share_of(color, card) == pytest.approx(share_of(color, np.asarray(photo, int)), rel=0.15) and not remarks


@pytest.mark.parametrize("color", [(205, 225, 245), (250, 240, 200), (245, 215, 225), (225, 235, 248), (190, 190, 190)])
def test_a_pale_wash_with_a_soft_edge_stays(color):
    ImageDraw.Draw(wash := Image.new("RGB", (900, 1200), "white")).rectangle((0, 0, 900, 300), color)
    card, _ = card_of(ImageChops.multiply(scan(), wash.filter(ImageFilter.GaussianBlur(25))))
    assert share_of(color, card[: len(card) // 5]) > 0.7


def between_lamp_and_window(daylight):
    share = np.linspace(2, -2, 900).clip(0, 1)[:, None]
    light = np.float32((0.8, 0.72, 0.58)) * (1 - share) + daylight * share
    return Image.fromarray((np.asarray(scan()) * light).astype(np.uint8))


def test_paper_in_two_lights_turns_white_or_is_marked():
    card, remarks = card_of(between_lamp_and_window(0.67))
    assert card.shape == pytest.approx(card_of(scan())[0].shape, rel=0.03) and remarks == []
    assert card_of(between_lamp_and_window(0.72))[1]  # the lamp's side looks like a yellow wash


@pytest.mark.parametrize("seed", [92898, 100025, 100027])
def test_a_stripe_of_the_cloth_that_passes_for_the_sheets_edge_is_marked(seed):
    assert "picture.edges" in judge(Picture.random(seed)).remarks


def test_a_painted_horizon_is_no_edge_of_the_sheet():
    draw = ImageDraw.Draw(photo := Image.new("RGB", (900, 1200), (110, 170, 235)))
    draw.rectangle((0, 800, 900, 1200), (70, 165, 70))
    draw.rectangle((200, 300, 700, 900), (250, 250, 250))
    draw.polygon([(170, 300), (450, 90), (730, 300)], (215, 45, 45))
    card, _ = card_of(photo)
    for color in (110, 170, 235), (70, 165, 70), (215, 45, 45):
        assert share_of(color, card) == pytest.approx(share_of(color, np.asarray(photo, int)), rel=0.15)


def test_a_crease_is_not_strengthened_and_does_not_shrink_a_faint_figure():
    photo = photograph(Scene(table="none", light="scanner", pen="pencil", is_coloured=False, figure=0.5))
    ImageDraw.Draw(wear := Image.new("RGB", photo.size, "white")).line((0, 1150, 500, 1000), (235,) * 3, 5)
    ImageDraw.Draw(wear).ellipse((760, 80, 790, 110), (245, 240, 230))
    creased, plain = card_of(ImageChops.multiply(photo, wear.filter(ImageFilter.GaussianBlur(2))))[0], card_of(photo)[0]
    assert creased.shape == pytest.approx(plain.shape, rel=0.03) and plain.min() < 100


def test_a_shadow_on_paint_and_a_table_that_stays_are_marked():
    assert "picture.shadow" in card_of(photograph(Scene(light="hard shadow", figure=0.85, seed=3)))[1]
    rug = np.random.default_rng(1).integers(40, 160, (1200, 900, 1)) * np.array([1.3, 0.7, 0.6])
    ImageDraw.Draw(where := Image.new("1", (900, 1200))).ellipse((-150, 1000, 330, 1400), 1)
    assert card_of(Image.composite(Image.fromarray(rug.astype(np.uint8)), scan(), where))[1] == ["picture.table"]


@pytest.mark.parametrize("ground", [(250, 250, 250), (150, 190, 235)])
def test_a_square_robot_is_no_sheet(ground):
    draw = ImageDraw.Draw(photo := Image.new("RGB", (900, 1200), ground))
    draw.rectangle((130, 180, 770, 880), (240, 130, 40))
    for left in (300, 600):
        draw.line((left, 870, left, 1100), (240, 130, 40), 45)
    card, _ = card_of(photo)
    rows, columns = np.nonzero(np.abs(card - (240, 130, 40)).max(2) < 25)
    assert np.ptp(rows) / np.ptp(columns) == pytest.approx(920 / 640, rel=0.03)


def test_soft_grey_watercolour_that_runs_off_the_scan_is_no_shadow():
    draw = ImageDraw.Draw(photo := Image.new("RGB", (900, 1200), "white"))
    draw.ellipse((-60, 200, 300, 520), (205, 205, 205))
    draw.ellipse((200, 400, 850, 780), (205, 205, 205))
    ImageDraw.Draw(photo := photo.filter(ImageFilter.GaussianBlur(3))).line((60, 400, 200, 410), "black", 8)
    card, _ = card_of(photo)
    assert share_of((205, 205, 205), card) > share_of((205, 205, 205), np.asarray(photo, int)) * 0.9


@pytest.mark.parametrize(("pen", "blur"), [(40, 13), (130, 22)])
def test_a_figure_that_is_far_out_of_focus_stays_and_is_marked(pen, blur):
    draw = ImageDraw.Draw(photo := Image.new("RGB", (900, 1200), (215, 215, 215)))
    draw.ellipse((400, 240, 500, 340), (20, 20, 20))
    draw.line([(450, 340), (450, 700), (150, 1100), (450, 700), (750, 1100)], (pen,) * 3, 30)
    card, remarks = card_of(photo.filter(ImageFilter.GaussianBlur(blur)))
    assert remarks and len(card) > 800 and card[len(card) * 3 // 4].min() < 235


def test_soft_paint_with_a_sharp_eye_is_not_blurred():
    ImageDraw.Draw(photo := Image.new("RGB", (900, 1200), "white")).ellipse((150, 200, 750, 1000), (220, 70, 60))
    ImageDraw.Draw(photo := photo.filter(ImageFilter.GaussianBlur(5))).ellipse((400, 400, 420, 420), "black")
    assert card_of(photo)[1] == []


def test_a_small_grey_sheet_on_a_scanners_lid_turns_white():
    sheet = scan().resize((450, 600)).point(lambda level: level * 0.91)
    (photo := Image.new("RGB", (900, 1200), "white")).paste(sheet, (200, 250))
    card, _ = card_of(photo)
    assert len(card) < 320 and share_of((255, 255, 255), card, within=3) > 0.6
