"""The course as a path through the forest to the castle, with the stars earned so far."""

from functools import partial

from ....engine.scenarios.scenario import LEARNER
from ....pages.glyphs import glyph
from ....pages.markup import Html, button, joined, tag
from ....pages.scene import Bookmark, Scene
from ....templates.course.lessons import PRACTICE, Chapter, Lesson
from ....templates.faces.pictograms import ARROW, CUP, dog, sentence
from ....templates.graphics.pictures import Artwork
from ..furniture import bar_tool, lines, page, robin_says, stars, tool, top_bar, worded_tool
from ..session import GUEST, Session
from ..signs import change_learner
from ..whereabouts import Whereabouts
from .emblems import emblem
from .path import takes_short_path
from .trail import Station, trail

PLAY, DOOR = "@play", "@sign-in"  # places that no lesson can be named after
_GROVES = 3
_LANDMARKS = (4, 8, 1, 3, 7, 5, 6, 2)  # forest tiles


class ChapterMap:
    def __init__(self, session: Session, holders_tool: str = "") -> None:
        self.session = session
        self.holders_tool = holders_tool

    @property
    def is_short(self) -> bool:
        return takes_short_path(self.session.course, self.session.progress, self.session.learner)

    @property
    def path(self) -> tuple[Lesson, ...]:
        return self.session.course.short_path if self.is_short else self.session.course.lessons

    def after(self, lesson: Lesson) -> Lesson | None:
        lessons, path = self.session.course.lessons, {step.id for step in self.path}
        return next((later for later in lessons[lessons.index(lesson) + 1 :] if later.id in path), None)

    def act(self, verb: str, value: str) -> str | None:
        """Returns the place that the child wants to go to: a lesson's id, `PRACTICE`, `PLAY` or `DOOR`."""
        if verb == "short":
            self.session.progress.choose_path(self.session.learner, is_short=not self.is_short)
        return {"open": value, "continue": value, "sign-in": DOOR}.get(verb)

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("map")

    def bookmark(self) -> Bookmark:
        return {}

    def resume(self, bookmark: Bookmark) -> None:
        """All that it shows is in the learner's progress."""

    def scene(self) -> Scene:
        session, text, earned, is_short = self.session, self.session.text, self.session.stars, self.is_short
        path = [lesson.id for lesson in self.path]
        upcoming = next((lesson for lesson in self.path if lesson.id not in earned), None)
        places = []
        for number, chapter in enumerate(session.course.chapters):
            own = [lesson for lesson in chapter.lessons if lesson.id in path]
            places += [Station(self._signpost(chapter, number))] if own else []
            for lesson in own:
                # The chapter's last stop leaves room for the next landmark.
                grove = Artwork(f"grove-{len(places) * 7 // 3 % _GROVES + 1}")
                looks = earned.get(lesson.id, 0), lesson is upcoming, lesson.core and not is_short
                stop = session.gallery.once(("stop", lesson.id, looks), partial(self._stop, lesson, *looks))
                places.append(Station(stop, "" if lesson is own[-1] else session.gallery.show(grove)))
        places += [] if is_short else [Station(self._practice())]
        places.append(Station(self._castle(has_arrived=upcoming is None)))
        if upcoming:
            goal, main = upcoming.id, text("tutor.up_next", title=upcoming.title)
        else:
            goal, main = (PLAY, text("tutor.first_game")) if is_short else (PRACTICE, text("tutor.all_done"))
        lead = text("tutor.core_path") if is_short and not earned else self._prose(upcoming)
        if session.learner == GUEST:
            lead = text("tutor.guest_stars")
        tools = [
            tool(session, "next", f"continue:{goal}", main=True),
            worded_tool("path", text("tutor.button.map"), "short") if is_short else tool(session, "short", "short"),
        ]
        going = session.gallery.once(("going to", upcoming and upcoming.id), lambda: self._going(upcoming))
        talk = robin_says(session, "plain" if upcoming else "right", lines(lead, main, going), tools)
        bar = self._bar(sum(earned.get(lesson.id, 0) for lesson in session.course.lessons))
        html = page(session, "map.menu", bar, tag("div.forest", trail(places)), talk, {"data-before": "sign-in"})
        return Scene(html, session.narrator.joined([lead, main]), paw="later" if earned else "now")

    def _going(self, lesson: Lesson | None) -> Html:
        goal = emblem(lesson, self.session.faces) if lesson else CUP
        return self.session.gallery.spell(sentence(dog(self.session.faces, LEARNER), ARROW, goal))

    def _prose(self, lesson: Lesson | None) -> str:
        return next((chapter.prose for chapter in self.session.course.chapters if lesson in chapter.lessons), "")

    def _bar(self, total: int) -> Html:
        session = self.session
        told = {"role": "img", "aria-label": session.text("tutor.stars", count=total)}
        count = tag("span.count", glyph("star", "earned"), str(total), attributes=told)
        play = bar_tool("watch", session.text("play.title"), f"open:{PLAY}", "play")
        return top_bar(
            session, session.text("game.title"), change_learner(session), joined(count, play, self.holders_tool)
        )

    def _signpost(self, chapter: Chapter, number: int) -> Html:
        landmark = self.session.gallery.show(self.session.faces.scene(_LANDMARKS[number % len(_LANDMARKS)]), "landmark")
        return tag("div.signpost", landmark, tag("span.board-of-signpost", chapter.title))

    def _stop(self, lesson: Lesson, earned: int, is_next: bool, has_bolt: bool) -> Html:
        session, gallery = self.session, self.session.gallery
        picture = gallery.show(emblem(lesson, session.faces))
        bolt = glyph("short", "core") if has_bolt else Html()
        disc = tag("span.disc", picture, bolt, attributes={"title": lesson.title})
        label = session.messages.listed([lesson.title, session.text("tutor.stars", count=earned)])
        classes = "stop.upcoming" if is_next else "stop.done" if earned else "stop"
        below = stars(session, earned) if earned else Html()
        return button(classes, f"open:{lesson.id}", disc, below, self._dog() if is_next else "", label=label)

    def _practice(self) -> Html:
        name = self.session.text("tutor.practice")
        disc = tag("span.disc", glyph("again"), attributes={"title": name})
        return button("stop", f"open:{PRACTICE}", disc, label=name)

    def _castle(self, has_arrived: bool) -> Html:
        castle = self.session.gallery.show(self.session.faces.scene(0), "landmark")
        name = self.session.text("play.title")
        classes = "castle.upcoming" if has_arrived else "castle"
        return button(classes, f"open:{PLAY}", castle, self._dog() if has_arrived else "", label=name)

    def _dog(self) -> Html:
        return self.session.gallery.show(self.session.faces.dog_picture(LEARNER), "wanderer")
