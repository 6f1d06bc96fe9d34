"""The real PDF is drawn on, photographed and read back, and must give what was drawn."""

import io

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageDraw, ImageOps

from robin_hound.templates.drawings.framed import measures
from robin_hound.templates.drawings.framed.finding import marks_in
from robin_hound.templates.drawings.reader import read_drawing
from robin_hound.templates.drawings.treatment import Crop, Treatment
from robin_hound.templates.files.faults import FileError
from robin_hound.templates.graphics.card_shape import DRAWING_WINDOW
from support import photographed
from support.drawn_sheets import (
    BLUE,
    LIGHTS,
    PALE_BLUE,
    PER_MM,
    RED,
    Shot,
    blank_sheet,
    drawing,
    drawn_on,
    photocopied,
    photograph,
)

SKIN = (225, 170, 140)


@pytest.fixture
def read(tmp_path):
    """Gives the picture and the notices' keys."""

    def read(photo, name="sheet.jpg", **treatment):
        if photo:
            photo.save(tmp_path / name, quality=85)
        found = read_drawing(tmp_path / name, notices := [], Treatment(**treatment))
        return Image.open(io.BytesIO(found.data)).convert("RGB"), [notice.message for notice in notices]

    return read


def wrong_share(picture, drawn):
    """Of the square millimetres, those whose colour is nowhere within one millimetre in the other picture."""
    assert picture.width / picture.height == pytest.approx(drawn.width / drawn.height, abs=0.01)
    one, other = (np.asarray(each.resize((156, 158), Image.BOX), np.float32) for each in (picture, drawn))
    near = np.ones((3, 3), np.uint8)
    off = [np.maximum(a - cv2.dilate(b, near), cv2.erode(b, near) - a) for a, b in ((one, other), (other, one))]
    # A thin line may fall across two squares, which then both look paler.
    is_line = (cv2.dilate(other, near) - cv2.erode(other, near)).max(axis=2) > 100
    is_wrong = np.max(off, axis=(0, 3)) > np.where(is_line, 90, 18)
    return float(is_wrong[1:-1, 1:-1].mean())  # the lens blurs the outermost into what lies beyond


def assert_shows(picture, drawn, but_for=0.001):
    assert wrong_share(picture, drawn) <= but_for
    pixels, wanted = np.asarray(picture.convert("L")), np.asarray(drawn.convert("L").resize(picture.size))
    for turns in range(4):  # no line of the frame along any side
        edge, wanted_edge = (np.rot90(each, turns)[0].astype(float) for each in (pixels, wanted))
        assert (edge < wanted_edge - 45).mean() < 0.04


def mark_box(number):
    left, top, *_ = blank_sheet()[1]
    x, y, width, height = (PER_MM * value for value in measures.MARKS[number].box)
    return left + x, top + y, left + x + width, top + y + height


def with_thumbs(sheet, *marks):
    for number in marks:
        left, top, right, bottom = mark_box(number)
        ImageDraw.Draw(sheet).ellipse((left - 20, top - 15, right + 20, bottom + 15), SKIN)
    return sheet


def test_the_measures_of_printed_sheets_never_change_and_have_the_shape_of_the_cards_window():
    assert (measures.WINDOW, measures.FRAME_WIDTH) == ((0, 0, 156, 157.8), 1)
    assert tuple(measures.FRAME) == pytest.approx((-1.25, -1.25, 158.5, 160.3))
    assert [(*mark.box, " ".join(mark.pattern)) for mark in measures.MARKS] == [
        (-10, -28, 20, 20, "...#. #.... #.### ..##. .####"),
        (146, -28, 20, 20, ".#... .#.## .#..# ##... #...#"),
        (146, 165.8, 20, 20, "##.#. #...# ##... .#... ##..#"),
        (-10, 165.8, 20, 20, ".##.. ..##. ##... ##... .####"),
    ]
    assert measures.WINDOW.width / measures.WINDOW.height == pytest.approx(DRAWING_WINDOW.width / DRAWING_WINDOW.height)


def test_the_yardstick_sees_a_lost_pale_patch_a_mirror_image_and_a_shift():
    drawn, without_grey = drawing(), drawing()
    ImageDraw.Draw(without_grey).rectangle((570, 300, 710, 460), "white")
    shifted = drawn.rotate(0, translate=(12, 0), fillcolor="white")
    assert all(wrong_share(each, drawn) > 0.01 for each in (without_grey, ImageOps.mirror(drawn), shifted))


@pytest.mark.parametrize("seed", range(20))
def test_any_photo_gives_what_is_in_the_frame_upright(read, seed):
    printing = {"paper": ("a4", "letter")[seed % 2], "ink": ("color", "saver", "outline")[seed % 3]}
    printing["lang"] = ("en", "de", "zh")[seed // 7]
    shot = Shot.random(seed, light=LIGHTS[seed % 5])
    picture, notices = read(photograph(drawn_on(drawing(), **printing), shot))
    # Where a shadow's edge runs under paint, its course can only be guessed.
    assert notices == [] or (notices == ["picture.shadow"] and "shadow" in shot.light)
    assert_shows(picture, drawing(), 0.1 if notices else 0.02 if "shadow" in shot.light else 0.002)
    for middle in (140, 640):  # whatever stays of a shadow, the pale patches stay too
        patch = picture.resize((780, 789)).crop((middle - 60, 310, middle + 60, 450)).reduce(10)
        assert np.asarray(patch).min(axis=2).max() < 245
    assert np.median(np.asarray(picture)[picture.height // 5]) == 255


@pytest.mark.parametrize("light", ["even", "lamp"])
@pytest.mark.parametrize("ground", [PALE_BLUE, (255, 250, 215), (225, 225, 225), (60, 110, 200), (25, 25, 25)])
def test_a_frame_that_is_painted_all_over_and_beyond_keeps_its_colours(read, ground, light):
    picture, notices = read(photograph(drawn_on(drawing(ground), spill=4), Shot(angle=100, light=light)))
    assert_shows(picture, drawing(ground))
    assert notices == []


def test_a_grey_wash_that_fades_into_the_paper_is_no_shadow(read):
    ys, xs = np.indices((789, 780))
    wash = Image.fromarray(np.uint8(255 - 70 * np.exp(-((xs - 400) ** 2 + (ys - 400) ** 2) / 200**2))).convert("RGB")
    assert_shows(read(photograph(drawn_on(wash), Shot(light="lamp")))[0], wash)


def test_a_shadow_on_wide_paint_is_told_of_and_takes_no_colour_away(read):
    picture, notices = read(photograph(drawn_on(drawing(PALE_BLUE)), Shot(light="hard shadow")))
    assert notices == ["picture.shadow"]
    assert (np.asarray(picture.reduce(8)).min(axis=2) < 240).all()


@pytest.mark.parametrize("curl", [-3, 3])
def test_curled_paper_shows_no_frame_and_loses_no_edge(read, curl):
    drawn = drawing()
    ImageDraw.Draw(drawn).rectangle((0, 0, 779, 788), None, (250, 200, 120), 12)
    assert_shows(read(photograph(drawn_on(drawn), Shot(curl=curl)))[0], drawn)


@pytest.mark.parametrize("mark", range(4))
def test_one_mark_may_be_under_a_thumb_or_crayon(read, mark):
    scribbled = drawn_on(drawing())
    left, top, right, bottom = mark_box(mark)
    zigzag = [(x, (top - 15, bottom + 15)[n % 2]) for n, x in enumerate(np.linspace(left - 15, right + 15, 9))]
    ImageDraw.Draw(scribbled).line(zigzag, (40, 30, 90), 12)
    for seed, sheet in enumerate((with_thumbs(drawn_on(drawing()), mark), scribbled), 2 * mark):
        picture, notices = read(photograph(sheet, Shot.random(seed, light="even")))
        assert_shows(picture, drawing())
        assert notices == []


def test_pale_paint_stays_where_no_margin_is_bare(read):
    left, top, *_ = mark_box(0)
    *_, right, bottom = mark_box(2)
    assert_shows(read(drawn_on(drawing()).crop((left - 8, top - 8, right + 8, bottom + 8)))[0], drawing())
    assert_shows(read(photograph(drawn_on(drawing(BLUE), spill=12), Shot()))[0], drawing(BLUE))


def test_grey_paint_near_a_shadow_of_the_same_grey_stays(read):
    sheet = np.array(drawn_on(drawing()), np.float32)
    sheet[blank_sheet()[1][1] + 490 :] *= 226 / 255
    assert_shows(read(photograph(Image.fromarray(sheet.astype(np.uint8)), Shot()))[0], drawing(), 0.01)


def test_a_corner_that_is_outside_the_photo_is_white_and_told_of(read):
    picture, notices = read(photograph(drawn_on(drawing()), Shot(angle=35, size=1)).crop((0, 420, 1200, 1600)))
    assert notices == ["picture.cut_sheet"]
    assert np.min(picture.crop((0, 0, 30, 20))) > 250


def test_too_few_marks_are_told_of(read):
    assert "picture.sheet_marks" in read(photograph(with_thumbs(drawn_on(drawing()), 0, 2), Shot()))[1]


def test_a_copy_of_a_copy_is_read(read):
    picture, notices = read(photograph(photocopied(photocopied(drawn_on(drawing()), 0.7), 0.95), Shot(angle=185)))
    grey = drawing().convert("L").point(lambda level: 121 + level * 134 // 255).convert("RGB")
    assert_shows(picture, grey, 0.005)
    assert notices == []


def test_heic_and_each_page_of_a_copiers_pdf_are_read(read, tmp_path):
    pillow_heif.from_pillow(photograph(drawn_on(drawing()), Shot(angle=270))).save(tmp_path / "a.heic", quality=70)
    assert_shows(read(None, "a.heic")[0], drawing())
    pages = [drawn_on(drawing(body=RED)), blank_sheet()[0], drawn_on(drawing(body=BLUE)).rotate(180)]
    pages[0].save(tmp_path / "scan.pdf", save_all=True, append_images=pages[1:], resolution=PER_MM * 25.4)
    for page, body in ((1, RED), (3, BLUE)):
        assert_shows(read(None, "scan.pdf", page=page)[0], drawing(body=body))
    with pytest.raises(FileError, match="would print blank"):
        read(None, "scan.pdf", page=2)


def test_a_sheet_that_is_small_in_a_large_photo_is_read_from_all_its_pixels(read):
    picture, notices = read(photograph(drawn_on(drawing()), Shot(size=0.4), (2400, 3200)))
    assert_shows(picture, drawing())
    assert picture.width > 550 and notices == []


@pytest.mark.parametrize("light", ["even", "lamp", "dim"])
def test_an_empty_frame_is_blank_even_in_a_speckled_copy(read, light):
    with pytest.raises(FileError, match="would print blank"):
        read(photograph(photocopied(blank_sheet()[0]), Shot(light=light)))


@pytest.mark.parametrize("light", ["soft shadow", "hard shadow"])
def test_an_empty_frame_under_a_shadow_never_passes_in_silence(read, light):
    try:
        told = read(photograph(photocopied(blank_sheet()[0]), Shot(light=light)))[1]
    except FileError as error:
        told = [fault.message for fault in error.faults]
    assert told in (["picture.blank"], ["picture.faint_sheet"])


def test_one_faint_line_is_kept_and_told_of(read):
    drawn = Image.new("RGB", (780, 789), "white")
    ImageDraw.Draw(drawn).line([(200, 400), (600, 400)], (215, 215, 215), 3)
    picture, notices = read(photograph(drawn_on(drawn), Shot()))
    assert notices == ["picture.faint_sheet"]
    assert (np.asarray(picture.convert("L")).min(axis=0) < 242).mean() == pytest.approx(400 / 780, abs=0.04)


def test_a_dark_or_blurred_photo_is_told_of(read):
    sheet = drawn_on(drawing())
    assert read(photograph(sheet, Shot(blur=5)))[1] == ["picture.blurred"]
    assert read(photograph(sheet, Shot()).point(lambda level: level // 5))[1] == ["picture.dark"]


@pytest.mark.parametrize("covered", [(), (1,), (2,)])
@pytest.mark.parametrize("place", [(-1060, 0), (1060, 0), (0, 1490), (-250, 40), (300, -100), (20, -260)])
def test_two_sheets_side_by_side_or_in_a_pile_do_not_mix(read, place, covered):
    lower, upper = drawn_on(drawing(body=BLUE)), with_thumbs(drawn_on(drawing(body=RED)), *covered)
    table = Image.new("RGB", (upper.width + abs(place[0]), upper.height + abs(place[1])), "brown")
    table.paste(lower, (max(0, place[0]), max(0, place[1])))
    table.paste(upper, (max(0, -place[0]), max(0, -place[1])))
    picture, notices = read(photograph(table, Shot(angle=3), (1600, 1600)))
    are_both_whole = max(map(abs, place)) > 1000
    shown = [RED, BLUE] if are_both_whole else [RED]
    assert min(wrong_share(picture, drawing(body=body)) for body in shown) <= 0.001
    assert notices == ["picture.sheets"] * are_both_whole


def test_a_crop_and_a_turn_are_of_the_window_and_without_cleaning_the_photo_stays(read):
    photo = photograph(drawn_on(drawing()), Shot(angle=200))
    wanted = drawing().crop((0, 0, 585, 592)).rotate(-90, expand=True)
    assert_shows(read(photo, crop=Crop(0, 0, 75, 75), turn=90)[0], wanted)
    assert_shows(read(photo, clean=True)[0], drawing())
    assert wrong_share(read(photo, clean=False)[0], photo) <= 0.001
    with pytest.raises(FileError, match="chosen part"):
        read(photo, crop=Crop(10, 10, 30, 30))


def test_no_marks_are_seen_in_other_photos_or_in_other_peoples_markers():
    photos = [photographed.photograph(photographed.Scene.random(seed)) for seed in range(6)]
    for name in (cv2.aruco.DICT_4X4_250, cv2.aruco.DICT_6X6_250):
        board = cv2.aruco.GridBoard((10, 10), 1, 0.3, cv2.aruco.getPredefinedDictionary(name))
        photos.append(Image.fromarray(board.generateImage((900, 900), marginSize=20)).convert("RGB"))
    assert [marks_in(photo) for photo in photos] == [[]] * len(photos)
