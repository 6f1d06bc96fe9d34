"""The parts `cards`, `blank-cards` and `board`: pieces placed on sheets, with their guides."""

from collections.abc import Iterator

from ...templates.faces.pieces import FOLD_DASH
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Line, Placed, icon
from ...templates.graphics.pictures import BLACK
from ..job import Job
from ..layout.batches import batched
from ..layout.board import blackboard_places, blackboard_scale, board_places
from ..layout.cards import CardPlace, card_places, cuts, flip_edge, grid_of, strips
from ..layout.page import Document, Mark, Page, Placement, Slot
from ..layout.paper import CARD_SIZES
from ..options import TWO_SIDED
from ..pieces import Piece, blank_pieces, faces_for, pieces
from .marks import GUIDE_WIDTH, bands, cut_guides, margin_guides, sheet_label

_Batches = list[tuple[int | None, list[Piece]]]  # the pieces of each set, with its number


def _batches(job: Job, part: str) -> _Batches:
    """Each set starts on a fresh sheet; reprints are few, so they share."""
    ids, faces = job.piece_ids(part), faces_for(job.faces, job.card_size)
    sets = [(number, pieces(faces, ids, number, job.is_demo)) for number in job.set_numbers]
    return [(None, [piece for _, batch in sets for piece in batch])] if job.reprint else sets


def card_sheets(job: Job) -> Document:
    return _card_sheets(job, "cards", _batches(job, "cards"))


def blank_card_sheets(job: Job) -> Document:
    """Each has the id and the back of the robber card that it stands in for."""
    boxed, faces = job.boxed_cards(), faces_for(job.faces, job.card_size)
    return _card_sheets(job, "blank-cards", [(n, blank_pieces(faces, boxed, n)) for n in job.set_numbers])


def _card_sheets(job: Job, part: str, batches: _Batches) -> Document:
    places = card_places(job.paper, CARD_SIZES[job.card_size], job.sides, job.offset)
    pages: list[Page] = []
    filled: list[list[CardPlace]] = []
    for set_number, cards in batches:
        sheets = batched(cards, len(places))
        for number, sheet in enumerate(sheets, 1):
            pages += _card_pages(job, sheet, places, sheet_label(job, part, number, len(sheets), set_number))
            filled.append(places[: len(sheet)])
    return Document(
        part,
        tuple(pages),
        flip_edge(job.sides) if job.sides in TWO_SIDED else None,
        cuts=sum(cuts(sheet, job.sides) for sheet in filled),
        glued_strips=sum(len(strips(sheet, job.sides)) for sheet in filled) if job.sides == "fold" else 0,
    )


def _card_pages(job: Job, cards: list[Piece], places: list[CardPlace], label: str) -> Iterator[Page]:
    filled = list(zip(cards, places, strict=False))
    fronts = [Placement(card.front.id, "front", card.front, place.front) for card, place in filled]
    backs = [Placement(card.front.id, "back", card.back, at.back) for card, at in filled if card.back and at.back]
    corners = [corner for _, place in filled for corner in place.cell.corners]
    guides = margin_guides(job.paper, Box.holding(corners), (x for x, _ in corners), (y for _, y in corners))
    guides += bands(job, grid_of(places), label, job.messages.text(f"sheet.{job.sides}"))
    guides += [mark for front in fronts for mark in cut_guides(front.slot.box)]
    if job.sides == "fold":
        guides += [_fold_line(front.slot) for front in fronts]
        guides += [_scissors_before(strip[0].front) for strip in strips(places[: len(cards)], job.sides)[1:]]
        yield _page(job, fronts + backs, guides, label)
        return
    yield _page(job, fronts, guides, label)
    if backs:
        yield _page(job, backs, [], None)


def _fold_line(front: Slot) -> Line:
    """Down the front's right edge, and just inside it, to leave the back clean."""
    x = front.upright.width - GUIDE_WIDTH / 2
    return Line((front.on_page((x, 0)), front.on_page((x, front.upright.height))), BLACK, GUIDE_WIDTH, FOLD_DASH)


def _scissors_before(first_of_a_strip: Slot) -> Placed:
    """In the margin, at the one line that is cut before anything is folded."""
    x, y, *_ = first_of_a_strip.box
    centre, turn = ((x - 3.4, y), 0) if first_of_a_strip.rotation else ((x, y - 3.4), 90)
    return icon("icon-scissors", centre, 5.6, turn)


def board_sheets(job: Job) -> Document:
    pages = []
    for set_number, batch in _batches(job, "board"):
        sheets = _board_places(job, [piece.front for piece in batch])
        for number, sheet in enumerate(sheets, 1):
            placed = [Placement(face.id, "front", face, slot) for face, slot in sheet]
            area = Box.holding(corner for piece in placed for corner in piece.slot.box.corners)
            strip_edges = [
                x for piece in placed if piece.face.outline for x in (piece.slot.box.x, piece.slot.box.right)
            ]
            label = sheet_label(job, "board", number, len(sheets), set_number)
            guides: list[Mark] = [Line((*piece.outline, piece.outline[0]), BLACK, 0.2) for piece in placed]
            guides += margin_guides(job.paper, area, (area.x, area.right, *strip_edges), ())
            guides += bands(job, Box(0, area.y, 0, 0), label, job.messages.text("sheet.cut_and_fold"))
            pages.append(_page(job, placed, guides, label))
    return Document("board", tuple(pages), cuts=sum(_board_cuts(job, page) for page in pages))


def _board_places(job: Job, faces: list[Face]) -> list[list[tuple[Face, Slot]]]:
    if job.is_demo:
        return blackboard_places(job.paper, faces, blackboard_scale(job.paper, job.faces.ring.tile_width))
    return board_places(job.paper, faces)


def _board_cuts(job: Job, page: Page) -> int:
    """Tiles in a strip share their edges, and a dog shares about one."""
    if job.is_demo:
        return 4 * len(page.pieces)
    tiles = [piece for piece in page.pieces if piece.face.outline]
    tile_strips = len({piece.slot.box.x for piece in tiles})
    return len(tiles) + 2 * tile_strips + bool(tiles) + 3 * (len(page.pieces) - len(tiles))


def _page(job: Job, placed: list[Placement], guides: list[Mark], bookmark: str | None) -> Page:
    return Page(
        job.paper.width, job.paper.height, (*(piece.inset for piece in placed), *guides), tuple(placed), bookmark
    )
