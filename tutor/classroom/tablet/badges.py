"""Who sits where, in pictures."""

from collections.abc import Sequence

from ....pages.markup import Html, tag
from ....templates.faces.pictograms import EQUALS, dog, sentence
from ....templates.faces.pieces import DOG_COLORS
from ...screens.play.match import USUAL_BOT
from ...screens.session import GUEST, Session
from ...screens.signs import badge, name_of, nickname_tag
from ...table.players import CHILD_PICTURE, player_picture
from ..together.tables import Chair, Table

ROBOT = player_picture(USUAL_BOT)


def sitter(session: Session, chair: Chair) -> Html:
    return badge(session, chair.child.learner) if chair.child else ROBOT


def sitters_name(session: Session, chair: Chair) -> str:
    return name_of(session, chair.child.learner) if chair.child else session.text("together.robot")


def sitters_tag(session: Session, chair: Chair) -> Html:
    return nickname_tag(session, chair.child.learner if chair.child else GUEST)


def stool(session: Session, table: Table, seat: int, is_own: bool, corner: str = "") -> Html:
    """A seat, with its dog and whoever plays it."""
    chair = table.chairs[seat]
    label = session.messages.listed([session.messages.dog_name(seat), sitters_name(session, chair)])
    return tag(
        "div.stool.own" if is_own else "div.stool",
        session.gallery.show(session.faces.dog_picture(seat), "pet"),
        sitter(session, chair),
        sitters_tag(session, chair),
        corner,
        attributes={"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": label},
    )


def your_dogs(session: Session, table: Table, seats: Sequence[int]) -> tuple[str, Html]:
    """What Robin says and shows to the children of one tablet."""
    text, dog_name = session.text, session.messages.dog_name
    if len(seats) > 1:
        told = (
            text("together.plays", name=sitters_name(session, table.chairs[each]), dog=dog_name(each)) for each in seats
        )
        return session.narrator.joined(list(told)), Html()
    equals_dog = session.gallery.spell(sentence(EQUALS, dog(session.faces, seats[0])))
    return text("together.you_are", dog=dog_name(seats[0])), tag("span.beside-each-other", CHILD_PICTURE, equals_dog)
