"""Cards and tiles as a screen shows them. At a thumb's size, printed words are specks, so pictures replace them."""

from dataclasses import replace

from ..templates.faces.hero import CUT_OUT
from ..templates.faces.pieces import with_big_crest
from ..templates.graphics.geometry import Box
from ..templates.graphics.layers import Face, Inset, Label, Layer, Line, Placed
from ..templates.graphics.pictures import Artwork, Drawing, Picture

_TILE_EDGE = 3.0


def for_screen(face: Face) -> Face:
    """A tile gets edges that can still be counted. Any other face stays as it is."""
    if face.kind == CUT_OUT:
        copied = (
            replace(each, picture=small(each.picture)) if isinstance(each, Placed) else each for each in face.layers
        )
        return replace(face, layers=tuple(copied))
    if face.kind == "tile":
        edged = (replace(layer, width=_TILE_EDGE) if isinstance(layer, Line) else layer for layer in face.layers)
        return replace(face, layers=tuple(edged))
    if face.kind not in ("robber", "treasure"):
        return face
    placed = (layer for layer in face.layers if isinstance(layer, Placed))
    shape = next((layer.picture for layer in placed if _artwork(layer).startswith("shape-")), None)
    layers: list[Layer] = []
    for layer in with_big_crest(face).layers:
        if isinstance(layer, Label):
            size = min(layer.box.width, layer.box.height) * 0.8
            layers.append(Placed(shape or Artwork("bag"), Box.around(layer.box.centre, size, size)))
        elif not (isinstance(layer, Inset) and layer.face.kind == "corner"):  # those are for fanning real cards
            layers.append(layer)
    return replace(face, layers=tuple(layers))


def small(picture: Picture) -> Picture:
    """A drawing whose thin lines can still be seen at a thumb's size. Our own pictures have none."""
    if isinstance(picture, Drawing):
        return replace(picture, media_type="image/jpeg", data=picture.small_copy)
    return picture


def _artwork(layer: Layer) -> str:
    return layer.picture.name if isinstance(layer, Placed) and isinstance(layer.picture, Artwork) else ""
