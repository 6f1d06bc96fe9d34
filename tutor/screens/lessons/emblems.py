"""The picture that stands for a lesson on the map."""

from ....templates.course.lessons import Lesson
from ....templates.faces.pictograms import ASK, CUP, Pictograms, dog, fanned, icon, paws, pictured, stamped
from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset
from ....templates.graphics.pictures import Artwork

_ALONE, _BEHIND, _IN_FRONT = Box(3, 3, 34, 34), Box(1, 2, 31, 28), Box(16, 17, 23, 22)


def emblem(lesson: Lesson, faces: Faces) -> Face:
    """One or two pictures. A teacher's own lesson gets a card that lies on its table."""
    words = Pictograms(faces)
    back = faces.robber_back()
    crest = pictured(Artwork("crest"))
    give, keep, discard = map(icon, ("give", "keep", "discard"))
    castle = pictured(faces.castle_sign())
    ours = {
        "first-card": (words.robbers(0), keep),
        "new-robber": (words.robbers(0, 1, 2),),
        "coat-of-arms": (crest,),
        "fresh-card": (back, words.robbers(3)),
        "whose-turn": (icon("round"),),
        "first-gift": (give,),
        "count-steps": (paws(3), ASK),
        "longest-walk": (dog(faces, 0), paws(2)),
        "twin-robbers": (stamped(words.twins, False),),
        "right-gift": (give, icon("yes")),
        "crest-gift": (give, crest),
        "reach-castle": (castle,),
        "pass-castle": (castle, words.treasure),
        "walk-on": (castle, icon("arrow")),
        "first-gang": (words.robbers(0, 1, 2, 3), words.treasure),
        "gift-gang": (words.robbers(0, 1, 2, 3), give),
        "careful-gift": (give, icon("look")),
        "who-has-it": (words.robbers(1), ASK),
        "which-robber": (back, ASK),
        "memory-gift": (pictured(Artwork("robin-thinking")), give),
        "last-treasure": (fanned([faces.treasure_back()] * faces.spec.rules.winning_treasures, 5), CUP),
        "enough-gold": (pictured(Artwork("bag")), CUP),
        "both-could-win": (CUP, ASK),
        "pro-move": (words.twins, paws(2)),
        "pro-castle": (words.twins, castle),
        "pro-refuse": (discard,),
        "pro-claim": (discard, keep),
        "guided-game": (pictured(Artwork("robin-happy")),),
    }
    parts = ours.get(lesson.id, (faces.robber(lesson.tasks[0].position.face_up[0]), ASK))
    boxes = (_BEHIND, _IN_FRONT) if len(parts) > 1 else (_ALONE,)
    return Face(lesson.id, "pictogram", 40, 40, tuple(map(Inset, parts, boxes)))
