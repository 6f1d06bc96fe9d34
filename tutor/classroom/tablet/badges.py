"""Who somebody is, in pictures."""

from ...drawing.markup import Html, tag
from ...drawing.players import CHILD_PICTURE, player_picture
from ...progress.store import Learner
from ...screens.play.match import USUAL_BOT
from ...screens.session import GUEST, Session
from ...screens.sign_in import sign, sign_in_words
from ..together.hall import Chair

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
