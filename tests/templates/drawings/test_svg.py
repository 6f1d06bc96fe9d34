"""Most cases are painted in this process, since the painter's own takes half a second to start."""

import base64
import io
import shutil
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from robin_hound.templates import FileError
from robin_hound.templates.drawings import reader, supervision
from robin_hound.templates.drawings.picture_cache import PictureCache
from robin_hound.templates.drawings.pixels import on_white
from robin_hound.templates.drawings.svg_painting import painted_svg
from robin_hound.templates.drawings.treatment import Treatment
from robin_hound.templates.edition.spec import read_spec
from support.photographed import Scene, photograph

WHITE, BLACK, RED, BLUE, PURPLE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255), (128, 0, 128)
ORANGE = (255, 136, 0)
SQUARE = '<rect width="5" height="5"/>'
FADE = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'


def svg(body, size='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}>{body}</svg>'


def square(attributes):
    return f'<rect width="5" height="5" {attributes}/>'


def embedded(image, kind="PNG"):
    image.save(file := io.BytesIO(), kind)
    return f"data:image/{kind.lower()};base64,{base64.b64encode(file.getvalue()).decode()}"


@pytest.fixture(scope="module")
def read_in_full(tmp_path_factory):
    path = tmp_path_factory.mktemp("svg") / "fox.png"

    def read_in_full(text, clean=None):
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return on_white(Image.open(io.BytesIO(reader.read_drawing(path, [], Treatment(clean)).data)))

    return read_in_full


@pytest.fixture(scope="module")
def read(read_in_full):
    """The whole page, 100 pixels wide."""

    def read(text):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(reader, "painted", lambda data, *_, crops: painted_svg(data, 100, crops))
            return read_in_full(text, clean=False)

    return read


@pytest.mark.parametrize(
    "text",
    [
        svg(f"<script>alert(1)</script>{SQUARE}"),
        svg(square('onclick="alert(1)" id="x" class="y"'), 'viewBox="0 0 10 10" onload="alert(1)"'),
        svg(f'<a href="javascript:alert(1)"><set attributeName="href" to="x"/>{SQUARE}</a>'),
        svg(f'<metadata><x:home xmlns:x="x">School Lane</x:home></metadata><title>Mia</title>{SQUARE}'),
        svg(f'<text> </text><g style="display:none"><text>Sketch</text><image href="scan.png"/></g>{SQUARE}'),
        svg(f'<defs><filter id="unused"/><pattern id="too"/></defs>{SQUARE}'),
        svg(f'<switch><foreignObject requiredExtensions="adobe"/>{SQUARE}<circle r="9"/></switch>'),
        svg(f"<style>@media (prefers-color-scheme:dark){{rect{{fill:#fff}}}} a:hover{{fill:red}}</style>{SQUARE}"),
        svg(f'<style>.a{{display:none}}@font-face{{src:url(a)}}</style><image class="a" href="a.png"/>{SQUARE}'),
        svg(f'<text y="-9">beside the page</text><path d="M0 0L5"/>{SQUARE}'),
        f'<!DOCTYPE svg [<!ENTITY n "http://www.w3.org/2000/svg">]><svg xmlns="&n;" viewBox="0 0 10 10">{SQUARE}</svg>',
        svg(square('style="cursor:url(paw.png)"')),
        svg(SQUARE, 'width="10px" height="10"'),
        svg(SQUARE, 'width="100%" height="100%" viewBox="0,0,10,10"'),
        f'<svg viewBox="0 0 10 10">{SQUARE}</svg>',
        f'\r\n<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">{svg(SQUARE)}',
        svg(SQUARE).encode("utf-8-sig"),
        svg(SQUARE).encode("utf-16"),
        f'<?xml version="1.0" encoding="iso-8859-1"?><!-- für Mia -->{svg(SQUARE)}'.encode("latin-1"),
    ],
)
def test_nothing_but_the_drawing_is_kept(read, text):
    assert read(text) == read(svg(SQUARE))


@pytest.mark.parametrize(
    ("sheet", "attributes", "fill"),
    [
        (".a{fill:red}", 'class="a" fill="blue"', "#ff0000"),
        (".a{fill:red}", 'class="a" style="fill:blue"', "#0000ff"),
        (".a{fill:red!important}", 'class="a" style="fill:blue"', "#ff0000"),
        ("#b{fill:red} .a{fill:blue}", 'class="a" id="b"', "#ff0000"),
        (".a{fill:red} /* } */ .c,.a{fill:blue}", 'class="a"', "#0000ff"),
        ("svg rect{fill:red} g rect{fill:blue}", "", "#ff0000"),
        (":root{--fur:#F80}", 'fill="var(--fur, blue)"', "#ff8800"),
        ("svg{color:rgb(0 50% 255)}", 'fill="currentColor"', "#0080ff"),
        ("", 'fill="url(#gone) hsl(120, 100%, 50%)"', "#00ff00"),
        ("rect:nth-of-type(1){fill:red}", "", "#ff0000"),
        ("", 'style="fill:#f80;fill:color(display-p3 1 .5 0)"', "#ff8800"),
        ("rect{fill:red;fill:blurple}", "", "#ff0000"),
    ],
)
def test_styles_cascade_as_in_a_browser(read, sheet, attributes, fill):
    assert "#" + bytes(read(svg(f"<style>{sheet}</style>{square(attributes)}")).getpixel((20, 20))).hex() == fill


RING = "M0 0H100V100H0Z M30 30H70V70H30Z"
CLEARING = '<stop stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/>'
# The colours are what the SVG standard prescribes.
DRAWINGS = {
    "a turned gradient that fades out": (
        f'<radialGradient id="g">{CLEARING}</radialGradient>'
        '<ellipse cx="50" cy="50" rx="56.6" ry="15" fill="url(#g)" transform="rotate(45 50 50)"/>',
        {(70, 70): (255, 130, 130), (70, 30): WHITE},
    ),
    "a blunt corner": (
        '<path d="M40 95 L50 45 L60 95" fill="none" stroke="black" stroke-width="12"/>',
        {(50, 50): BLACK, (50, 35): WHITE},
    ),
    "a see-through shape with a stroke": (
        '<circle cx="50" cy="50" r="30" fill="red" stroke="blue" stroke-width="20" opacity="0.5"/>',
        {(50, 50): (255, 128, 128), (50, 25): (128, 128, 255), (50, 15): (128, 128, 255)},
    ),
    "a gradient with a hole": (
        f'<linearGradient id="g">{FADE}</linearGradient><path d="{RING}" fill="url(#g)" fill-rule="evenodd"/>',
        {(50, 10): PURPLE, (50, 50): WHITE},
    ),
    "a clipped clone": (
        '<style>.a{clip-path:url(#c);fill:red}</style><defs><rect id="r" width="50" height="100"/></defs>'
        '<clipPath id="c"><use xlink:href="#r"/></clipPath><circle class="a" cx="50" cy="50" r="50"/>',
        {(30, 30): RED, (70, 30): WHITE},
    ),
    "a blur": (
        '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><rect width="50.5" height="99" filter="url(#f)"/>',
        {(25, 50): BLACK, (50, 50): (128, 128, 128), (70, 50): WHITE},
    ),
    "a masked photo": (
        '<mask id="m"><rect width="50" height="100" fill="white"/></mask>'
        f'<image width="100" height="100" mask="url(#m)" href="{embedded(Image.new("RGB", (9, 9), RED), "BMP")}"/>',
        {(25, 50): RED, (75, 50): WHITE},
    ),
    "text in a font that nobody has": (
        '<text x="50" y="120" font-size="200" font-family="Crayon" text-anchor="middle" fill="blue">I</text>',
        {(50, 50): BLUE, (20, 50): WHITE},
    ),
}


@pytest.mark.parametrize(("body", "expected"), DRAWINGS.values(), ids=DRAWINGS)
def test_it_looks_as_in_a_browser(read, body, expected):
    image = read(svg(body, 'viewBox="0 0 100 100"'))
    for point, color in expected.items():
        assert image.getpixel(point) == pytest.approx(color, abs=10), point


def test_the_page_gives_the_proportions(read):
    assert read(svg(SQUARE, 'width="4in" height="50.8mm"')).size == (100, 50)


def test_a_small_figure_on_an_empty_page_fills_the_window_sharply(read_in_full):
    image = read_in_full(svg('<rect x="150" y="20" width="10" height="20" fill="#f80"/>', 'viewBox="0 0 210 297"'))
    assert image.height > 1000 and image.width / image.height == pytest.approx(0.5, abs=0.03)
    assert image.getpixel((image.width // 12, image.height // 24)) == ORANGE


def test_a_pale_ground_that_was_drawn_stays_but_a_photographed_one_goes(read_in_full):
    drawn = read_in_full(svg('<rect width="10" height="10" fill="#dde"/><path d="M2 2L8 8" stroke="red"/>'))
    assert drawn.getpixel((5, 5)) == (221, 221, 238)
    photo = embedded(photograph(Scene(), (600, 800)), "JPEG")
    assert read_in_full(svg(f'<image href="{photo}"/>', 'viewBox="0 0 600 800"')).getpixel((5, 5)) == WHITE


def test_no_link_loads_a_file(read, tmp_path):
    Image.new("RGB", (9, 9), RED).save(secret := tmp_path / "secret.png")
    inner = base64.b64encode(svg(f'<image width="9" height="9" href="{secret}"/>').encode()).decode()
    for body in (
        f'<image width="9" height="9" href=" {secret}"/>',
        f'<filter id="f"><feImage xlink:href="{secret}"/></filter>' + square('filter="url(#f)"'),
        f'<image width="9" height="9" href="data:image/png;base64,{inner}"/>',
    ):
        with pytest.raises(FileError, match="another file"):
            read(svg(body))
    unchecked = f'<switch><foreignObject><image width="9" height="9" href="{secret}"/></foreignObject></switch>'
    assert read(svg(f"<style>image{{href:url({secret})}}</style>{unchecked}{SQUARE}")) == read(svg(SQUARE))


@pytest.mark.parametrize(("limit", "value"), [("MOST_SECONDS", 0.01), ("MOST_MEMORY", 1000)])
def test_a_painter_that_runs_over_is_stopped(read_in_full, monkeypatch, limit, value):
    monkeypatch.setattr(supervision, limit, value)
    with pytest.raises(FileError, match="too large"):
        read_in_full(svg(SQUARE))


@pytest.mark.parametrize("python", ["no-such-program", shutil.which("false")], ids=["cannot start", "dies"])
def test_a_painter_that_fails_is_told_as_that_and_is_tried_again(tmp_path, monkeypatch, python):
    (tmp_path / "dragon.svg").write_text(svg(SQUARE))
    (spec := tmp_path / "spec.toml").write_text('robbers.fox.picture = "dragon.svg"')
    cache = PictureCache()
    with monkeypatch.context() as patch, pytest.raises(FileError, match=r"dragon\.svg: The program that draws SVG"):
        patch.setattr(sys, "executable", python or "no-such-program")
        read_spec(spec, cache)
    assert read_spec(spec, cache).robbers["fox"].drawing


def test_a_refusal_comes_back_from_the_painter(read_in_full):
    with pytest.raises(FileError, match=r"fox.png: .*another file.*Bär\.png"):
        read_in_full(svg('<image href="Bär.png"/>'))


DOUBLING = "".join(f'<g id="n{n + 1}"><use href="#n{n}"/><use href="#n{n}"/></g>' for n in range(20))
REFUSED = [
    (svg(SQUARE)[:-3], "damaged in line 1"),
    ('<?xml version="1.0" encoding="nonsense"?>' + svg(SQUARE), "damaged"),
    ('<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>' + svg("&e;"), "ENTITY"),
    ('<?xml-stylesheet href="other.css"?>' + svg(SQUARE), "another file"),
    (svg('<style>@import "other.css";</style>' + SQUARE), "another file"),
    (svg('<use xlink:href="other.svg#a"/>'), "another file.*other.svg"),
    (svg(square('fill="url(other.svg#a)"')), "another file"),
    (svg(square('clip-path="url(other.svg#a)"')), "another file"),
    (svg('<image href="other.png"/>'), "another file"),
    ('<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "ENTITY"),
    (svg("<foreignObject>Mia</foreignObject>"), "<foreignObject>"),
    (svg(square('fill="oklch(70% 0.2 140)"')), "oklch"),
    (svg('<image href="data:image/png;base64,AAAA"/>'), "not a picture"),
    (svg(SQUARE, ""), "page size"),
    (svg(SQUARE, 'width="100%" height="100%"'), "page size"),
    (svg(SQUARE, 'viewBox="0 0 0 10"'), "page size"),
    (svg(SQUARE, 'viewBox="0 0 1000 10"'), "Crop it"),
    (svg(""), "blank"),
    (svg(square('x="20"')), "blank"),
    (svg('<ellipse cx="5" cy="5" rx="5" ry=".0001"/>'), "blank"),
    (svg('<line x2="9" y2="9"/>'), "blank"),
    (svg(square('fill="#fff"')), "blank"),
    (svg(square('opacity="0"')), "blank"),
    (svg('<clipPath id="c"><circle cx="8" r="1"/></clipPath>' + square('clip-path="url(#c)"')), "blank"),
    (svg('<g id="a"><use href="#a"/></g>'), "too many"),
    (svg('<clipPath id="c" clip-path="url(#c)"/>' + square('clip-path="url(#c)"')), "too many"),
    (svg('<linearGradient id="g" href="#g"/>' + square('fill="url(#g)"')), "too many"),
    (svg(f'<g id="n0"/>{DOUBLING}'), "too many"),
    (svg("<g>" * 60 + SQUARE + "</g>" * 60), "too many"),
    (svg(f'<path d="M0 0{"h1" * 510_000}"/>'), "too many"),
    (svg(SQUARE * 5001), "too many"),
    (svg(SQUARE + " " * 4_000_000), "too large"),
]


@pytest.mark.parametrize(("text", "words"), REFUSED, ids=[words for _, words in REFUSED])
def test_a_refusal_names_the_file_and_the_cause(read, text, words):
    with pytest.raises(FileError, match=f"fox.png: .*{words}"):
        read(text)


SAMPLE = svg(f'<style>.a{{fill:url(#g)}}</style><linearGradient id="g">{FADE}</linearGradient>' + square('class="a"'))


@given(st.integers(0, len(SAMPLE)), st.integers(0, 8), st.binary(max_size=8) | st.text(max_size=8).map(str.encode))
def test_any_bytes_give_a_picture_or_our_error(read, place, cut, noise):
    with suppress(FileError):
        assert max(read(SAMPLE.encode()[:place] + noise + SAMPLE.encode()[place + cut :]).size) == 100
