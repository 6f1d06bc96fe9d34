"""Tallies: first of a game that the computer played, then of the children's own."""

from collections import Counter
from collections.abc import Sequence

from .....templates.graphics.geometry import Box
from .....templates.graphics.layers import Line
from ....layout.flow import sentences
from ....layout.page import Mark
from ...worksheets.figures import Figure, bold_outline, lettering, one_below_another, side_by_side
from . import tallies
from .pictures import figure, footprints, grid, ink_blot, numeral, ring, sign, strokes
from .sheet import Author, Explanation, Sheet, Task

_SIGNS = {"keep": "icon-keep", "gift": "icon-paw", "duplicate": "icon-discard"}
_LABELS = 24.0  # the width of a table's first column
_RING = 56.0
_NOTHING = figure(0, 0)


def tally_sheets(author: Author) -> list[Sheet]:
    return [_turns(author), _steps(author), _blot(author)]


def _table(rows: Sequence[Sequence[Figure]], widths: Sequence[float], heights: Sequence[float]) -> Figure:
    """Each figure in the middle of its cell."""
    whole = Box(0, 0, sum(widths), sum(heights))
    lefts = [sum(widths[:column]) for column in range(len(widths))]
    tops = [sum(heights[:row]) for row in range(len(heights))]
    marks: list[Mark] = [bold_outline(whole, 1.5, 0.5)]
    marks += [Line(((x, 0), (x, whole.height)), width=0.35) for x in lefts[1:]]
    marks += [Line(((0, y), (whole.width, y)), width=0.35) for y in tops[1:]]
    for row, y, height in zip(rows, tops, heights, strict=True):
        for cell, x, width in zip(row, lefts, widths, strict=True):
            marks.append(cell.block.at(x + (width - cell.width) / 2, y + (height - cell.height) / 2))
    return figure(whole.width, whole.height, *marks)


def _strokes_within(count: int, width: float, height: float) -> Figure:
    return strokes(count, min(height, height * (width - 2) / strokes(count, height).width))


def _steps_table(author: Author, cells: Sequence[Figure], width: float, heights: Sequence[float]) -> Figure:
    """A column for each length of a move, and below the strokes a row for their number if `heights` has one."""
    gang = author.rules.gang_size
    labels = [author.words(author.text(f"tally.{row}"), 20, 11) for row in ("steps", "strokes", "number")]
    rows = [[numeral(steps, 16) for steps in range(1, gang + 1)], cells, [_NOTHING] * gang]
    labelled = [[label, *row] for label, row in zip(labels, rows, strict=True)][: len(heights)]
    return _table(labelled, [_LABELS, *[(width - _LABELS) / gang] * gang], heights)


def _steps_tallied(author: Author, moves: Sequence[int], width: float, height: float) -> list[Figure]:
    gang = author.rules.gang_size
    return [_strokes_within(moves.count(steps), (width - _LABELS) / gang, height) for steps in range(1, gang + 1)]


def _turns(author: Author) -> Sheet:
    turns = tallies.turns(author.rules)
    counts = Counter(turns)
    names = {kind: author.text(f"tally.{kind}") for kind in tallies.TURN_KINDS}
    rows = [
        [side_by_side([sign(_SIGNS[kind], 11), author.words(name, 44)], 3), _NOTHING, _NOTHING]
        for kind, name in names.items()
    ]
    heads = [lettering(author.text(f"tally.{head}"), author.job.messages.code) for head in ("strokes", "number")]
    table = _table([[_NOTHING, *heads], *rows], [64, author.width - 92, 28], [7, 16, 16, 16])
    signs = grid([sign(_SIGNS[kind], 15) for kind in turns], author.width, 3.3, 3)
    solved = [
        side_by_side([sign(_SIGNS[kind], 8), strokes(counts[kind], 6), numeral(counts[kind], 14)], 3) for kind in names
    ]
    most = max(counts.values())
    commonest = author.listed([name for kind, name in names.items() if counts[kind] == most])
    tasks = [
        Task(
            author.say("tally.turns"),
            one_below_another([signs, table], 3),
            author.say("tally.in_all", total=len(turns)),
            grid(solved, author.key_width),
        ),
        Task(author.say("tally.own_turns"), table, author.say("tally.differs")),
        Task(author.say("tally.commonest"), None, author.say("tally.most_often", what=commonest)),
    ]
    return Sheet(
        "tally",
        1,
        author.say("tally.intro"),
        tasks,
        Explanation(3, author.say("tally.said_1", most=most)),
        _five(),
    )


def _five() -> Figure:
    return side_by_side([strokes(5, 10), numeral("= 5", 18)])


def _steps(author: Author) -> Sheet:
    moves, width = tallies.steps_walked(author.rules), author.width
    counts, empty = Counter(moves), [_NOTHING] * author.rules.gang_size
    most = max(counts.values())
    commonest = author.listed([steps for steps in sorted(counts) if counts[steps] == most])
    table = _steps_table(author, empty, width, [8, 18, 12])
    numbers = grid([footprints(steps) for steps in moves], width, 3, 2)
    in_order = author.listed([counts[steps] for steps in range(1, author.rules.gang_size + 1)])
    tasks = [
        Task(
            author.say("tally.moves"),
            one_below_another([numbers, table], 3),
            sentences(author.say("answers", answers=in_order), author.say("tally.in_all", total=len(moves))),
            _steps_table(author, _steps_tallied(author, moves, author.key_width, 6), author.key_width, [8, 10]),
        ),
        Task(author.say("tally.own_moves"), table, author.say("tally.differs")),
        Task(author.say("tally.compare"), None, author.say("tally.most_steps", steps=commonest), is_written=True),
    ]
    said = Explanation(3, author.say("tally.said_2", steps=commonest, most=most))
    return Sheet("tally", 2, author.say("tally.intro"), tasks, said, _five())


def _blot(author: Author) -> Sheet:
    blot, width, gang = tallies.blot(author.rules), author.width, author.rules.gang_size
    beside_it = [ring(author.job.faces, _RING, blot.tile)] if author.rules.lap <= 12 and gang <= 6 else []
    room = width - _RING - 3 if beside_it else width
    cells = _steps_tallied(author, blot.moves, room, 10)
    cells[blot.hidden - 1] = ink_blot(min(18, (room - _LABELS) / gang))
    total, hidden = sum(blot.moves), blot.moves.count(blot.hidden)
    numbers = {"total": total, "seen": blot.steps_seen, "rest": total - blot.steps_seen}
    distance = author.counted("steps", blot.tile)
    if blot.laps:
        distance = author.text("tally.laps", count=blot.laps, steps=distance)
    riddle = Task(
        author.say("tally.blot", distance=distance),
        side_by_side([*beside_it, _steps_table(author, cells, room, [9, 22])], 3),
        author.say("tally.hidden", count=hidden),
        _steps_table(author, _steps_tallied(author, blot.moves, author.key_width, 6), author.key_width, [8, 10]),
        is_written=True,
    )
    tasks = [
        riddle,
        Task(
            author.say("tally.own_dog"),
            _steps_table(author, [_NOTHING] * gang, width, [9, 20]),
            author.say("tally.differs"),
        ),
        Task(author.say("tally.check"), None, author.say("tally.checked"), is_written=True),
    ]
    said = Explanation(1, author.say("tally.said_3", **numbers, sum=" + ".join([str(blot.hidden)] * hidden)))
    return Sheet("tally", 3, sentences(author.say("tally.intro"), author.say("tally.lap")), tasks, said, _five())
