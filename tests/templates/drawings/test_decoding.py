"""Files that a browser or an eye reads better than a plain decoder does."""

import io

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageFilter, PngImagePlugin

from robin_hound.templates.drawings.hidden_data import without_hidden_data
from robin_hound.templates.drawings.reader import bitmap_of
from robin_hound.templates.drawings.refusals import DrawingError
from robin_hound.templates.drawings.treatment import Treatment
from support.copier import SIZE, halftoned, saved, scanned, stick_figure

JPEGS = {
    "plain": {},
    "optimised": {"optimize": True},
    "with restarts": {"restart_marker_rows": 1},
    "progressive": {"progressive": True},
}
PHOTO = scanned(stick_figure()).resize((280, 396))


def levels_of(data, side=1500):
    return np.asarray(bitmap_of(data, Treatment(), side).image, int)


def stored(data):
    return without_hidden_data(data).data


@pytest.mark.parametrize("kind", JPEGS)
@pytest.mark.parametrize("end", [b"", b"\xff", bytes(5000)], ids=["nothing", "half", "zeros"])
def test_a_jpeg_without_its_end_mark_is_the_same_picture(kind, end):
    whole = saved(PHOTO, **JPEGS[kind])
    assert (levels_of(whole[:-2] + end) == levels_of(whole)).all()
    assert (levels_of(stored(whole[:-2] + end)) == levels_of(whole)).all()


@pytest.mark.parametrize("kind", JPEGS)
@pytest.mark.parametrize("rest", ["nothing", "zeros"])
def test_a_jpeg_that_is_cut_anywhere_is_refused_or_looks_whole(kind, rest):
    whole = saved(PHOTO, **JPEGS[kind])
    before_a_marker = [place for place in range(len(whole) - 1) if whole[place] == 255 and whole[place + 1]]
    for cut in {*before_a_marker, *range(700, len(whole), 97), *range(len(whole) - 40, len(whole))}:
        data = whole[:cut].ljust(len(whole) if rest == "zeros" else 0, b"\0")
        try:
            wrong = np.abs(levels_of(data) - levels_of(whole)).max(2) > 8
        except DrawingError:
            continue
        assert not wrong[:-16].any() and wrong.mean() < 0.02, cut


def test_an_end_mark_does_not_hide_that_half_the_picture_is_missing():
    whole = saved(PHOTO)
    with pytest.raises(DrawingError, match="damaged"):
        levels_of(whole[: len(whole) // 2] + whole[-2:])


def test_a_png_without_its_last_chunk_is_the_same_picture():
    assert (levels_of(saved(PHOTO, "PNG")[:-12]) == np.asarray(PHOTO)).all()


def with_color_codes(kind, color, primaries, transfer):
    image = Image.new("RGB", (64, 64), color)
    if kind == "PNG":
        (chunks := PngImagePlugin.PngInfo()).add(b"cICP", bytes([primaries, transfer, 0, 1]))
        return saved(image, kind, pnginfo=chunks)
    if kind == "AVIF":
        before, box, after = saved(image, kind).partition(b"colrnclx")
        return before + box + bytes([0, primaries, 0, transfer]) + after[4:]
    codes = {"color_primaries": primaries, "transfer_characteristics": transfer}
    pillow_heif.from_pillow(image).save(file := io.BytesIO(), matrix_coefficients=6, full_range_flag=1, **codes)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["HEIC", "AVIF", "PNG"])
@pytest.mark.parametrize(
    ("primaries", "transfer", "written", "shown"),
    [
        (1, 13, (203, 58, 50), (203, 58, 50)),
        (12, 13, (203, 58, 50), (220, 40, 40)),  # Display P3
        (9, 13, (181, 74, 49), (220, 40, 40)),  # BT.2020
        (9, 16, (108, 108, 108), (124, 124, 124)),  # PQ: 41 cd/m², a fifth of white
        (9, 18, (128, 128, 128), (153, 153, 153)),  # HLG
    ],
)
def test_a_colour_space_that_is_named_by_its_number_is_applied(kind, primaries, transfer, written, shown):
    data = with_color_codes(kind, written, primaries, transfer)
    assert levels_of(data)[32, 32] == pytest.approx(shown, abs=5)
    assert levels_of(stored(data))[32, 32] == pytest.approx(shown, abs=6)


GREYS = stick_figure(wobble=0).convert("L").point(lambda level: min(level, 250))
DRESS, CHEEK = np.s_[520:600, 320:380], np.s_[228:262, 290:410]
DOTS = {
    "scattered": lambda: GREYS.convert("1"),
    "fine screen": lambda: halftoned(GREYS.resize((1400, 1980)), 8),
    "coarse screen": lambda: halftoned(GREYS.resize((2100, 2970)), 14),
}


@pytest.mark.parametrize(
    ("dots", "kind", "mode"),
    [
        *[(dots, kind, "1") for dots in DOTS for kind in ("TIFF", "PDF")],
        *[("scattered", "PNG", mode) for mode in ("1", "L", "P", "RGB")],
    ],
)
def test_a_copiers_dots_become_smooth_greys(dots, kind, mode):
    image = bitmap_of(saved(DOTS[dots]().convert(mode), kind), Treatment(), SIZE[1]).image
    levels = np.asarray(image.convert("L").resize(SIZE), int)
    assert levels[DRESS].mean() == pytest.approx(np.asarray(GREYS)[DRESS].mean(), abs=10) and levels[DRESS].std() < 5
    assert levels[CHEEK].min() > 235 and levels[215, 320] < 90


def test_a_pale_line_outlives_the_dots_round_it():
    pale = stick_figure(pen=(200,) * 3, dress=None, width=3, wobble=0).convert("L")
    levels = levels_of(saved(pale.point(lambda level: min(level, 250)).convert("1"), "PNG"))[..., 0]
    darkest_near = np.asarray(Image.fromarray(levels.astype(np.uint8)).filter(ImageFilter.MinFilter(5)))
    assert (darkest_near[np.asarray(pale) < 255] < 232).mean() > 0.98 and levels[880:].min() > 240


@pytest.mark.parametrize("width", [1, 5])
def test_black_and_white_line_art_stays_as_it_is(width):
    lines = stick_figure(width=width).convert("L").point(lambda level: 255 * (level > 128), "1")
    assert (levels_of(saved(lines, "PNG"))[..., 0] == np.asarray(lines.convert("L"))).all()
