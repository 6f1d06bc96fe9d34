"""Signing in without typing: a child finds their pictures, or picks new ones."""

from typing import Literal

from ...pages.glyphs import glyph
from ...pages.lettering import if_it_fits, name_plate, shortened
from ...pages.markup import Html, button, joined, tag
from ...pages.scene import Bookmark, Scene
from ...templates.graphics.pictures import Artwork
from ..progress.class_list import LONGEST_NICKNAME, nickname
from ..progress.signs import PICTURES, PICTURES_IN_A_SIGN
from ..progress.store import Learner
from ..table.players import CHILD_PICTURE
from .furniture import backdrop, lines, own_cover, page, robin_says, tool, top_bar, worded_tool
from .session import GUEST, Session
from .whereabouts import Whereabouts

DELETED = "tutor.deleted"
_EMS_UNDER_A_SIGN = 8.5


def sign(session: Session, learner: Learner) -> Html:
    pictures = (session.gallery.show(PICTURES[name]) for name in learner.pictures if name in PICTURES)
    return joined(tag("span.sign", *pictures), nickname_tag(learner) if learner.nickname else "")


def nickname_tag(learner: Learner) -> Html:
    return if_it_fits(shortened(learner.nickname, _EMS_UNDER_A_SIGN), "nickname")


def sign_in_words(session: Session, learner: Learner) -> str:
    names = [session.text(f"tutor.picture.{name}") for name in learner.pictures if name in PICTURES]
    return session.messages.listed(filter(None, (learner.nickname, *names)))


def change_learner(session: Session) -> Html:
    """For the bar: who is at this page, and the way to the sign-in."""
    learner, change = session.learner, session.text("tutor.change_learner")
    label = session.messages.listed(filter(None, (sign_in_words(session, learner), change)))
    return button("who", "sign-in", glyph("back"), Html() if learner == GUEST else sign(session, learner), label=label)


class SignIn:
    """Sets the session's learner. With `can_return`, whoever was here can also just go back.

    `reason` is the key of a text that tells a child who did not come here by themselves what has happened.
    """

    def __init__(self, session: Session, can_return: bool = False, bar_tool: str = "", reason: str = "") -> None:
        self.bar_tool = bar_tool
        self.reason = reason
        self.session = session
        self.can_return = can_return
        self.stage: Literal["who", "pick", "done"] = "who"
        self.picked: tuple[str, ...] = ()
        self.was_taken = False

    def act(self, verb: str, value: str) -> bool:
        """True once somebody is signed in."""
        complete, owner = len(self.picked) == PICTURES_IN_A_SIGN, self._owner
        match self.stage, verb:
            case "who", "learner":
                for learner in self.session.saved.learners():
                    if learner.id == value:
                        self._finish(learner)
            case "who", "guest":
                self.session.guest.clear_lessons(GUEST)
                self._finish(GUEST)
            case "who", "back" if self.can_return:
                self._finish(self.session.learner)
            case "who", "new":
                self.stage, self.picked, self.was_taken = "pick", (), False
            case "pick", "picture" if value in PICTURES and not complete:
                self.picked, self.was_taken = (*self.picked, value), False
            case "pick", "back" if self.picked:
                self.picked = self.picked[:-1]
            case "pick", "mine" if owner:
                self._finish(owner)
            case "pick", "not-mine" if owner:
                self.picked, self.was_taken = (), True
            case "pick", "enrol" if complete:
                learner = Learner(self.picked, nickname(value))
                if self.session.saved.enrol(learner):
                    self._finish(learner)
                else:  # a classmate has taken it while this child was typing
                    self.picked, self.was_taken = (), True
            case "pick" | "done", "back":
                self.stage, self.was_taken = "who", False
        return self.stage == "done"

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("door")

    @property
    def _owner(self) -> Learner | None:
        """Whoever has the picked sign already. Mostly it is this very child, who forgot that they are not new."""
        return next(
            (each for each in self.session.saved.learners() if self.picked and each.pictures == self.picked), None
        )

    def _finish(self, learner: Learner) -> None:
        self.session.sign_in(learner)
        self.stage = "done"

    def bookmark(self) -> Bookmark:
        return {"stage": self.stage, "picked": self.picked, "can_return": self.can_return}

    def resume(self, bookmark: Bookmark) -> None:
        self.stage = bookmark["stage"]
        self.picked = tuple(bookmark["picked"])
        self.can_return = bookmark["can_return"]

    def scene(self) -> Scene:
        session = self.session
        owner = self._owner if self.stage == "pick" else None
        draw = {"who": self._who, "pick": self._pick, "done": self._done}[self.stage]
        body, lead, main, tools = self._is_it_you(owner) if owner else draw()
        talk = robin_says(session, "wrong" if self.was_taken else "plain", lines(lead, main), tools)
        back = button("round", "back", glyph("back"), label=session.text("tutor.button.back"))
        beside = (back if self.can_return else "", self.bar_tool) if self.stage == "who" else ()
        bar = top_bar(session, session.text("game.title"), *beside)
        html = page(session, "sign-in.menu", joined(backdrop(session), bar), body, talk)
        # Pointing at the green button would be wrong for a child who has a sign, or who may not own this one.
        is_plain = not owner and (self.stage == "pick" or not session.saved.learners())
        return Scene(html, session.narrator.joined([lead, main]), paw="later" if is_plain else "never")

    def _is_it_you(self, owner: Learner) -> tuple[Html, str, str, list[Html]]:
        session = self.session
        asked = tag("div.asked", CHILD_PICTURE, session.gallery.show(Artwork("icon-ask")))
        body = tag("div.learners.alone", tag("div.learner", sign(session, owner), asked))
        tools = [
            worded_tool("tick", session.text("tutor.button.yes"), "mine", main=True),
            worded_tool("close", session.text("tutor.button.no"), "not-mine"),
        ]
        return body, owner.nickname, session.text("tutor.is_you"), tools

    def _who(self) -> tuple[Html, str, str, list[Html]]:
        session = self.session
        known = [
            button("learner", f"learner:{learner.id}", sign(session, learner), label=sign_in_words(session, learner))
            for learner in session.saved.learners()
        ]
        title = if_it_fits(session.text("game.title"), "banner-title")
        cast = map(self._in_the_band, session.faces.stars()[:6])
        cover = own_cover(session)
        body = tag("div.learners", cover, *known) if known else tag("div.band", title, cover, *cast)
        is_new = not known or self.reason == DELETED
        tools = [tool(session, "new", "new", main=is_new), tool(session, "guest", "guest")]
        lead = session.text(self.reason or "tutor.story")
        return body, lead, session.text("tutor.first" if is_new else "tutor.who"), tools

    def _in_the_band(self, robber: str) -> Html:
        faces = self.session.faces
        picture = self.session.gallery.show(faces.among_scenery(robber))
        if not faces.spec.robbers[robber].drawing:
            return picture
        return tag("span.on-its-card", tag("span.front", picture, name_plate(faces.name(robber))))

    def _pick(self) -> tuple[Html, str, str, list[Html]]:
        session, text = self.session, self.session.text
        slots = [tag("span.slot", session.gallery.show(PICTURES[name])) for name in self.picked]
        slots += [tag("span.slot.empty")] * (PICTURES_IN_A_SIGN - len(slots))
        tools = [tool(session, "back", "back")]
        if len(self.picked) == PICTURES_IN_A_SIGN:
            field = {"maxlength": LONGEST_NICKNAME, "autocomplete": "off", "data-for": "enrol"}
            below = tag("label.field", text("tutor.nickname"), tag("input", attributes=field))
            tools.insert(0, tool(session, "next", "enrol", main=True))
            main = text("tutor.remember")
        else:
            pictures = (
                button("picture", f"picture:{name}", session.gallery.show(art), label=text(f"tutor.picture.{name}"))
                for name, art in PICTURES.items()
            )
            below, main = tag("div.pictures", *pictures), text("tutor.choose", number=PICTURES_IN_A_SIGN)
        body = tag("div.picker", tag("div.slots", *slots), below)
        return body, text("tutor.taken") if self.was_taken else "", main, tools

    def _done(self) -> tuple[Html, str, str, list[Html]]:
        session = self.session
        body = tag("div.learners.alone", tag("div.learner", sign(session, session.learner)))
        is_guest = session.learner == GUEST
        main = session.text("tutor.as_guest" if is_guest else "tutor.signed_in")
        return tag("div.band") if is_guest else body, "", main, [tool(session, "back", "back")]
