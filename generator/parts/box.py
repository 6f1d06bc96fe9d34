"""The part `box`: a tray for the whole game, and its lid."""

from typing import NamedTuple

from ...templates.edition.own_pictures import COVER
from ...templates.faces.framed import own_cover
from ...templates.faces.pieces import FOLD_DASH, Faces, fan
from ...templates.files.faults import Fault, InputError
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed
from ...templates.graphics.pictures import BLACK, CREAM, DARK, Artwork
from ..job import Job
from ..layout.box_net import Net, tray, tray_in_pieces
from ..layout.page import Document, Group, Mark, Page
from ..layout.paper import Paper
from ..options import THICKNESSES
from ..pieces import set_mark
from .box_size import inside_of_the_box
from .marks import bands, sheet_label

_LEAF_GREEN = "#8cc265"
_PANEL = Box(0, 0, 132, 95)  # the pictures are designed at this size and scaled to the box
_LID_PLAY = 2.0
_LID_DEPTH = 20.0
_THICKNESS_STEP = 0.01
# A wall folds away from the reader, so its words stand with their heads to the floor.
_WALL_TURNS = {"wall-top": 180, "wall-right": 270, "wall-bottom": 0, "wall-left": 90}


class _BoxSheet(NamedTuple):
    net: Net
    is_lid: bool


def box_sheets(job: Job) -> Document:
    sheets = _sheets(job, job.finished_card_thickness)
    if sheets is None:
        raise InputError([_too_deep(job)])
    pages = []
    for set_number in job.set_numbers:
        for number, sheet in enumerate(sheets, 1):
            layers = [*_pictures(job.faces, sheet, set_number), *_lines(job, sheet.net)]
            pages.append(_page(job, sheet, layers, sheet_label(job, "box", number, len(sheets), set_number)))
    return Document("box", tuple(pages), cuts=sum(len(sheet.net.cuts) for sheet in sheets) * job.sets)


def _rotation(paper: Paper, net: Net) -> int | None:
    """How a net must be turned to fit the paper, or None if it does not."""
    _, _, width, height = net.bounds
    return 0 if paper.holds(width, height) else 90 if paper.holds(height, width) else None


def _sheets(job: Job, thickness: float) -> list[_BoxSheet] | None:
    width, height, depth = inside_of_the_box(job, thickness)
    lid = _nets(job.paper, width + _LID_PLAY, height + _LID_PLAY, min(depth, _LID_DEPTH))
    sheets = [_BoxSheet(net, False) for net in _nets(job.paper, width, height, depth)]
    sheets += [_BoxSheet(net, True) for net in lid]
    return sheets if all(_rotation(job.paper, sheet.net) is not None for sheet in sheets) else None


def _nets(paper: Paper, width: float, height: float, depth: float) -> list[Net]:
    """One for each sheet."""
    if _rotation(paper, whole := tray(width, height, depth)) is not None:
        return [whole]
    nets: list[Net] = []
    for piece in tray_in_pieces(width, height, depth):
        if nets and _rotation(paper, nets[-1].above(piece)) is not None:
            nets[-1] = nets[-1].above(piece)
        else:
            nets.append(piece)
    return nets


def _too_deep(job: Job) -> Fault:
    number, cards, thickness = job.messages.number, len(job.boxed_cards()), job.finished_card_thickness
    values: dict[str, object] = {"cards": cards, "depth": number(cards * thickness), "paper": job.paper.name}
    for steps in range(int(thickness / _THICKNESS_STEP), round(THICKNESSES[0] / _THICKNESS_STEP) - 1, -1):
        if _sheets(job, steps * _THICKNESS_STEP):
            return Fault(
                "option.box_too_deep", {**values, "most": number(steps * _THICKNESS_STEP)}, key="--card-thickness"
            )
    return Fault("option.box_too_full", values, key="--parts")


def _page(job: Job, sheet: _BoxSheet, layers: list[Layer], label: str) -> Page:
    paper, bounds, say = job.paper, sheet.net.bounds, job.messages.text
    rotation = _rotation(paper, sheet.net)
    assert rotation is not None
    area = Box.around(paper.box.centre, *((bounds.height, bounds.width) if rotation else (bounds.width, bounds.height)))
    centred = Group(tuple(layers), -bounds.centre[0], -bounds.centre[1])
    name = say("box.lid" if sheet.is_lid else "box.tray")
    marks: list[Mark] = [Group((centred,), *paper.box.centre, rotation)]
    marks += bands(job, area, f"{label} · {name}", say("sheet.cut_and_fold"))
    if area.y > 32:
        how = say("box.fold_walls" if "wall-top" in sheet.net.panels else "box.glue_walls")
        marks.append(Label(how, Box(20, area.y - 20, paper.width - 40, 17), 12, bold=False))
    return Page(paper.width, paper.height, tuple(marks), bookmark=label)


def _lines(job: Job, net: Net) -> list[Layer]:
    tabs = [net.box(name) for name in net.panels if name.startswith("glue")]
    glue = job.messages.text("box.glue")
    return [
        *(_along(glue, tab, 9, 90 if tab.height > tab.width else 0, bold=False) for tab in tabs),
        *(Line(cut, BLACK, 0.3) for cut in net.cuts),
        *(Line(fold, BLACK, 0.2, FOLD_DASH) for fold in net.folds),
    ]


def _along(text: str, panel: Box, size: float, rotation: int, bold: bool = True) -> Label:
    length, breadth = (panel.height, panel.width) if rotation % 180 else (panel.width, panel.height)
    return Label(text, Box.around(panel.centre, length - 4, breadth * 0.8), size, bold, rotation=rotation)


def _pictures(faces: Faces, sheet: _BoxSheet, set_number: int | None) -> list[Layer]:
    net = sheet.net
    layers: list[Layer] = []
    if "floor" in net.panels:
        floor = net.box("floor")
        layers += [Panel(floor, _LEAF_GREEN)] if sheet.is_lid else []
        layers.append(Inset(lid_picture(faces) if sheet.is_lid else _underside(faces), floor))
        layers += set_mark(set_number, (floor.x + 10, floor.y + 10), 9) if set_number else ()
    for name in net.panels if sheet.is_lid else ():
        if name.startswith(("wall", "loose")):
            title = _along(faces.messages.text("game.title"), net.box(name), 26, _WALL_TURNS.get(name, 0))
            layers += [Panel(net.box(name), _LEAF_GREEN), title]
    return layers


def lid_picture(faces: Faces) -> Face:
    own, title = faces.own(COVER), faces.messages.text("game.title")
    window = _PANEL.inset(3)
    frame = Box(0, 0, window.width, window.height)
    scene = Placed(Artwork("cover"), Box(frame.width - 2 * frame.height, 0, 2 * frame.height, frame.height))
    layers = (
        Inset(Face("forest", "diagram", frame.width, frame.height, (scene,), frame.corners), window),
        Panel(window, None, DARK, 0, 0.6),
        *(own_cover(own, title, window) if own else _our_cover(title)),
    )
    return Face("box-cover", "diagram", _PANEL.width, _PANEL.height, layers)


def _our_cover(title: str) -> list[Layer]:
    banner = Box(55, 70, 71, 18)
    robin = Placed(Artwork("robin"), Box(8, 17, 52, 73))
    return [robin, Panel(banner, CREAM, DARK, 6, 0.6), Label(title, banner.inset(2.2), 32)]


def _underside(faces: Faces) -> Face:
    say, inside = faces.messages.text, _PANEL.inset(6)
    robbers = [faces.robber(faces.sample(robber)) for robber in faces.stars()[:6]]
    rules = faces.spec.rules
    counts = (
        say("count.robber_cards", count=len(rules.robber_deck())),
        say("count.treasure_cards", count=len(rules.treasure_deck())),
    )
    layers: tuple[Layer, ...] = (
        Label(say("game.title"), inside._replace(height=16), 28),
        *fan(robbers, Box(inside.x, 26, inside.width, 29)),
        Label(f"{say('game.kind')}\n{' · '.join(counts)}", Box(inside.x, 58, inside.width, 15), 14),
        Label(say("box.credit"), Box(inside.x, 76, inside.width, 12), 10, bold=False),
    )
    return Face("box-underside", "diagram", _PANEL.width, _PANEL.height, layers)
