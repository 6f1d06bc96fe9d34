"""What the cards do for whoever cuts, holds and reads them."""

import re
from itertools import combinations

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageFilter, ImageOps

from robin_hound.generator.layout.paper import CARD_SIZES
from robin_hound.templates import load_spec
from robin_hound.templates.wording.languages import built_in_codes
from support.readback import box_of

CAST = load_spec().rules.cast
ONE_OF_EACH = ",".join([*CAST, "treasure-1", "treasure-2", "treasure-3"])
SHOW_THROUGH = 0.15


@pytest.mark.parametrize("sides", ["duplex", "fold"])
@pytest.mark.parametrize("ink", ["color", "outline"])
def test_a_faint_line_runs_round_every_front_alike_and_touches_no_back(kit, sides, ink):
    cards = kit(reprint="fox,owl+crest,treasure-1,fox,aid", sides=sides, ink=ink)["cards"]

    def rims(side):
        for card in cards.side(side):
            grey = np.asarray(cards.upright(card, 20).convert("L"))
            yield np.concatenate([grey[1, 60:-60], grey[-2, 60:-60], grey[60:-60, 1]])

    assert all(rim.min() > 110 and rim.max() < 170 for rim in rims("front"))
    assert all(rim.min() == 255 for rim in rims("back"))


@pytest.mark.parametrize("ink", ["color", "outline"])
def test_each_corner_tells_the_robber_with_or_without_a_coat_of_arms(kit, ink):
    cards = kit(reprint=",".join(f"{robber}{crest}" for robber in CAST for crest in ("", "+crest")), ink=ink)["cards"]
    fronts = [cards.upright(card, 10).convert("L") for card in cards.side("front")]
    for x, y in ((108, 108), (547, 85), (85, 795), (545, 795)):  # within 11 mm of both edges
        corners = [np.asarray(front.crop((x - 24, y - 24, x + 24, y + 24))) < 150 for front in fronts]
        plain, crested = corners[::2], corners[1::2]
        assert all((one ^ other).mean() < 0.01 for one, other in zip(plain, crested, strict=True))
        assert all((one ^ other).sum() > 0.3 * (one | other).sum() for one, other in combinations(plain, 2))


def contrast(pixels):
    """In each square of 9 mm inside the frame, at what the eye resolves."""
    squares = pixels[45:835, 45:585][:720].reshape(8, 90, 6, 90)
    return squares.std(axis=(1, 3))


def seen(image):
    return np.asarray(image.convert("L").filter(ImageFilter.GaussianBlur(2))) / 255


@pytest.mark.parametrize(
    ("own", "size"),
    [
        ("", "poker"),
        ("", "large"),
        ("robber-back treasure-back", "poker"),
        ("robber-back treasure-back treasure", "poker"),
    ],
)
def test_the_outline_backs_drown_out_what_shows_through(kit, tmp_path, own, size):
    """Where two fronts differ, the back's own pattern has more contrast than that difference."""
    Image.new("RGB", (400, 500), "red").save(tmp_path / "mia.png")  # its outline is all but white
    (spec := tmp_path / "own.toml").write_text(
        "".join(f'pictures.{each}.picture = "mia.png"\n' for each in own.split())
    )
    cards = kit(reprint=ONE_OF_EACH + ",fox+crest", ink="outline", lang="en", spec=spec, card_size=size)["cards"]
    per_mm = 630 / CARD_SIZES[size][0]
    for kind in ("robber", "treasure"):
        fronts = [
            seen(ImageOps.mirror(cards.upright(card, per_mm))) for card in cards.side("front") if card["kind"] == kind
        ]
        back = seen(cards.upright(next(card for card in cards.side("back") if card["kind"] == kind), per_mm))
        for one, other in combinations(fronts, 2):
            assert (contrast(back) > 1.2 * contrast(back * SHOW_THROUGH * (one - other))).all()


def test_the_outline_edition_is_written_in_one_ink(kit, tmp_path):
    Image.new("RGB", (300, 300), "red").save(tmp_path / "mia.png")
    Image.radial_gradient("L").convert("RGB").save(tmp_path / "ben.jpg")
    (tmp_path / "own.toml").write_text('robbers.fox.picture = "mia.png"\nrobbers.owl.picture = "ben.jpg"')
    for file in kit(ink="outline", parts="all", spec=tmp_path / "own.toml").values():
        with pikepdf.open(file.path) as pdf:
            streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
            drawing = [item for item in streams if "/BBox" in item] + [page.Contents for page in pdf.pages]
            assert not [item for item in drawing if re.search(rb"\d (rg|RG|k|K)\s", item.read_bytes())]
            assert {str(item.ColorSpace) for item in streams if item.get("/Subtype") == "/Image"} <= {"/DeviceGray"}
            assert pdf.pdf_version == "1.7"


@pytest.mark.parametrize("lang", built_in_codes())
def test_the_player_aid_has_no_type_under_10_points(kit, lang):
    aid = kit(reprint="aid", lang=lang, sides="manual", paper="a4")
    label = len(re.sub(r"\s", "", aid["3-fronts"].text(1))) - len(
        re.sub(r"\s", "", aid["3-fronts"].text(piece=aid["3-fronts"].pieces[0]))
    )
    assert box_of(aid["3-fronts"].pieces[0])[2:] == (63, 88)
    assert min(list(aid["3-fronts"].type_sizes(1))[:-label]) > 9.99
    assert min(aid["4-backs-a"].type_sizes(1)) > 9.99
