import csv
from pathlib import Path

import pytest
from PIL import Image

from robin_hound.generator import Options, print_kit
from support.readback import difference, ink_box


def test_png_writes_each_distinct_face_and_back_at_300_dpi(tmp_path, kit):
    files = print_kit(Options(lang="de", format="png", out=tmp_path))["files"]
    sizes = {
        "robber": (744, 1039),
        "treasure": (744, 1039),
        "aid": (744, 1039),
        "tile": (1417, 709),
        "dog": (331, 1370),
    }
    assert len(files) == len({Path(file["path"]).read_bytes() for file in files}) == 12 + 3 + 1 + 3 + 9 + 5
    for file in files:
        (piece,) = file["pieces"]
        with Image.open(file["path"]) as image:
            assert image.size == sizes[piece["kind"]]
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    cards = kit(lang="de", paper="a4")["cards"]
    with Image.open(tmp_path / "robin-hound-de-cards-png" / "robber-fox.png") as fox:
        assert difference(fox.reduce(8), cards.upright(cards.pieces[0], 300 / 25.4).reduce(8)) < 2


@pytest.mark.parametrize(("size", "pixels"), [("mini", (520, 744)), ("large", (992, 1382)), ("demo", (1488, 2079))])
def test_other_card_sizes_are_exact_too(tmp_path, size, pixels):
    for file in print_kit(Options(format="png", card_size=size, reprint="owl", out=tmp_path))["files"]:
        with Image.open(file["path"]) as image:
            assert image.size == pixels


def test_the_print_shop_gets_bleed_and_a_list(tmp_path):
    *images, listing = (Path(file["path"]) for file in print_kit(Options(format="print-shop", out=tmp_path))["files"])
    for path in images:
        with Image.open(path) as image:
            assert image.size == (825, 1125)
            left, top, right, bottom = ink_box(image, 1)
        assert 75 <= left < 90 and 75 <= top < 90 and 735 < right <= 750 and 1035 < bottom <= 1050
    rows = list(csv.DictReader(listing.read_text(encoding="utf-8-sig").splitlines()))
    assert {"front": "treasure-2.png", "back": "back-treasure.png", "quantity": "7"} in rows
    assert sum(int(row["quantity"]) for row in rows) == 62
    assert {row[side] for row in rows for side in ("front", "back")} == {path.name for path in images}
