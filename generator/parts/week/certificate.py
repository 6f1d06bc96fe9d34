"""The certificate that every child gets, with a place for their own robber."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, pairwise

from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Label, Layer, Line, Placed, icon
from ....templates.graphics.pictures import Artwork
from ...job import Job
from ...layout.flow import Block, text_area
from ..worksheets import simple_faces
from ..worksheets.figures import bold_outline

_BORDER = 11.0
_DESIGNED_HEIGHT = 252.0  # on a taller page the rows move apart
_BAND = (-26, 26, -48, 48, -68, 68)  # where the robbers stand, from Robin


def certificate(job: Job) -> list[Block]:
    area, say = text_area(job.paper), job.messages.text
    page = Box(0, 0, area.width, area.height - 0.01)
    middle, wide = page.centre[0], page.width - 2 * _BORDER - 14

    def row(y: float, width: float, height: float, right: float = 0) -> Box:
        return Box.around((middle + right, y * page.height / _DESIGNED_HEIGHT), width, height)

    portrait, number, chest = row(182, 58, 52, -40), row(183, 30, 22, 17), row(183, 34, 27, 53)
    layers = [
        *_border(job.faces, page),
        Label(say("week.certificate.title"), row(30, wide, 24), 52),
        Label(say("week.certificate.occasion", game=say("game.title")), row(46, wide, 10), 15, bold=False),
        *_band(job.faces, row(80, wide, 52)),
        *_line_with_caption(row(126, wide - 16, 6), say("week.certificate.name")),
        Label(say("week.certificate.praise"), row(141, wide, 20), 16),
        bold_outline(portrait, 6, 0.6),
        Label(say("week.certificate.robber"), Box(portrait.x, portrait.bottom - 8, portrait.width, 7), 11, bold=False),
        Label(say("week.certificate.treasures"), row(161, 72, 14, 36), 13, bold=False),
        bold_outline(number, 2, 0.6),
        Inset(simple_faces.chest(), chest),
        Label(say("week.certificate.thanks"), row(203, 76, 10, 36), 13),
        *_line_with_caption(row(229, 58, 6, -40), say("week.certificate.date")),
        *_line_with_caption(row(229, 68, 6, 36), say("week.certificate.teacher")),
    ]
    return [Block(page.height, tuple(layers))]


def _border(faces: Faces, page: Box) -> Iterator[Layer]:
    """Two frames, and between them a trail of paws and the robbers' shapes, with a bag of gold in each corner."""
    yield bold_outline(page.inset(0.5), 6, 1)
    yield bold_outline(page.inset(_BORDER), 2, 0.4)
    shapes = cycle(faces.spec.robbers[robber].shape for robber in faces.spec.rules.cast)
    corners = page.inset(_BORDER / 2 + 0.3).corners
    for side, ((x, y), (to_x, to_y)) in enumerate(pairwise([*corners, corners[0]])):
        yield Placed(Artwork("bag", small=True), Box.around((x, y), 8, 8))
        steps = 2 * round(abs(to_x - x + to_y - y) / 22)
        for step in range(1, steps):
            centre = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            if step % 2:
                yield icon("icon-paw", centre, 5, 90 * side)
            else:
                yield Placed(Artwork(f"shape-{next(shapes)}", small=True), Box.around(centre, 6.5, 6.5))


def _band(faces: Faces, box: Box) -> Iterator[Layer]:
    """Robin among the robbers. A drawing is not cut out, so it comes on its card."""
    for robber, right in reversed(list(zip(faces.stars(), _BAND, strict=False))):
        portrait = faces.portrait(robber)
        centre = box.centre[0] + right * 0.92, box.bottom - 17
        if isinstance(portrait, Artwork) and portrait.part:
            yield Placed(replace(portrait, small=True), Box.around(centre, 30, 42))
        else:
            yield Inset(simple_faces.robber_card(faces, faces.sample(robber)), Box.around(centre, 17.5, 24.5))
    yield Placed(Artwork("robin", small=True), Box.around(box.centre, 40, box.height))


def _line_with_caption(caption: Box, words: str) -> tuple[Line, Label]:
    return Line(((caption.x, caption.y), (caption.right, caption.y)), width=0.35), Label(words, caption, 11, bold=False)
