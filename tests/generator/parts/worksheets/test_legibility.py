"""What a six-year-old finds on a copy: the type and the pictures, at the size at which the PDF draws them."""

import io
import math
import re
from functools import cache
from typing import NamedTuple

import numpy as np
import pikepdf
import pytest

from robin_hound.generator.layout.page import Page
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.templates.graphics.geometry import Box
from robin_hound.templates.graphics.layers import Placed
from robin_hound.templates.graphics.pictures import Artwork
from robin_hound.templates.wording.languages import built_in_codes
from support.readback import POINTS_PER_MM, check_pdf, printed

KITS = [(lang, paper) for lang in built_in_codes() for paper in ("a4", "letter")]
ROBBERS = ("fox", "owl", "hare", "badger", "boar", "hedgehog")
DOGS = {"dog-1": "Dotty", "dog-2": "Frankie", "dog-3": "Coco"}
LONG_NAME = "Donaudampfschifffahrtsgesellschaftskapitänskater Kasimir von und zu Katzenstein"
NEW_ROBBERS = [f"cat{number}" for number in range(8)]
FULL_TABLE = f"""
format = 1
rules = ["castle"]
intro = "{"The count is asleep. " * 14}"
goal = "win"
[position]
face_up = ["fox", "owl"]
hands = {[[*NEW_ROBBERS, "hare", "boar", "badger"]] * 5}
dogs = [-1, 2, 3, 4, 5]
treasures = [{[1] * 7}, [9, 1], [1], [], []]
treasure_pile = [9]
may_refuse = true
duplicate_moves = true
"""
WHO_HAS_IT = """
format = 1
rules = ["keep"]
hidden = true
watch = ["give cat0 to 2", "keep cat7"]
ask = "holder"
robber = "cat0"
[position]
turn = 1
face_up = ["cat0", "cat7"]
hands = [["fox"], [], ["owl"]]
"""
REFUSING = """
format = 1
rules = ["pro-refuse"]
goal = "no-help"
[position]
face_up = ["boar", "owl"]
hands = [["boar+crest", "owl"], ["boar"], ["hare", "boar+crest"]]
may_refuse = true
duplicate_moves = true
"""
SCENARIOS = {"full-table": FULL_TABLE, "who": WHO_HAS_IT, "refusing": REFUSING}
EDITIONS = {
    "long-names": f"""
        [game]
        cast = ["fox", "owl", "cat", "badger", "boar", "hedgehog"]
        forest_tiles = 20
        winning_gold = 14
        [robbers.cat]
        name = "{LONG_NAME}"
        [robbers.boar]
        name = "{LONG_NAME[:-1]}"
    """,
    "small-rules": "[game]\nforest_tiles = 4\ngang_size = 3\nwinning_gold = 7\nwinning_treasures = 4",
    "pro-rules": 'scenarios = ["refusing.toml"]',
    "large-rules": f"""
        scenarios = ["full-table.toml", "who.toml"]
        [game]
        cast = {[*ROBBERS, *NEW_ROBBERS]}
        forest_tiles = 40
        gang_size = 12
        plain_copies = 6
        winning_gold = 16
        winning_treasures = 9
        [treasures]
        1 = 30
        9 = 30
    """
    + "".join(f'[robbers.{robber}]\nname = "{LONG_NAME[:-1]}{robber[-1]}"\n' for robber in NEW_ROBBERS),
}
# The picture, then the answers, in the order of reading. Worked out from the lessons' files.
SHOWN = {
    1: ("Dotty fox owl", "fox | hare"),
    2: ("Dotty fox", "boar | owl crest"),
    3: ("Dotty boar crest Frankie owl", "icon-discard | Dotty | Frankie"),
    4: ("Dotty fox owl crest hare badger", "boar | owl"),
    5: ("Dotty badger Frankie fox hare", ""),
    6: ("Dotty fox Frankie fox owl", ""),
    7: ("Frankie owl hare Coco owl boar", "owl crest Frankie | owl crest Coco | hare crest Frankie | hare crest Coco"),
    8: ("Dotty owl Frankie fox badger Dotty icon-castle", "Frankie | Dotty Frankie | Dotty"),
    9: ("Dotty hare Frankie fox boar badger Dotty icon-castle", ""),
    10: ("hedgehog crest Dotty Frankie fox owl hare boar Dotty icon-castle", "Dotty | Frankie | Dotty Frankie"),
    11: ("Dotty chest Frankie owl badger Dotty icon-castle", "owl crest Frankie | hare Frankie"),
    12: (f"boar Dotty {'bag ' * 9}Frankie fox hare Dotty icon-castle", "Dotty | Frankie | Dotty Frankie"),
    13: (
        "badger crest Dotty chest Frankie fox owl hare boar chest Dotty icon-castle",
        "Frankie | Dotty Frankie | Dotty",
    ),
}
RIGHT_PICTURES = {1: "hare", 2: "boar", 4: "boar", 7: "hare crest Coco", 11: "hare Frankie"}


class Drawn(NamedTuple):
    kind: str  # "type", "line" or "picture"
    box: Box  # in millimetres from the page's bottom left
    size: float = 0  # of type, in points
    parts: tuple[bytes, ...] = ()  # of a picture, the content of each form in it


def matrix(operands):
    a, b, c, d, e, f = map(float, operands)
    return np.array([[a, b, 0], [c, d, 0], [e, f, 1]])


def box_round(points, transform):
    (a, b, _), (c, d, _), (e, f, _) = (transform / POINTS_PER_MM).tolist()
    return Box.holding((a * float(x) + c * float(y) + e, b * float(x) + d * float(y) + f) for x, y in points)


def drawn(content, transform=None):
    """All type, however deep in forms, and the lines and pictures of this content itself."""
    transform, saved, path, size, text = np.eye(3) if transform is None else transform, [], [], 0, np.eye(3)
    for operands, operator in pikepdf.parse_content_stream(content, "q Q cm Tf Tm Tj TJ Do m l S n f f* B B*"):
        match str(operator):
            case "q":
                saved.append(transform)
            case "Q":
                transform = saved.pop()
            case "cm":
                transform = matrix(operands) @ transform
            case "Tf":
                size = float(operands[1])
            case "Tm":
                text = matrix(operands)
            case "Tj" | "TJ":
                placed = text @ transform
                yield Drawn("type", box_round([(0, 0)], placed), size * math.hypot(*placed[1, :2]))
            case "Do":
                form = content.Resources.XObject[operands[0]]
                stream = form.read_bytes()
                inside = list(drawn(form, transform)) if b"BT" in stream or b"Do" in stream else []
                yield from (each for each in inside if each.kind == "type")
                parts = (stream, *(part for each in inside for part in each.parts))
                left, bottom, right, top = form.BBox
                yield Drawn("picture", box_round([(left, bottom), (right, top)], transform), parts=parts)
            case "m" | "l":
                path.append(operands)
            case _:
                if path and isinstance(content, pikepdf.Page):
                    yield Drawn("line", box_round(path, transform))
                path = []


@cache
def pages_of(data):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        return [list(drawn(page)) for page in pdf.pages]


def holds(outer, inner):
    return outer.x <= inner.x and inner.right <= outer.right and outer.y <= inner.y and inner.bottom <= outer.bottom


def frames(page):
    """What is in each puzzle's frame, from the top down."""
    boxes = [each.box for each in page if each.kind == "line" and each.box.height > 20]
    wide = [box for box in boxes if box.width > max(180, *(other.width - 0.1 for other in boxes))]
    return [[each for each in page if holds(box, each.box)] for box in sorted(wide, key=lambda box: -box.y)]


def puzzles(file):
    return [frame for page in pages_of(file.data) for frame in frames(page)]


def pictures(frame):
    return [each for each in frame if each.kind == "picture"]


def smallest_type(files):
    return min(each.size for file in files.values() for page in pages_of(file.data) for each in page if each.size)


@cache
def known_pictures():
    """Our pictures' names, by what a PDF stores for them."""
    named = {robber: (f"robber-{robber}", "figure") for robber in ROBBERS}
    named |= {name: (name, None) for name in ("crest", "bag", "icon-castle", "icon-discard")}
    named |= {name: (picture, None) for picture, name in DOGS.items()} | {"chest": ("back-treasure", "chest")}
    known = {}
    for name, (picture, part) in named.items():
        marks = tuple(Placed(Artwork(picture, part=part, small=small), Box(0, 0, 99, 99)) for small in (False, True))
        with pikepdf.open(io.BytesIO(pdf_bytes([Page(99, 99, marks)], "", "en", "outline"))) as pdf:
            known |= {form.read_bytes(): name for form in pdf.pages[0].Resources.XObject.values()}
    return known


def names_in(picture):
    return " ".join(known_pictures()[part] for part in picture.parts if part in known_pictures())


def tick_boxes(frame):
    boxes = (each.box for each in frame if each.kind == "line")
    _round_the_number, *squares = (box for box in boxes if math.isclose(box.width, box.height, abs_tol=0.01))
    return squares


def beside_tick_boxes(frame):
    """For each box, the nearest picture at its right."""
    found = []
    for box in tick_boxes(frame):
        level = [each for each in pictures(frame) if each.box.y < box.centre[1] < each.box.bottom]
        found += sorted((each for each in level if each.box.x > box.right), key=lambda each: each.box.x)[:1]
    return found


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    @cache
    def print_edition(name, lang, paper):
        folder = tmp_path_factory.mktemp(name)
        for file, text in {"game": f"format = 1\n{EDITIONS[name]}", **SCENARIOS}.items():
            (folder / f"{file}.toml").write_text(text, encoding="utf-8")
        return printed(folder, parts="worksheets", lang=lang, paper=paper, spec=folder / "game.toml")

    return print_edition


@pytest.mark.parametrize(("lang", "paper"), KITS)
def test_no_type_is_under_10_points(kit, lang, paper):
    assert smallest_type(kit(parts="worksheets", lang=lang, paper=paper)) >= 9.999


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter"), ("zh", "letter")])
@pytest.mark.parametrize("name", EDITIONS)
def test_another_edition_gets_more_pages_rather_than_smaller_type(edition, name, lang, paper):
    assert smallest_type(edition(name, lang, paper)) >= 9.999
    file = edition(name, lang, paper)["worksheets"]
    check_pdf(file, lang, pages=[1])
    for number, page in enumerate(pages_of(file.data), 1):
        _, *below_the_header = pictures(page)
        framed = [each for frame in frames(page) for each in frame]
        assert all(each in framed for each in below_the_header), number


@pytest.mark.parametrize(("lang", "paper"), KITS)
def test_a_puzzle_has_a_few_large_pictures(kit, lang, paper):
    found = puzzles(kit(parts="worksheets", lang=lang, paper=paper)["worksheets"])
    assert len(found) == len(SHOWN)
    for number, frame in enumerate(found, 1):
        answers = beside_tick_boxes(frame)
        assert len(pictures(frame)) - len(answers) <= 12, number
        assert all(each.box.height >= 13 and each.box.width >= 10 for each in pictures(frame)), number
        cards = [each for each in pictures(frame) if {*ROBBERS, "bag"} & {*names_in(each).split()}]
        assert min(card.box.width for card in cards) >= 20, number
        assert min(box.width for box in tick_boxes(frame)) > 9.9, number


def test_a_puzzle_shows_what_its_answer_depends_on_and_no_more(kit):
    found = puzzles(kit(parts="worksheets", lang="en", paper="a4")["worksheets"])
    assert len(found) == len(SHOWN)
    for frame, (number, (picture, choices)) in zip(found, SHOWN.items(), strict=True):
        answers = beside_tick_boxes(frame)
        # The chest beside the question is a sign, and less tall than any card.
        table = [each for each in pictures(frame) if each not in answers and each.box.height > 16]
        assert " ".join(filter(None, map(names_in, table))) == picture, number
        assert " | ".join(filter(None, map(names_in, answers))) == choices, number


def test_the_keys_letter_stands_at_the_right_card(kit):
    file, key, *_ = kit(parts="worksheets", lang="en", paper="a4").values()
    letters = dict(re.findall(r"\b(\d+) ([A-F]): ", key.text()))
    for number, right in RIGHT_PICTURES.items():
        answers = dict(zip("ABCD", map(names_in, beside_tick_boxes(puzzles(file)[number - 1])), strict=False))
        assert answers.get(letters[str(number)]) == right, number


def test_a_puzzle_about_refusing_shows_the_hands_that_might_claim(edition):
    shown = " ".join(map(names_in, pictures(puzzles(edition("pro-rules", "en", "a4")["worksheets"])[len(SHOWN)])))
    assert "Frankie boar Coco hare boar crest" in shown
