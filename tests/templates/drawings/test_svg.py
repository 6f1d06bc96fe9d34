import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robin_hound.templates import FileError
from robin_hound.templates.drawings.reader import read_drawing

SQUARE = '<rect width="5" height="5"/>'
FADE = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'


def svg(body, size='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}>{body}</svg>'


def square(attributes):
    return f'<rect width="5" height="5" {attributes}/>'


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("svg") / "fox.png"

    def read(text, notices=None):
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return read_drawing(path, [] if notices is None else notices)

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
    ],
)
def test_styles_cascade_as_in_a_browser(read, sheet, attributes, fill):
    drawing = read(svg(f"<style>{sheet}</style>{square(attributes)}"))
    assert re.findall('fill="(.*?)"', drawing.data.decode()) == [fill]


def test_the_page_gives_the_proportions(read):
    drawing = read(svg(SQUARE, 'width="4in" height="50.8mm"'))
    assert drawing.width / drawing.height == 2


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
    (svg('<image href="other.png"/>'), "<image>"),
    (svg("<foreignObject/>"), "<foreignObject>"),
    (svg("<text><tspan>Mia</tspan></text>"), "Object to Path"),
    (svg(square('style="filter:url(#blur)"')), "“filter”"),
    (svg(square('mask="url(#m)"')), "“mask”"),
    (svg(square('style="mix-blend-mode:multiply"')), "mix-blend-mode"),
    (svg(square('marker-end="url(#arrow)"')), "“marker”"),
    (svg('<pattern id="p"/>' + square('fill="url(#p)"')), "<pattern>"),
    (svg("<style>rect:first-child{fill:red}</style>" + SQUARE), "first-child"),
    (svg(square('fill="blurple"')), "blurple"),
    (svg('<path d="M0 0L5"/>'), "L5"),
    (svg('<path d="M0 0L1e999 5 0 5"/>'), "1e999"),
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
    (svg(f'<path d="M0 0{"h1" * 71_000}"/>'), "too many"),
    (svg(SQUARE + " " * 4_000_000), "too large"),
]


@pytest.mark.parametrize(("text", "words"), REFUSED, ids=[words for _, words in REFUSED])
def test_a_refusal_names_the_file_and_the_cause(read, text, words):
    with pytest.raises(FileError, match=f"fox.png: .*{words}"):
        read(text)


@pytest.mark.parametrize(
    ("body", "messages"),
    [
        (f'<g opacity=".5">{SQUARE}</g>', []),
        (f'<g opacity=".5">{SQUARE * 2}</g>', ["picture.svg_group_opacity"]),
        (f'<radialGradient id="g">{FADE}</radialGradient>' + square('fill="url(#g)"'), []),
        (f'<radialGradient id="g" fx="0">{FADE}</radialGradient>' + square('fill="url(#g)"'), ["picture.svg_gradient"]),
        (f'<linearGradient id="g">{FADE}</linearGradient>' + square('stroke="url(#g)"'), ["picture.svg_gradient"]),
    ],
)
def test_what_is_simplified_is_told(read, body, messages):
    notices = []
    read(svg(body), notices)
    assert [notice.message for notice in notices] == messages


SAMPLE = svg(f'<style>.a{{fill:url(#g)}}</style><linearGradient id="g">{FADE}</linearGradient>' + square('class="a"'))


@given(st.integers(0, len(SAMPLE)), st.integers(0, 8), st.binary(max_size=8) | st.text(max_size=8).map(str.encode))
def test_any_bytes_give_a_picture_or_our_error(read, place, cut, noise):
    with suppress(FileError):
        assert b"<path" in read(SAMPLE.encode()[:place] + noise + SAMPLE.encode()[place + cut :]).data
