"""A child in pictures and in words."""

from collections.abc import Iterable

from ...pages.glyphs import glyph
from ...pages.lettering import name_plate
from ...pages.markup import Html, button, joined, tag
from ..progress.signs import PICTURES, SECRET_PICTURES
from ..progress.store import Learner
from ..table.players import CHILD_PICTURE
from .session import GUEST, Session


def badge(session: Session, learner: Learner) -> Html:
    """Their sign. A guest has none, nor has a child who was named in a notebook."""

    def draw() -> Html:
        pictures = [session.gallery.show(PICTURES[name]) for name in learner.pictures if name in PICTURES]
        return tag("span.sign", *pictures or [CHILD_PICTURE])

    return session.gallery.once(("sign", learner.pictures), draw)


def nickname_of(session: Session, learner: Learner) -> str:
    """As it is now, since the teacher may have changed it."""
    return (session.saved.find(learner.id) or learner).nickname


def nickname_tag(session: Session, learner: Learner) -> Html:
    return tag("span.nickname", name_plate(nickname_of(session, learner)))


def sign_in_words(session: Session, learner: Learner) -> str:
    if learner == GUEST:
        return session.text("teacher.guest")
    names = [session.text(f"tutor.picture.{name}") for name in learner.pictures if name in PICTURES]
    return session.messages.listed(filter(None, (learner.nickname, *names)))


def name_of(session: Session, learner: Learner) -> str:
    return nickname_of(session, learner) or sign_in_words(session, learner)


def secret_pictures(session: Session, names: Iterable[str]) -> Html:
    known = [name for name in names if name in SECRET_PICTURES]
    label = session.messages.listed(session.text(f"tutor.secret_picture.{name}") for name in known)
    slots = (tag("span.slot", session.gallery.show(SECRET_PICTURES[name])) for name in known)
    return tag("div.slots", *slots, attributes={"role": "img", "aria-label": label})


def change_learner(session: Session, learner: Learner | None = None) -> Html:
    """For the bar: who is at this page, and the way to the sign-in."""
    learner = session.learner if learner is None else learner
    label = session.messages.listed([sign_in_words(session, learner), session.text("tutor.change_learner")])
    who = joined(
        badge(session, learner) if learner.pictures else "", nickname_tag(session, learner) if learner.nickname else ""
    )
    return button("who", "sign-in", glyph("back"), who, label=label)
