"""Who somebody is, in pictures."""

from ....pages.markup import Html, tag
from ....templates.faces.pictograms import EQUALS, dog, sentence
from ....templates.faces.pieces import DOG_COLORS
from ...progress.store import Learner
from ...screens.play.match import USUAL_BOT
from ...screens.session import GUEST, Session
from ...screens.sign_in import nickname_tag, sign, sign_in_words
from ...table.players import CHILD_PICTURE, player_picture
from ..together.tables import Chair, Place

ROBOT = player_picture(USUAL_BOT)


def badge(session: Session, learner: Learner) -> Html:
    """Their sign without the nickname. A guest has none."""
    if not learner.pictures:
        return tag("span.sign", CHILD_PICTURE)
    return session.gallery.once(("sign", learner.pictures), lambda: sign(session, Learner(learner.pictures)))


def name_of(session: Session, learner: Learner) -> str:
    return session.text("teacher.guest") if learner == GUEST else learner.nickname or sign_in_words(session, learner)


def sitter(session: Session, chair: Chair) -> Html:
    return badge(session, chair.child.learner) if chair.child else ROBOT


def sitters_name(session: Session, chair: Chair) -> str:
    return name_of(session, chair.child.learner) if chair.child else session.text("together.robot")


def sitters_tag(chair: Chair) -> Html:
    return nickname_tag(chair.child.learner if chair.child else GUEST)


def stool(session: Session, place: Place, seat: int, corner: str = "") -> Html:
    """A seat at the table of `place`, with its dog and whoever plays it."""
    chair = place.table.chairs[seat]
    label = session.messages.listed([session.messages.dog_name(seat), sitters_name(session, chair)])
    return tag(
        "div.stool.own" if seat == place.seat else "div.stool",
        session.gallery.show(session.faces.dog_picture(seat), "pet"),
        sitter(session, chair),
        sitters_tag(chair),
        corner,
        attributes={"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": label},
    )


def your_dog(session: Session, seat: int) -> Html:
    """This child = that dog."""
    return tag(
        "span.beside-each-other", CHILD_PICTURE, session.gallery.spell(sentence(EQUALS, dog(session.faces, seat)))
    )
