"""The guide for `--sides manual`, followed step by step at a model of every kind of printer."""

import re
from dataclasses import dataclass, field
from itertools import product

import numpy as np
import pytest

from support.readback import box_of, difference

MIXED = ",".join(["fox"] * 10 + ["treasure-2"] * 9 + ["aid", "owl"])


@dataclass
class Sheet:
    """It has sides 0 and 1 and ends 0 and 1. The pencil cross is on side 0, at end 0."""

    seen: int = 0
    leading: int = 0  # the end that points into the printer
    prints: dict = field(default_factory=dict)  # by side: the file, its page, and the end at the page's top


@dataclass(frozen=True)
class Printer:
    prints_the_seen_side: bool
    takes_the_top_sheet: bool
    prints_the_head_first: bool
    starts_with_the_last_page: bool
    stacks_print_up: bool
    stacks_end_for_end: bool

    def print(self, file, tray):
        """Stacks are listed from the top."""
        pages, out = list(range(1, file.pages + 1)), []
        for page in reversed(pages) if self.starts_with_the_last_page else pages:
            sheet = tray.pop(0 if self.takes_the_top_sheet else -1)
            side = sheet.seen ^ (not self.prints_the_seen_side)
            assert side not in sheet.prints, "printed over"
            sheet.prints[side] = file, page, sheet.leading ^ (not self.prints_the_head_first)
            sheet.seen = side ^ (not self.stacks_print_up)
            sheet.leading ^= self.stacks_end_for_end
            out.insert(0, sheet)
        assert tray == []
        return out


PRINTERS = [Printer(*habits) for habits in product((True, False), repeat=6)]


def put_back(stack, is_right):
    """The one way to lay the stack in, turned as a whole, of which `is_right` approves."""
    ways = []
    for over, around in product((0, 1), repeat=2):
        turned = [Sheet(sheet.seen ^ over, sheet.leading ^ around, sheet.prints) for sheet in stack]
        ways.append(turned[::-1] if over else turned)
    (way,) = (way for way in ways if is_right(way[0]))
    return way


def ticks(sheet):
    """Whether the printed side is seen, and whether the top of the page goes in first."""
    ((side, (_, _, head)),) = sheet.prints.items()
    return side == sheet.seen, head == sheet.leading


def place_of(file, text):
    """Where the text quotes the file's title and gives its number."""
    title = re.escape(file.title().replace(" ", ""))
    return re.search(rf"[“„]{title}[”“][(（]\D*{file.role[0]}", text.replace(" ", "")).start()


def follow_the_guide(files, printer):
    """Each sheet's front and back. The files are those that the guide and the test's sheet name."""
    steps = files["guide"].text(files["guide"].pages)
    test, test_backs, fronts, *backs = sorted(
        (file for file in files.values() if file.role), key=lambda file: place_of(file, steps)
    )
    stack = put_back(printer.print(test, [Sheet(), Sheet()]), lambda sheet: (sheet.seen, sheet.leading) == (1, 0))
    ticked = ticks(stack[0])
    tested = [list(sheet.prints.values()) for sheet in printer.print(test_backs, stack)]
    ((_, (_, page, _)),) = (sides for sides in tested if re.search("Robin|罗宾", test.text(sides[0][1])))
    (letter,) = re.findall(r"^[AB]\b", test_backs.lines(page), re.MULTILINE)
    chosen = backs["AB".index(letter)]
    assert place_of(chosen, test_backs.text(page))
    stack = put_back(
        printer.print(fronts, [Sheet() for _ in range(fronts.pages)]), lambda sheet: ticks(sheet) == ticked
    )
    return [list(sheet.prints.values()) for sheet in printer.print(chosen, stack)]


@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("de", "a4"), ("zh", "a4")])
def test_every_printer_puts_each_back_behind_its_front_the_same_way_up(kit, lang, paper):
    files, used = kit(lang=lang, paper=paper, sides="manual", parts="guide,cards", reprint=MIXED), set()
    for printer in PRINTERS:
        for (fronts, front, head), (backs, back, head_behind) in follow_the_guide(files, printer):
            assert head == head_behind
            cards, behind = ([p for p in file.pieces if p["page"] == n] for file, n in ((fronts, front), (backs, back)))
            assert [card["id"] for card in cards] == [card["id"] for card in behind]
            mirrored = [fronts.size()[0] - card["x"] - card["width"] for card in behind]
            assert [card["x"] for card in cards] == pytest.approx(mirrored)
            used.add(backs.role)
    assert used == {"4-backs-a", "4-backs-b"}


def test_the_pages_are_those_of_the_duplex_edition_with_numbered_backs(kit):
    manual, duplex = kit(lang="en", sides="manual", parts="cards"), kit(lang="en", parts="cards")["cards"]
    grid = (10.5, 16.5, 189, 264)
    for sheet in range(1, 8):
        assert difference(manual["3-fronts"].image(sheet, 1, grid), duplex.image(2 * sheet - 1, 1, grid)) == 0
        for role, page in (("4-backs-a", sheet), ("4-backs-b", 8 - sheet)):
            assert difference(manual[role].image(page, 1, grid), duplex.image(2 * sheet, 1, grid)) == 0
            assert f"Back of: Robin Hound · Cards · sheet {sheet} of 7" in manual[role].text(page)


@pytest.mark.parametrize(("paper", "offset"), list(product(("a4", "letter"), (-4, 0, 4))))
def test_no_drift_carries_a_backs_number_onto_a_card(kit, paper, offset):
    options = {"paper": paper, "offset_x": offset, "offset_y": offset, "reprint": ",".join(["fox"] * 9)}
    backs = kit(sides="manual", **options)["4-backs-a"]
    plain = kit(**options)["cards"]
    x, y, *_ = box_of(backs.pieces[2])
    within_2_mm = (x - 2, y - 2, 193, 268)
    assert np.array_equal(backs.image(1, 4, within_2_mm), plain.image(2, 4, within_2_mm))
    assert "sheet 1 of 1" in backs.text(1)
