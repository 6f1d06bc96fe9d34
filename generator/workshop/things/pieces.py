"""The piece on which each thing's picture is printed."""

from ....templates.edition.own_pictures import COVER, ROBBER_BACK, TREASURE
from ....templates.faces.pieces import Faces
from ....templates.graphics.layers import Face
from ...parts.box import lid_picture
from ..store.things import Thing


def piece_of(faces: Faces, thing: Thing) -> Face:
    if thing.kind == "dog":
        return faces.dog_side(thing.number - 1)
    if thing.kind in ("castle", "forest"):
        return faces.tile(thing.number)
    if thing.key == TREASURE:
        most_bags, _ = faces.spec.rules.treasures[-1]
        return faces.treasure(most_bags)
    if thing.key == COVER:
        return lid_picture(faces)
    return faces.robber_back() if thing.key == ROBBER_BACK else faces.treasure_back()
