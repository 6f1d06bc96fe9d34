"""How a class is shared out among tables."""

import math
from itertools import groupby

from ....engine import Rules
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Label, Line
from ....templates.wording.messages import number_range
from ...layout.flow import Block, Setter
from ...layout.page import Mark

CLASS_SIZES = range(8, 33)
USUAL_CLASS_SIZE = 30
_BEST_GROUP = 4  # five wait too long for their turn
_ROW = 6.0
_FIRST_COLUMN = 22.0
_NARROWEST_COLUMN = 11.5


def class_sets(rules: Rules) -> int:
    """How many of the full game a usual class needs."""
    return math.ceil(USUAL_CLASS_SIZE / rules.max_players)


def usual_group(rules: Rules) -> int:
    return min(max(_BEST_GROUP, rules.min_players), rules.max_players)


def group_sizes(children: int, rules: Rules) -> list[int]:
    """As even as can be, the larger ones first. None has too few players, even if some must then share a dog."""
    groups = min(math.ceil(children / usual_group(rules)), children // rules.min_players)
    size, larger = divmod(children, groups)
    return [size + 1] * larger + [size] * (groups - larger)


def some_share_a_dog(rules: Rules) -> bool:
    return any(group_sizes(children, rules)[0] > rules.max_players for children in CLASS_SIZES)


def groups_table(setter: Setter, rules: Rules) -> Block:
    """For each size of class, the number of groups."""
    text = setter.messages.text
    columns = []
    for groups, run in groupby(CLASS_SIZES, lambda children: len(group_sizes(children, rules))):
        sizes = list(run)
        columns.append((number_range(sizes[0], sizes[-1]), str(groups)))
    width = (setter.width - _FIRST_COLUMN) / len(columns)
    marks: list[Mark] = [Line(((0, y), (setter.width, y))) for y in (0, _ROW, 2 * _ROW)]
    for row, key in enumerate(("children", "groups")):
        heading = Box(0, row * _ROW, _FIRST_COLUMN, _ROW)
        marks.append(Label(text(f"worksheets.groups.{key}"), heading, 10, align="left"))
        for number, column in enumerate(columns):
            cell = Box(_FIRST_COLUMN + number * width, row * _ROW, width, _ROW)
            marks += [Label(column[row], cell, 10, bold=bool(row)), Line(((cell.x, cell.y), (cell.x, cell.bottom)))]
    if width < _NARROWEST_COLUMN:
        return setter.paragraph(" · ".join(text("worksheets.groups.entry", children=a, groups=b) for a, b in columns))
    return Block(2 * _ROW, tuple(marks))
