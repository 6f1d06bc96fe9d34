"""The short game's board, which is not cut and has all the rules on it."""

from .....templates.edition.short_game import short_rules
from .....templates.faces.pieces import Faces
from .....templates.graphics.geometry import Box, turned
from .....templates.graphics.layers import Face, Inset, Label, Layer, Line, icon
from .....templates.graphics.pictures import DARK
from .....templates.wording.messages import Span
from ....job import Job
from ....layout.flow import Block, Setter, beside, picture, room_left, stack, text_area
from .. import simple_faces
from ..figures import bold_outline

_RING = 150.0  # across
_SMALLEST_RING = 110.0
_TILE_DEPTH = 36.0
_TYPE = 12
_SIGN = 11.0
_GUTTER = 5.0
_LETTER_BOX = 11.0


def board(job: Job) -> list[Block]:
    setter = Setter(job.messages, _TYPE, text_area(job.paper).width)
    top = stack([_heading(setter), setter.paragraph(_say(job.faces, "setup"))])
    rules = rules_in_brief(job.faces, setter)
    across = min(_RING, max(_SMALLEST_RING, room_left([top, rules], job.paper)))
    return [top, picture(_ring(job.faces), setter.width, across), rules]


def rules_in_brief(faces: Faces, setter: Setter) -> Block:
    """A turn in two columns, each rule beside its sign."""
    rules = faces.spec.rules
    signs = {
        "take": simple_faces.icon("icon-point"),
        "keep": simple_faces.icon("icon-keep"),
        "crest": simple_faces.icon("crest"),
        "give_new": simple_faces.icon("icon-give"),
        "give_duplicate": simple_faces.icon("icon-discard"),
        "castle": simple_faces.castle(faces),
        "gang": simple_faces.chest(),
        "win": simple_faces.icon("icon-winner"),
    }
    if not rules.crest_copies:
        del signs["crest"]
    if not rules.plain_copies:
        del signs["keep"]
    column = (setter.width - _GUTTER) / 2
    words = setter.narrowed(column - _SIGN - 2.5)
    entries = [
        beside([(0, picture(sign, _SIGN, _SIGN)), (_SIGN + 2.5, words.paragraph(_say(faces, key)))])
        for key, sign in signs.items()
    ]
    half = len(entries) // 2
    return beside([(0, stack(entries[:half], 2.5)), (column + _GUTTER, stack(entries[half:], 2.5))], centred=False)


def _say(faces: Faces, key: str) -> tuple[Span, ...]:
    rules, messages = short_rules(faces.spec.rules), faces.messages
    treasures = messages.text("count.treasures", count=rules.winning_treasures)
    values = {"treasures": treasures, "gang": rules.gang_size, "face_up": rules.face_up_cards}
    return messages.spans(f"worksheets.board.{key}", **values)


def _heading(setter: Setter) -> Block:
    """With a box for the group's letter, by which the children find their table in the tournament."""
    text = setter.messages.text
    box = Box(setter.width - _LETTER_BOX, 0, _LETTER_BOX, _LETTER_BOX)
    label = Label(text("worksheets.board.table"), Box(box.x - 26, 0, 24, box.height), 12, align="right")
    title = setter.narrowed(label.box.x).heading(text("worksheets.short.title"), "icon-castle")
    return beside([(0, title), (0, Block(box.height, (label, bold_outline(box, 1.5, 0.5))))])


def _ring(faces: Faces) -> Face:
    """Plain fields, with the castle at the top and a paw on each of the others that points the way."""
    lap, radius = faces.spec.rules.lap, _RING / 2
    centre, step = (radius, radius), 360 / lap
    outer, inner = (
        [turned((radius, top), (tile + 0.5) * step, centre) for tile in range(lap + 1)] for top in (0.5, _TILE_DEPTH)
    )
    size = min(_TILE_DEPTH - 8, 5.4 * (radius - _TILE_DEPTH * 0.6) / lap)
    middle = (radius, _TILE_DEPTH * 0.6)
    layers: list[Layer] = [
        Line(line, DARK, 0.6) for line in (tuple(outer), tuple(inner), *zip(outer, inner, strict=True))
    ]
    layers.append(Inset(simple_faces.castle(faces), Box.around(middle, size, size)))
    layers += [icon("icon-paw", turned(middle, tile * step, centre), size / 3, tile * step) for tile in range(1, lap)]
    layers.append(icon("robin", centre, 62))
    layers += [icon("icon-arrow", turned((radius, _TILE_DEPTH + 10), turn, centre), 9, turn) for turn in (60, 300)]
    return Face("class-ring", "diagram", _RING, _RING, tuple(layers))
