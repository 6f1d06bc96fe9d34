"""What each step of signing in looks like."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ...pages.glyphs import glyph
from ...pages.lettering import ems, if_it_fits, name_plate
from ...pages.markup import Html, button, in_one_font, joined, tag
from ...pages.scene import Paw, Scene
from ...templates.graphics.pictures import Artwork
from ..progress.class_list import LONGEST_NICKNAME, in_list_order
from ..progress.signs import PICTURES, PICTURES_IN_A_PASSWORD, PICTURES_IN_A_SIGN, SECRET_PICTURES
from ..progress.store import Learner
from ..table.players import CHILD_PICTURE
from .furniture import backdrop, lines, own_cover, page, robin_says, tool, top_bar, worded_tool
from .session import GUEST, Session
from .signs import badge, name_of, nickname_of, secret_pictures, sign_in_words

_A_FEW = 6  # children, whose signs can be large
_EMS_IN_A_LINE = 9  # under a sign


@dataclass(frozen=True)
class SignInScenes:
    """`slip` is the key of what Robin says about a tap that went wrong."""

    session: Session
    slip: str

    def _scene(
        self, phase: str, body: Html, lead: str, main: str, tools: Sequence[Html], paw: Paw = "never", *beside: str
    ) -> Scene:
        """Robin's paw points at the green button, and so only where that is right for every child."""
        session = self.session
        lead = session.text(self.slip) if self.slip else lead
        talk = robin_says(session, "wrong" if self.slip else "plain", lines(lead, main), tools)
        bar = joined(backdrop(session), top_bar(session, session.text("game.title"), *beside))
        about = {"data-phase": phase, "data-first": "" if phase == "who" else None}
        html = page(session, "sign-in.menu", bar, body, talk, about)
        return Scene(html, session.narrator.joined([lead, main]), paw=paw)

    def _sign_and_name(self, learner: Learner) -> Html:
        """A long name takes two lines, since its end may be all that tells it from another."""
        name = self.session.text("teacher.guest") if learner == GUEST else nickname_of(self.session, learner)
        classes = "bdi.full-name.long" if ems(name) > _EMS_IN_A_LINE else "bdi.full-name"
        return joined(badge(self.session, learner), tag(classes, in_one_font(name)))

    def _tile(self, learner: Learner, *more: str) -> Html:
        return tag("div.learner", self._sign_and_name(learner), *more)

    def _entry(self, learner: Learner) -> Html:
        label = sign_in_words(self.session, learner)
        return button("learner", f"learner:{learner.id}", self._sign_and_name(learner), label=label)

    def _partner(self, learner: Learner) -> Html:
        label = self.session.text("tutor.leaves", name=name_of(self.session, learner))
        return tag(
            "div.partner", self._entry(learner), button("round", f"leave:{learner.id}", glyph("close"), label=label)
        )

    def who(self, company: Sequence[Learner], can_return: bool, bar_tool: str, reason: str) -> Scene:
        session, text = self.session, self.session.text
        here = {each.id for each in company}
        others = [each for each in in_list_order(session.saved.learners()) if each.id not in here]
        entries = [*map(self._partner, company)]
        entries += [session.gallery.lately(("entry", each), partial(self._entry, each)) for each in others]
        if len(entries) > _A_FEW:
            body = tag("div.learners.many", *entries)
        else:
            body = tag("div.learners", own_cover(session), *entries) if entries else self._band()
        tools = [tool(session, "new", "new", main=not entries)]
        tools += [] if GUEST in company else [tool(session, "guest", "guest")]
        back = button("round", "back", glyph("back"), label=text("tutor.button.back")) if can_return else ""
        lead = text(reason or ("tutor.share" if company else "tutor.story"))
        main = text("tutor.who" if entries else "tutor.first")
        return self._scene("who", body, lead, main, tools, "never" if entries else "later", back, bar_tool)

    def _band(self) -> Html:
        session = self.session
        title = if_it_fits(session.text("game.title"), "banner-title")
        return tag("div.band", title, own_cover(session), *map(self._in_the_band, session.faces.stars()[:6]))

    def _in_the_band(self, robber: str) -> Html:
        faces = self.session.faces
        picture = self.session.gallery.show(faces.among_scenery(robber))
        if not faces.spec.robbers[robber].drawing:
            return picture
        return tag("span.on-its-card", tag("span.front", picture, name_plate(faces.name(robber))))

    def _slots(self, filled: Sequence[Html], count: int) -> Html:
        empty = [tag("span.slot.empty")] * (count - len(filled))
        return tag("div.slots", *(tag("span.slot", each) for each in filled), *empty)

    def pick(self, picked: Sequence[str]) -> Scene:
        session, text, show = self.session, self.session.text, self.session.gallery.show
        tools = [tool(session, "back", "back")]
        if len(picked) == PICTURES_IN_A_SIGN:
            field = {"maxlength": LONGEST_NICKNAME, "autocomplete": "off", "dir": "auto", "data-for": "enrol"}
            below = tag("label.field", text("tutor.nickname"), tag("input", attributes=field))
            tools.insert(0, tool(session, "next", "enrol", main=True))
            main = text("tutor.remember")
        else:
            pictures = (
                button("picture", f"picture:{name}", show(art), label=text(f"tutor.picture.{name}"))
                for name, art in PICTURES.items()
            )
            below, main = tag("div.pictures", *pictures), text("tutor.choose", number=PICTURES_IN_A_SIGN)
        slots = self._slots([show(PICTURES[name]) for name in picked], PICTURES_IN_A_SIGN)
        return self._scene("pick", tag("div.picker", slots, below), "", main, tools, "later")

    def _yes_or_no(self, yes: str = "yes", no: str = "no") -> list[Html]:
        text = self.session.text
        return [
            worded_tool("tick", text("tutor.button.yes"), yes, main=True),
            worded_tool("close", text("tutor.button.no"), no),
        ]

    def _asked(self, *pictures: str) -> Html:
        return tag("div.asked", *pictures, self.session.gallery.show(Artwork("icon-ask")))

    def is_it_you(self, learner: Learner) -> Scene:
        body = tag("div.learners.alone", self._tile(learner, self._asked(CHILD_PICTURE)))
        main = self.session.text("tutor.is_you")
        return self._scene("is-you", body, learner.nickname, main, self._yes_or_no("mine", "not-mine"))

    def password(self, learner: Learner, tapped: Sequence[str]) -> Scene:
        """A classmate who looks on sees only that a picture was tapped."""
        session, text = self.session, self.session.text
        pictures = (
            button("picture", f"secret:{name}", session.gallery.show(art), label=text(f"tutor.secret_picture.{name}"))
            for name, art in SECRET_PICTURES.items()
        )
        slots = self._slots([glyph("tick")] * len(tapped), PICTURES_IN_A_PASSWORD)
        body = tag("div.picker", tag("div.as-on-the-card", self._tile(learner), slots), tag("div.pictures", *pictures))
        tools = [tool(session, "back", "back"), worded_tool("hand", text("tutor.button.forgot"), "forgot")]
        main = text("tutor.password_more") if tapped else text("tutor.password")
        return self._scene("password", body, "", main, tools)

    def help(self, learner: Learner, has_teacher: bool) -> Scene:
        body = tag("div.learners.alone", self._tile(learner, tag("div.asked", glyph("hand"))))
        main = self.session.text("tutor.ask_teacher" if has_teacher else "tutor.ask_grown_up")
        return self._scene("help", body, "", main, [tool(self.session, "back", "back")])

    def remember(self, learner: Learner) -> Scene:
        session = self.session
        card = tag("div.as-on-the-card", self._tile(learner), secret_pictures(session, session.saved.password(learner)))
        lead, main = session.text("tutor.password_about"), session.text("tutor.password_remember")
        tools = [tool(session, "next", "go-on", main=True)]
        return self._scene("remember", tag("div.picker.large", card), lead, main, tools, "later")

    def was_the_guest(self) -> Scene:
        session = self.session
        count = tag("span.count", glyph("star", "earned"), str(sum(session.guest.stars(GUEST).values())))
        body = tag("div.learners.alone", self._tile(GUEST, self._asked(count)))
        return self._scene("was-guest", body, "", session.text("tutor.was_guest"), self._yes_or_no())

    def together(self, learner: Learner, partners: Sequence[Learner]) -> Scene:
        session = self.session
        names = session.messages.listed(name_of(session, each) for each in partners)
        tablet = tag("div.one-tablet", *map(self._tile, (*partners, learner)), self._asked())
        main = session.text("tutor.together", names=names)
        return self._scene("together", tag("div.learners", tablet), "", main, self._yes_or_no())

    def done(self) -> Scene:
        session = self.session
        is_guest = session.learner == GUEST
        body = tag("div.band") if is_guest else tag("div.learners.alone", self._tile(session.learner))
        main = session.text("tutor.as_guest" if is_guest else "tutor.signed_in")
        return self._scene("done", body, "", main, [tool(session, "back", "back")])
