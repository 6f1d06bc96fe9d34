"""The pages that the children get: a name line and one or two puzzles, drawn as large as the paper allows."""

from collections.abc import Sequence

from ....engine.scenarios.scenario import LEARNER
from ....templates.faces.pieces import Faces
from ....templates.graphics.layers import Line
from ....templates.graphics.pictures import DARK
from ...layout.flow import Block, Setter, beside, stack, text_area
from ...layout.paper import Paper
from ...layout.text import Style
from .figures import lettering, shown
from .puzzle_frame import CARD_HEIGHTS, FrameRows, PuzzleFrame
from .puzzles import Sheet
from .simple_faces import dog

_MOST_PUZZLES_ON_A_PAGE = 2
_TITLE_SIZE = 22
_BODY_SIZE = 12
_NAME_LINE = 80.0
_DOG_HEIGHT = 19.0
_GAP = 3.0
_SLACK = 0.01  # or a rounding error would have a full page shrunk


def puzzle_pages(sheet: Sheet, faces: Faces, paper: Paper) -> list[tuple[Sheet, Block]]:
    """Each page, with the puzzles that are on it."""
    area = text_area(paper)
    setter = Setter(faces.messages, _BODY_SIZE, area.width)
    waiting = [PuzzleFrame(faces, puzzle, setter) for puzzle in sheet.puzzles]
    pages = []
    while waiting:
        for count in range(min(_MOST_PUZZLES_ON_A_PAGE, len(waiting)), 0, -1):
            frames = waiting[:count]
            part = Sheet(sheet.title, tuple(frame.puzzle for frame in frames))
            header = _header(part, faces, setter)
            room = area.height - header.height - _GAP * count - _SLACK
            if fitting := _largest(frames, room):
                break
        if fitting:
            spare = (room - sum(rows.height for rows in fitting)) / count
            bodies = [[rows.framed(area.width, spare) for rows in fitting]]
        else:
            bodies = [[rows.framed(area.width)] for rows in frames[0].continued(room)]
        pages += [(part, stack([header, *body], _GAP)) for body in bodies]
        waiting = waiting[count:]
    return pages


def _largest(frames: Sequence[PuzzleFrame], room: float) -> list[FrameRows] | None:
    """The puzzles grow in turn, for as long as they fit together."""
    best = [frame.smallest for frame in frames]
    if sum(rows.height for rows in best) > room:
        return None
    for card_height in CARD_HEIGHTS[1:]:
        for place, frame in enumerate(frames):
            larger = frame.enlarged(card_height, alone=len(frames) == 1)
            if larger and sum(rows.height for rows in best) - best[place].height + larger.height <= room:
                best[place] = larger
    return best


def _header(sheet: Sheet, faces: Faces, setter: Setter) -> Block:
    messages, narrator = setter.messages, sheet.puzzles[0].task.narrator
    you = shown(dog(faces, LEARNER), _DOG_HEIGHT)
    indent = you.width + 3
    title = setter.narrowed(setter.width - indent - _NAME_LINE - 3).styled(sheet.title, Style(_TITLE_SIZE, True))
    label = lettering(messages.text("worksheets.name"), messages.code)
    name = (label.block.at(0, 3.5), Line(((label.width + 2, 8), (_NAME_LINE, 8)), DARK, 0.3))
    told = [messages.text("worksheets.how", dog=messages.dog_name(LEARNER))]
    if any(puzzle.is_about_a_gang for puzzle in sheet.puzzles):
        told.append(messages.text("worksheets.gang", gang=narrator.numbers["gang"]))
    if any(puzzle.is_about_winning for puzzle in sheet.puzzles):
        told.append(messages.text("worksheets.winning", **narrator.numbers))
    top = beside([(0, title), (setter.width - indent - _NAME_LINE, Block(max(9, label.height + 3.5), name))])
    words = stack([top, setter.narrowed(setter.width - indent).paragraph(narrator.joined(told))], 0.8)
    return beside([(0, you.block), (indent, words)])
