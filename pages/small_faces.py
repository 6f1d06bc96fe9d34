"""Cards and tiles as a screen shows them. At a thumb's size, printed words are specks, so pictures replace them."""

from dataclasses import replace

from ..templates.faces.pieces import BIG_CREST
from ..templates.graphics.geometry import Box
from ..templates.graphics.layers import Face, Inset, Label, Layer, Line, Placed
from ..templates.graphics.pictures import Artwork

_TILE_EDGE = 3.0


def for_screen(face: Face) -> Face:
    """A tile gets edges that can still be counted. Any other face stays as it is."""
    if face.kind == "tile":
        edged = (replace(layer, width=_TILE_EDGE) if isinstance(layer, Line) else layer for layer in face.layers)
        return replace(face, layers=tuple(edged))
    if face.kind not in ("robber", "treasure"):
        return face
    placed = (layer for layer in face.layers if isinstance(layer, Placed))
    shape = next((layer.picture for layer in placed if _artwork(layer).startswith("shape-")), None)
    layers: list[Layer] = []
    for layer in face.layers:
        if isinstance(layer, Label):
            size = min(layer.box.width, layer.box.height) * 0.8
            layers.append(Placed(shape or Artwork("bag"), Box.around(layer.box.centre, size, size)))
        elif not (isinstance(layer, Inset) and layer.face.kind == "corner"):  # those are for fanning real cards
            layers.append(Placed(Artwork("crest"), BIG_CREST) if _artwork(layer) == "crest" else layer)
    return replace(face, layers=tuple(layers))


def _artwork(layer: Layer) -> str:
    return layer.picture.name if isinstance(layer, Placed) and isinstance(layer.picture, Artwork) else ""
