"""The reviews of one finished game, for the children at one tablet. They count towards nothing."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from ....engine import Move
from ....engine.record import Record
from ....engine.review import Review, full_review
from ....pages.glyphs import glyph
from ....pages.lettering import name_plate
from ....pages.markup import Html, button, tag
from ....pages.scene import Bookmark, Chore, Frame, Scene
from ....templates.faces.pictograms import ASK, dog, icon, sentence
from ....templates.faces.pieces import DOG_COLORS
from ..furniture import lines, page, robin_says, tool, top_bar, worded_tool
from ..session import Session
from .attempt import Attempt
from .scenes import ReviewScenes
from .setting import Setting
from .steps import Step, steps_of

_THINKING_MILLISECONDS = 700


class ReviewScreen:
    """The podium holds it, and shows it while it `is_open`. `stood_in` are the moves that a robot made for a child."""

    def __init__(
        self, session: Session, record: Record, seats: Sequence[int], open_hands: bool, stood_in: Collection[int] = ()
    ) -> None:
        self.session = session
        self.is_open = False
        self._record, self._seats, self._open_hands, self._stood_in = record, seats, open_hands, stood_in
        self._reviews: dict[int, Review] = {}
        self._done: set[int] = set()
        self._seat: int | None = None  # None while Robin asks whose game it is to be
        self._number = 0  # of the step
        self._attempt = Attempt()
        self._plays = False  # the step's moves
        self._is_resumed = False  # and so opens at rest, once Robin has thought again

    @property
    def is_done(self) -> bool:
        """Every child here has seen theirs to its end."""
        return self._done >= set(self._seats)

    @property
    def seat(self) -> int | None:
        """Whose review is on the screen."""
        return self._seat if self.is_open else None

    @property
    def is_urged(self) -> bool:
        """A child here has lost, and has yet to see why."""
        return bool(set(self._seats) - self._done - {self._record.game.winner})

    @property
    def invitation(self) -> str:
        """What Robin says at the podium."""
        if not self.is_done:
            return self.session.text("review.offer" if len(self._seats) == 1 else "review.offer_several")
        return self.session.text("play.cheer" if self._record.game.winner in self._seats else "review.another")

    def tools(self, next_game: str) -> list[Html]:
        """The podium's, the green one first. `next_game` is the action of the other button, if there is to be one."""
        is_urged = self.is_urged and bool(next_game)
        look = worded_tool("zoom-in", self.session.text("review.open"), "review", is_urged)
        again = [tool(self.session, "again", next_game, main=not is_urged)] if next_game else []
        return [look, *again] if is_urged else [*again, look]

    def open(self) -> None:
        self.is_open = True
        self._begin(self._seats[0] if len(self._seats) == 1 else None)

    def close(self) -> None:
        self.is_open = False

    def clear_frames(self) -> None:
        self._plays = False

    def act(self, verb: str, value: str) -> None:
        self.clear_frames()
        step = self._step
        if verb == "back":
            self.close()
        elif verb == "whose" and self._seat is None:
            self._begin(next((seat for seat in self._seats if str(seat) == value), None))
        elif step is None:
            return
        elif verb == "go-on":
            self._go_on()
        elif verb == "watch":
            self._plays = True
        elif verb == "retry":
            self._attempt = Attempt()
        elif step.kind == "try" and step.point and not self._attempt.move:
            self._attempt = self._attempt.after(verb, value, self._record.games[step.point.index])
            self._plays = True

    def _begin(self, seat: int | None) -> None:
        self._seat, self._number, self._attempt, self._plays = seat, 0, Attempt(), True
        self._is_resumed = False

    def _go_on(self) -> None:
        assert self._seat is not None
        self._number, self._attempt, self._plays = self._number + 1, Attempt(), True
        if self._number >= len(self._steps):
            self._done.add(self._seat)
            self.is_open = not self.is_done
            self._begin(None)

    @property
    def _steps(self) -> list[Step]:
        """Empty until Robin has thought about the game."""
        review = None if self._seat is None else self._reviews.get(self._seat)
        return steps_of(review, self._open_hands) if review else []

    @property
    def _step(self) -> Step | None:
        return next(iter(self._steps[self._number :]), None)

    def bookmark(self) -> Bookmark:
        """The findings need none, as the same game always gives the same."""
        tried = self._attempt.move
        place = {"seat": self._seat, "step": self._number, "tried": str(tried) if tried else ""}
        return {"game": self._which_game, "open": self.is_open, "done": sorted(self._done), **place}

    def resume(self, bookmark: Bookmark | None) -> None:
        """One of another game does nothing."""
        if bookmark and bookmark["game"] == self._which_game:
            self._done = set(bookmark["done"])
            self.is_open = bookmark["open"] and bookmark["seat"] in (None, *self._seats)
            self._seat, self._number = bookmark["seat"], bookmark["step"]
            self._attempt = Attempt(move=Move.parse(bookmark["tried"]) if bookmark["tried"] else None)
            self._is_resumed = True

    @property
    def _which_game(self) -> list[int]:
        return [self._record.seed, len(self._record.moves)]

    def _take(self, seat: int, review: Review) -> None:
        self._reviews[seat] = review
        self._plays, self._is_resumed = not self._is_resumed, False
        step, tried = self._step, self._attempt.move
        # A bookmark may be from a release that found other points.
        if step is None or (tried and not (step.point and tried in self._record.games[step.point.index].legal_moves())):
            self._begin(seat)

    def scene(self, setting: Setting) -> Scene:
        if self._seat is None:
            return self._choosing(setting)
        if (step := self._step) is None:
            return self._thinking(self._seat, setting)
        scene = self._drawn(self._seat, step, setting)
        return scene if self._plays else replace(scene, frames=(), sound="")

    def _drawn(self, seat: int, step: Step, setting: Setting) -> Scene:
        review, point = self._reviews[seat], step.point
        scenes = ReviewScenes(self.session, setting, self._bar(), self._record, seat, self._open_hands)
        if point is None:
            return scenes.praise(review) if step.kind == "praise" else scenes.end(review)
        if step.kind == "try":
            move = self._attempt.move
            return scenes.tried(point, move) if move else scenes.asking(point, self._attempt)
        if step.kind == "seen":
            return scenes.seen(point)
        return scenes.compare(point, has_seen_played=self._steps[self._number - 1].kind == "seen")

    def _thinking(self, seat: int, setting: Setting) -> Scene:
        session, record, words = self.session, self._record, self.session.text("review.thinking")
        picture = session.gallery.spell(sentence(icon("look"), dog(session.faces, seat)))
        body = tag("div.comparison", tag("div.compared.alone", picture))
        html = self._page(setting, "thinking", body, robin_says(session, "plain", lines("", words), []))
        work = partial(full_review, record.games[0], record.moves, seat, frozenset(self._stood_in))
        frame = Frame(html, _THINKING_MILLISECONDS, needed=True)
        return Scene(html, words, (frame,), Chore(work, partial(self._take, seat)), paw="never")

    def _choosing(self, setting: Setting) -> Scene:
        session, words = self.session, self.session.text("review.whose")
        waiting = [seat for seat in self._seats if seat not in self._done]
        dogs = (self._dog_button(seat, setting, is_first=[seat] == waiting[:1]) for seat in self._seats)
        picture = session.gallery.spell(sentence(icon("look"), ASK))
        lead = session.text("review.waiting") if setting.to_next_game else ""
        talk = robin_says(session, "plain", lines(lead, words, picture), [Html(setting.to_next_game)])
        return Scene(self._page(setting, "whose", tag("div.reviewed-dogs", *dogs), talk), words)

    def _dog_button(self, seat: int, setting: Setting, is_first: bool) -> Html:
        session = self.session
        name = setting.names.get(seat) or session.messages.dog_name(seat)
        pet = session.gallery.show(session.faces.dog_picture(seat), "pet")
        tick = glyph("tick", "looked-at") if seat in self._done else ""
        parts = pet, setting.signs.get(seat, ""), name_plate(name), tick
        chosen = button("option", f"whose:{seat}", *parts, label=name, focus=is_first)
        return tag("div.reviewed-dog", chosen, attributes={"style": f"--seat:{DOG_COLORS[seat]}"})

    def _page(self, setting: Setting, phase: str, body: Html, talk: Html) -> Html:
        return page(self.session, f"{setting.classes}.review", self._bar(), body, talk, {"data-phase": phase})

    def _bar(self) -> Html:
        session, step = self.session, self._step
        leave = button("round", "back", glyph("close"), label=session.text("tutor.button.back"))
        count = Html()
        if step and step.point and self._seat is not None:
            points = self._reviews[self._seat].points
            count = tag("span.count", f"{points.index(step.point) + 1}/{len(points)}")
        return top_bar(session, session.text("review.title"), leave, count)
