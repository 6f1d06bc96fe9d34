"""The map of all chapters, with the stars earned so far."""

from ...templates.course.lessons import PRACTICE, Lesson
from ...templates.graphics.pictures import Artwork
from ..drawing.glyphs import glyph
from ..drawing.markup import Html, button, tag
from ..drawing.scene import Bookmark, Scene
from .furniture import lines, robin_says, stars, tool, top_bar
from .session import GUEST, Session
from .sign_in import sign, sign_in_words

PLAY = "@play"  # a place that no lesson can be named after


class ChapterMap:
    """Its buttons say `open:<lesson id>` and `sign-in`, which the app carries out."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.core_only = False

    @property
    def path(self) -> list[Lesson]:
        return [lesson for lesson in self.session.course.lessons if lesson.core or not self.core_only]

    def after(self, lesson: Lesson) -> Lesson | None:
        lessons, path = self.session.course.lessons, {step.id for step in self.path}
        return next((later for later in lessons[lessons.index(lesson) + 1 :] if later.id in path), None)

    def act(self, verb: str, value: str) -> None:
        if verb == "short":
            self.core_only = not self.core_only

    def bookmark(self) -> Bookmark:
        return {"core_only": self.core_only}

    def resume(self, bookmark: Bookmark) -> None:
        self.core_only = bookmark["core_only"]

    def scene(self) -> Scene:
        session, text, earned = self.session, self.session.text, self.session.stars
        upcoming = next((lesson for lesson in self.path if lesson.id not in earned), None)
        numbers = {lesson.id: number for number, lesson in enumerate(session.course.lessons, 1)}
        panels = [
            self._panel(
                chapter.title,
                chapter.picture,
                [
                    self._stop(each, numbers[each.id], earned.get(each.id, 0), each is upcoming)
                    for each in chapter.lessons
                ],
            )
            for chapter in session.course.chapters
        ]
        endless = button("stop", f"open:{PRACTICE}", tag("span.disc", glyph("again")), label=text("tutor.practice"))
        panels.append(self._panel(text("tutor.practice"), Artwork("icon-paw"), [endless]))
        main = text("tutor.up_next", title=upcoming.title) if upcoming else text("tutor.all_done")
        lead = text("tutor.core_path") if self.core_only else self._prose(upcoming)
        tools = [
            tool(session, "next", f"continue:{upcoming.id if upcoming else PRACTICE}", main=True),
            tool(session, "map" if self.core_only else "short", "short"),
        ]
        page = tag(
            "div.screen.map",
            session.gallery.show(Artwork("cover"), "backdrop"),
            self._bar(sum(earned.get(lesson_id, 0) for lesson_id in numbers)),
            tag("div.chapters", *panels),
            robin_says(session, "plain" if upcoming else "right", lines(lead, main), tools),
        )
        return Scene(page, session.narrator.joined([lead, main]))

    def _prose(self, lesson: Lesson | None) -> str:
        return next((chapter.prose for chapter in self.session.course.chapters if lesson in chapter.lessons), "")

    def _bar(self, total: int) -> Html:
        session = self.session
        is_guest, change = session.learner == GUEST, session.text("tutor.change_learner")
        label = session.messages.listed(filter(None, (sign_in_words(session, session.learner), change)))
        who = button(
            "who", "sign-in", glyph("back"), Html() if is_guest else sign(session, session.learner), label=label
        )
        told = {"role": "img", "aria-label": session.text("tutor.stars", count=total)}
        count = tag("span.count", glyph("star", "earned"), str(total), attributes=told)
        play = button("who.play", f"open:{PLAY}", glyph("watch"), session.text("play.title"))
        return top_bar(session, session.text("game.title"), who, tag("div.bar-tools", count, play))

    def _panel(self, title: str, picture: Artwork, stops: list[Html]) -> Html:
        head = tag("div.chapter-head", self.session.gallery.show(picture), tag("span", title))
        return tag("div.chapter", head, tag("div.stops", *stops), attributes={"role": "group", "aria-label": title})

    def _stop(self, lesson: Lesson, number: int, earned: int, is_next: bool) -> Html:
        session = self.session
        states = {"done": earned > 0, "upcoming": is_next, "aside": self.core_only and not lesson.core}
        disc = tag("span.disc", str(number), glyph("short", "core") if lesson.core else Html())
        label = session.messages.listed([lesson.title, session.text("tutor.stars", count=earned)])
        classes = ".".join(["stop", *(state for state, holds in states.items() if holds)])
        return button(classes, f"open:{lesson.id}", disc, stars(session, earned), label=label)
