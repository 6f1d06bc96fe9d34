"""Signing in without typing: a child finds their pictures, or picks new ones."""

from collections.abc import Callable
from typing import Literal

from ...templates.graphics.pictures import Artwork
from ..drawing.glyphs import glyph
from ..drawing.markup import Html, button, joined, tag
from ..drawing.scene import Bookmark, Scene
from ..drawing.signs import PICTURES
from ..progress.store import Learner
from .furniture import lines, robin_says, tool, top_bar
from .session import GUEST, Session

PICTURES_IN_A_SIGN = 3
LONGEST_NICKNAME = 24


def sign(session: Session, learner: Learner) -> Html:
    pictures = (session.gallery.show(PICTURES[name]) for name in learner.pictures if name in PICTURES)
    return joined(tag("span.sign", *pictures), tag("span.nickname", learner.nickname))


def sign_in_words(session: Session, learner: Learner) -> str:
    names = [session.text(f"tutor.picture.{name}") for name in learner.pictures if name in PICTURES]
    return session.messages.listed(filter(None, (learner.nickname, *names)))


class SignIn:
    """Sets the session's learner, then calls `on_done`. With `can_return`, whoever was here can also just go back."""

    def __init__(self, session: Session, on_done: Callable[[], None] = lambda: None, can_return: bool = False) -> None:
        self.session = session
        self.on_done = on_done
        self.can_return = can_return
        self.stage: Literal["who", "pick", "done"] = "who"
        self.picked: tuple[str, ...] = ()
        self.was_taken = False

    def act(self, verb: str, value: str) -> None:
        complete = len(self.picked) == PICTURES_IN_A_SIGN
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
            case "pick", "enrol" if complete:
                nickname = " ".join("".join(filter(str.isprintable, value)).split())[:LONGEST_NICKNAME]
                learner = Learner(self.picked, nickname)
                if self.session.saved.enrol(learner):
                    self._finish(learner)
                else:
                    self.picked, self.was_taken = (), True
            case "pick" | "done", "back":
                self.stage = "who"

    def _finish(self, learner: Learner) -> None:
        self.session.learner, self.stage = learner, "done"
        self.on_done()

    def bookmark(self) -> Bookmark:
        return {"stage": self.stage, "picked": self.picked, "can_return": self.can_return}

    def resume(self, bookmark: Bookmark) -> None:
        self.stage, self.picked, self.can_return = bookmark["stage"], tuple(bookmark["picked"]), bookmark["can_return"]

    def scene(self) -> Scene:
        session = self.session
        body, lead, main, tools = {"who": self._who, "pick": self._pick, "done": self._done}[self.stage]()
        talk = robin_says(session, "wrong" if self.was_taken else "plain", lines(lead, main), tools)
        backdrop = session.gallery.show(Artwork("cover"), "backdrop")
        back = button("round", "back", glyph("back"), label=session.text("tutor.button.back"))
        bar = top_bar(session, session.text("game.title"), back if self.can_return and self.stage == "who" else "")
        page = tag("div.screen.sign-in", backdrop, bar, body, talk)
        return Scene(page, session.narrator.joined([lead, main]))

    def _who(self) -> tuple[Html, str, str, list[Html]]:
        session = self.session
        known = [
            button("learner", f"learner:{learner.id}", sign(session, learner), label=sign_in_words(session, learner))
            for learner in session.saved.learners()
        ]
        cast = (session.gallery.show(session.faces.portrait(robber)) for robber in session.faces.spec.rules.cast[:6])
        body = tag("div.learners", *known) if known else tag("div.band", *cast)
        tools = [tool(session, "new", "new", main=True), tool(session, "guest", "guest")]
        return body, session.text("tutor.story"), session.text("tutor.who" if known else "tutor.first"), tools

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
