"""The part `box`: a tuck box for the cards, and an envelope for the tiles and dogs."""

from collections.abc import Callable

from ...templates.faces.pieces import FOLD_DASH, Faces, dog_picture, fan
from ...templates.faces.ring import TILE_DEPTH
from ...templates.files.faults import Fault, InputError
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed
from ...templates.graphics.pictures import BLACK, CREAM, DARK, Artwork
from ..job import Job
from ..layout.box_net import Net, envelope, tuck_box
from ..layout.flow import LIGHT_GREEN
from ..layout.page import Document, Group, Mark, Page
from ..layout.paper import CARD_SIZES, Paper
from ..options import THICKNESSES
from ..pieces import set_mark, set_numbers
from .marks import bands, sheet_label

_LEAF_GREEN = "#8cc265"
_PANEL = Box(0, 0, 64.5, 89.5)  # the pictures are designed at this size and scaled to the box
_SHALLOWEST_STACK = 4.0  # a thinner box cannot be folded
_ENVELOPE_SLACK = 4.0
_THICKNESS_STEP = 0.01


def box_sheets(job: Job) -> Document:
    nets = _box_nets(job, job.card_thickness)
    if nets is None:
        raise InputError([_too_deep(job)])
    sheets: list[tuple[Net, Callable[[Faces, Net], list[Layer]], str]] = [
        (net, _box_pictures, "box.how" if len(nets) == 1 else "box.how_halves") for net in nets
    ]
    sheets.append((_envelope_net(job), _envelope_pictures, "box.how_envelope"))
    pages = []
    for set_number in set_numbers(job.sets):
        for number, (net, decorate, how) in enumerate(sheets, 1):
            layers = [*decorate(job.faces, net), *_lines(job, net)]
            if set_number and "front" in net.panels:
                layers += set_mark(set_number, (net.box("front").right - 7, net.box("front").bottom - 7), 9)
            pages.append(_page(job, net, layers, sheet_label(job, "box", number, len(sheets), set_number), how))
    return Document("box", tuple(pages))


def _rotation(paper: Paper, net: Net) -> int | None:
    """How a net must be turned to fit the paper, or None if it does not."""
    _, _, width, height = net.bounds
    return 0 if paper.holds(width, height) else 90 if paper.holds(height, width) else None


def _box_nets(job: Job, thickness: float) -> list[Net] | None:
    depth = max(_SHALLOWEST_STACK, len(job.boxed_cards()) * thickness)
    for in_two in (False, True):
        nets = tuck_box(CARD_SIZES[job.card_size], depth, in_two)
        if all(_rotation(job.paper, net) is not None for net in nets):
            return nets
    return None


def _too_deep(job: Job) -> Fault:
    number, cards = job.messages.number, len(job.boxed_cards())
    values: dict[str, object] = {"cards": cards, "depth": number(cards * job.card_thickness), "paper": job.paper.name}
    for steps in range(int(job.card_thickness / _THICKNESS_STEP), round(THICKNESSES[0] / _THICKNESS_STEP) - 1, -1):
        if _box_nets(job, steps * _THICKNESS_STEP):
            return Fault(
                "option.box_too_deep", {**values, "most": number(steps * _THICKNESS_STEP)}, key="--card-thickness"
            )
    return Fault("option.box_too_full", values, key="--parts")


def _envelope_net(job: Job) -> Net:
    flat_pieces = job.faces.ring.tiles + job.spec.rules.max_players
    # Tiles and dogs are one layer of card however thick a sleeved or folded playing card is.
    room = _ENVELOPE_SLACK + flat_pieces * 0.3
    return envelope(job.faces.ring.tile_width + room, TILE_DEPTH + room + 6)


def _page(job: Job, net: Net, layers: list[Layer], label: str, how: str) -> Page:
    paper, bounds = job.paper, net.bounds
    rotation = _rotation(paper, net)
    assert rotation is not None
    area = Box.around(paper.box.centre, *((bounds.height, bounds.width) if rotation else (bounds.width, bounds.height)))
    centred = Group(tuple(layers), -bounds.centre[0], -bounds.centre[1])
    marks: list[Mark] = [Group((centred,), *paper.box.centre, rotation)]
    marks += bands(job, area, label, job.messages.text("sheet.cut_and_fold"))
    if area.y > 36:
        words = Box(20, area.y - 23, paper.width - 40, 20)
        marks.append(Label(job.messages.text(how), words, 12, bold=False))
    return Page(paper.width, paper.height, tuple(marks), bookmark=label)


def _lines(job: Job, net: Net) -> list[Layer]:
    glue = [net.box(name) for name in net.panels if name.startswith("glue")]
    return [
        *(_along(job.messages.text("box.glue"), tab, 9, bold=False) for tab in glue),
        *(Line(cut, BLACK, 0.3) for cut in net.cuts),
        *(Line(fold, BLACK, 0.2, FOLD_DASH) for fold in net.folds),
    ]


def _along(text: str, box: Box, size: float, bold: bool = True) -> Label:
    """A label that runs down a tall panel."""
    return Label(text, Box.around(box.centre, box.height - 8, box.width * 0.8), size, bold, rotation=90)


def _box_pictures(faces: Faces, net: Net) -> list[Layer]:
    title = faces.messages.text("game.title")
    layers: list[Layer] = []
    for name in net.panels:
        box = net.box(name)
        if name in ("front", "back"):
            layers += [Panel(box, _LEAF_GREEN), Inset(_front(faces) if name == "front" else _back(faces), box)]
        elif name.endswith("-side"):
            layers += [Panel(box, _LEAF_GREEN), _along(title, box, 22)]
        elif name in ("top", "bottom"):
            words = Box.around(box.centre, box.width - 6, box.height * 0.8)
            layers += [Panel(box, _LEAF_GREEN), Label(title, words, 20, rotation=180 if name == "top" else 0)]
    return layers


def _front(faces: Faces) -> Face:
    window, banner = _PANEL.inset(3), Box(6, 6, _PANEL.width - 12, 14)
    forest = Face(
        "forest",
        "diagram",
        window.width,
        window.height,
        (Placed(Artwork("cover"), Box(-94, 0, 167, 83.5)),),
        Box(0, 0, window.width, window.height).corners,
    )
    layers = (
        Inset(forest, window),
        Panel(window, None, DARK, 0, 0.6),
        Placed(Artwork("robin"), Box(4, 27, 42, 58)),
        Panel(banner, CREAM, DARK, 5, 0.6),
        Label(faces.messages.text("game.title"), banner.inset(1.8), 22),
    )
    return Face("box-front", "diagram", _PANEL.width, _PANEL.height, layers)


def _back(faces: Faces) -> Face:
    rules, say = faces.spec.rules, faces.messages.text
    window = _PANEL.inset(3)
    robbers = [faces.robber(faces.sample(robber)) for robber in faces.stars()[:6]]
    counts = [
        say("count.robber_cards", count=len(rules.robber_deck())),
        say("count.treasure_cards", count=len(rules.treasure_deck())),
    ]
    layers: tuple[Layer, ...] = (
        Panel(window, CREAM, DARK, 0, 0.6),
        *fan(robbers[:3], Box(5, 6, _PANEL.width - 10, 24.5)),
        *fan(robbers[3:] or [faces.treasure_back()], Box(5, 32, _PANEL.width - 10, 24.5)),
        Label("\n".join([say("game.kind"), *counts]), Box(5, 58, _PANEL.width - 10, 17), 9.5),
        Label(say("box.credit"), Box(5, 75.5, _PANEL.width - 10, 9.5), 7, bold=False),
    )
    return Face("box-back", "diagram", _PANEL.width, _PANEL.height, layers)


def _envelope_pictures(faces: Faces, net: Net) -> list[Layer]:
    front, back, flap = net.box("front"), net.box("back"), net.box("flap")
    say, dogs = faces.messages.text, faces.spec.rules.max_players
    layers: list[Layer] = [Panel(front, LIGHT_GREEN), Panel(back, LIGHT_GREEN)]
    layers.append(Label(say("game.title"), Box(front.x + 8, front.y + 4, front.width - 16, 15), 30))
    layers.append(Label(say("part.board"), Box(front.x + 8, front.y + 19, front.width - 16, 8), 14))
    for seat in range(dogs):
        centre = front.centre[0] + (seat - (dogs - 1) / 2) * 24, front.bottom - 26
        layers.append(Placed(dog_picture(seat), Box.around(centre, 23.5, 30)))
    # The back folds up and the flap down, so both are printed on their heads.
    layers.append(Inset(faces.tile(0), Box.around(back.centre, 104, 52), rotation=180))
    layers.append(Placed(Artwork("icon-paw"), Box.around((flap.centre[0], flap.bottom - 3.5), 5, 5), rotation=90))
    return layers
