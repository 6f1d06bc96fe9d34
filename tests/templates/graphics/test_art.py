"""Our pictures stay inside the SVG that prints correctly, and inside their frames."""

import io
import re
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from lxml import etree
from PIL import Image, ImageDraw
from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg

from robin_hound.templates import load_spec
from robin_hound.templates.graphics.pictures import DARK, FOLDER, INKS, SHAPE_TAGS, Artwork, image_of, role_of

NAMES = sorted(file.stem for file in FOLDER.glob("*.svg"))
TAGS = {"svg", "title", "defs", "g", "use", "clipPath", *SHAPE_TAGS}
ATTRIBUTES = re.compile(
    r"id|class|viewBox|width|height|transform|href|clip-path|d|points|[cr]?[xy][12]?|r|fill"
    r"|stroke(-width|-linejoin|-linecap)?"
)
ROOM = 40  # drawn round each picture, to catch what its own box would cut off


def drawn(artwork, ink="color"):
    """Which units of the picture, and of the room round it, get any paint."""
    image = image_of(artwork, ink)
    root = etree.fromstring(image.data)
    width, height = image.width + 2 * ROOM, image.height + 2 * ROOM
    root.attrib.update({"viewBox": f"{-ROOM} {-ROOM} {width} {height}", "width": str(width), "height": str(height)})
    vectors = svg2rlg(io.BytesIO(etree.tostring(root)))
    page = pypdfium2.PdfDocument(renderPDF.drawToString(vectors))[0]
    return np.asarray(page.render((width - 0.01) / vectors.width, fill_color=(0, 0, 0, 0)).to_pil())[..., 3] > 100


def frame_of(name, painted):
    height, width = painted.shape
    mask = Image.new("1", (width, height))
    pen = ImageDraw.Draw(mask)
    if re.match("robber|back|treasure", name):
        pen.rounded_rectangle((ROOM + 31, ROOM + 31, ROOM + 599, ROOM + 849), 38, fill=1)
    elif re.match("forest|castle", name):
        # The brook runs off the inner edge, where the tile is cut.
        pen.polygon([(ROOM + x, ROOM + y) for x, y in ((0, 0), (1200, 0), (967, 640), (233, 640))], fill=1)
    else:
        pen.rectangle((ROOM, ROOM, width - ROOM - 1, height - ROOM - 1), fill=1)
    return np.asarray(mask)


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_uses_only_what_prints_and_every_shape_has_a_role(name):
    source = ElementTree.parse(FOLDER / f"{name}.svg").getroot()
    for element in source.iter():
        assert element.tag.rpartition("}")[2] in TAGS
        assert all(ATTRIBUTES.fullmatch(attribute) for attribute in element.attrib), element.attrib

    def check(element, role):
        role, tag = role_of(element) or role, element.tag.rpartition("}")[2]
        if tag in SHAPE_TAGS:
            assert role, element.attrib
            assert role in ("shade", "backdrop") or element.get("stroke") in ("none", DARK), element.attrib
            assert re.fullmatch("none|#[0-9a-f]{3}|#[0-9a-f]{6}", element.get("fill"))
        for child in element if tag not in ("defs", "clipPath") else ():
            check(child, role)

    check(ElementTree.fromstring(image_of(Artwork(name)).data), None)


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_shows_in_colour_and_outline_and_stays_in_its_frame(name, caplog):
    for ink in INKS[::2]:
        painted = drawn(Artwork(name, "#123456"), ink)
        assert painted.mean() > 0.01
        if name not in ("tile-ground", "cover"):  # these fill their box and are cut to it
            assert not (painted & ~frame_of(name, painted)).any()
    assert caplog.text == ""


@pytest.mark.parametrize("robber", load_spec().rules.cast)
def test_a_robber_keeps_clear_of_the_upper_corners(robber):
    painted = drawn(Artwork(f"robber-{robber}", part="figure"))[ROOM:, ROOM:]
    rows, columns = np.indices(painted.shape)
    assert painted.mean() > 0.15
    assert not painted[45:215, 440:585].any()
    assert not painted[np.hypot(rows - 108, columns - 108) < 58].any()
    assert not painted[745:].any()
