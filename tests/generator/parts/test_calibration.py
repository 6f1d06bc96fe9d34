"""The printer test, proved on a simulated printer that shifts its back pages."""

import numpy as np
import pytest
from PIL import ImageOps

from robin_hound.generator.layout.paper import PAPERS
from robin_hound.generator.parts.calibration import flip_targets, gauges
from support.readback import ink_box

PER_MM = 10


def through_the_paper(file, drift, turned):
    """Page 2 as a printer with this drift prints it, seen from the front against the light."""
    back = file.image(2, PER_MM, (-drift[0], -drift[1], *file.size()))
    return ImageOps.mirror(back) if turned == "duplex" else ImageOps.flip(back)


def darkness(image, centre, reach):
    x, y = (round(mm * PER_MM) for mm in centre)
    return (
        1 - np.asarray(image.convert("L").crop((x - reach[0], y - reach[1], x + reach[0], y + reach[1]))).mean() / 255
    )


def reading(sheet, paper, drift, sides):
    """For each scale, the number printed beside the gap that is best closed."""
    front, back = sheet.image(1, PER_MM), through_the_paper(sheet, drift, sides)
    numbers = []
    for axis, reach in enumerate([(2, 8), (8, 2)]):
        scale = [gauge.centre for gauge in gauges(PAPERS[paper]) if gauge.axis == axis]
        x, y = max(scale, key=lambda centre: darkness(back, centre, reach))
        arm, label = ((x, y + 8), (x - 4.4, y + 12, 8.8, 5)) if axis == 0 else ((x - 8, y), (x - 24, y - 2.5, 12, 5))
        assert darkness(back, (x, y), reach) > 0.6
        assert darkness(front, arm, reach) > 0.9 > 0.01 > darkness(front, (x, y), reach)
        numbers.append(sheet.text(piece=dict(zip(("x", "y", "width", "height"), label, strict=True), page=1)))
    return numbers


@pytest.mark.parametrize(
    ("sides", "paper", "lang", "drift"),
    [
        ("duplex", "a4", "de", (1.5, -2.5)),
        ("duplex", "letter", "en", (-4, 0.9)),
        ("duplex-short", "a4", "zh", (2.1, 3.5)),
        ("duplex-short", "letter", "de", (-0.5, -4)),
    ],
)
def test_applying_the_reading_aligns_the_backs(kit, sides, paper, lang, drift):
    options = {"sides": sides, "paper": paper, "lang": lang}
    x, y = reading(kit(parts="calibration", **options)["calibration"], paper, drift, sides)
    files = kit(parts="calibration,cards", reprint="fox", offset_x=x, offset_y=y, **options)
    cards, card = files["cards"], files["cards"].pieces[0]
    frame = (card["x"] + 3.2, card["y"] + 3.2, card["x"] + 59.8, card["y"] + 84.8)
    assert ink_box(through_the_paper(cards, drift, sides), PER_MM, 128) == pytest.approx(frame, abs=0.25)
    assert reading(files["calibration"], paper, drift, sides) == ["0", "0"]


@pytest.mark.parametrize("sides", ["duplex", "duplex-short"])
@pytest.mark.parametrize("turned", ["duplex", "duplex-short"])
def test_the_square_shows_whether_the_flip_edge_is_right(kit, sides, turned):
    back = through_the_paper(kit(parts="calibration", paper="a4", sides=sides)["calibration"], (1, -1), turned)
    right, wrong = (darkness(back, target, (80, 80)) > 0.1 for target in flip_targets(PAPERS["a4"]))
    assert (right, wrong) == (sides == turned, sides != turned)


def test_the_ruler_is_as_long_as_it_says(kit):
    sheet = kit(parts="calibration", paper="a4", lang="en")["calibration"]
    assert "must measure 100 mm" in sheet.text(1)
    rows = np.asarray(sheet.image(1, PER_MM, (60, 84, 140, 170)).convert("L")) < 128
    assert any(abs(row.sum() / PER_MM - 100) < 0.3 for row in rows)


def test_the_command_on_the_sheet_keeps_the_flip_edge(kit):
    sheet = kit(parts="calibration", paper="a4", sides="duplex-short")["calibration"]
    assert "rh-print --sides duplex-short --offset-x" in sheet.text(1)
