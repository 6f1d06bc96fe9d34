"""The teacher's question on a child's tablet. It has no hints, and tells nobody whether they are right."""

from dataclasses import replace

from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, tag
from ....pages.scene import Paw, Scene
from ...progress.store import Learner
from ...screens.furniture import tool
from ...screens.lessons.recording import Recorder
from ...screens.lessons.screen import first_paw
from ...screens.lessons.task_scenes import Attempt, TaskScenes
from ...screens.session import LANGUAGE, Session
from ...screens.signs import badge, change_learner, name_of
from ...screens.whereabouts import Whereabouts
from ..together.attendance import Person
from ..together.school_class import SchoolClass
from ..together.vote import Vote
from .vote_scenes import closed_vote, vote_frames

_WHO = Html("<!--who-->")  # stands for the child's sign in a scene that is drawn once for all


class VoteScreen:
    """Made anew for each of the teacher's taps, and for each child who takes the tablet. That is the `voter`."""

    def __init__(
        self, session: Session, school_class: SchoolClass, device: str, voter: Person | None, vote: Vote
    ) -> None:
        self.session, self.voter = session, voter
        self._class, self._device, self._vote = school_class, device, vote
        self._attempt = Attempt()
        self._is_fresh = True
        self._has_watched = vote.phase != "announced"
        self._wants_to_watch = False

    @property
    def _own(self) -> str | None:
        return self._vote.answers.get(self.voter.id) if self.voter else None

    @property
    def _company(self) -> tuple[Person, ...]:
        return self._class.attendance.company(self._device)

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("vote")

    def cue(self) -> Cue:
        vote = self._class.vote
        if vote and vote.is_open:
            return Cue(None, [(each, each.id in vote.answers) for each in self._company])
        return Cue(None, vote and vote.answers)

    @property
    def _is_asking(self) -> bool:
        return self._vote.is_open and self.voter is not None and not self._own

    @property
    def _next(self) -> Person | None:
        """Who is to take the tablet."""
        if not self._vote.is_open or self._is_asking:
            return None
        return next((each for each in self._company if each.id not in self._vote.answers), None)

    @property
    def addressed(self) -> Person:
        """Whose sign is in the bar, and whose language is spoken."""
        return self._next or self.voter or self._company[0]

    def catch_up(self) -> None:
        self._vote = self._class.vote or self._vote

    def clear_frames(self) -> None:
        self._is_fresh = self._wants_to_watch = False

    def act(self, verb: str, value: str) -> Person | bool:
        """Returns the partner who gets the tablet, or True for the sign-in."""
        task = self._vote.task
        if verb == "hand-over" and self._next and self._next.id == value:
            return self._next
        if verb == "sign-in":
            return True
        if not (self.voter and self._is_asking):
            return False
        if verb == "watch" and task.scenario.watch:
            self._has_watched = self._wants_to_watch = True
        elif verb in ("pick", "stray"):
            self._attempt = self._attempt.after(verb, value, task, self.session)
        elif verb == LANGUAGE:
            self._attempt = self._attempt._replace(aside="")
        elif verb == "answer" and self._class.take_answer(self.voter, value):
            self._record(self.voter.learner, value)
        return False

    def _record(self, learner: Learner, answer: str) -> None:
        vote = self._vote
        recorder = Recorder(self.session.progress_of(learner), learner, vote.lesson)
        recorder.answered(vote.number, answer)
        if vote.task.scenario.verdicts[answer].right and len(vote.lesson.tasks) == 1:
            recorder.solved()

    @property
    def _phase(self) -> str:
        if not self._vote.is_open:
            return self._vote.phase
        if not self._is_asking:
            return "hand-over" if self._next else "answered"
        return "ask" if self._has_watched else "watch"

    @property
    def _shown_answer(self) -> str | None:
        """A partner's answer is theirs alone."""
        return self._own if len(self._company) == 1 else None

    def scene(self) -> Scene:
        vote, phase = self._vote, self._phase
        own = self._shown_answer if phase != "played" else None
        tally = frozenset(vote.tally.items()) if phase == "tally" else None
        of_the_class = vote.phase, vote.played, tally
        of_the_child = phase, own, self._attempt, self._is_fresh, self._wants_to_watch
        looks = self.session.messages.code, of_the_class, of_the_child, self._next and (self._next, self.voter is None)
        scene = vote.drawn.get(looks) or vote.drawn.setdefault(looks, self._drawn())
        paw: Paw = "later" if self._next else "never"
        if phase == "ask":
            paw = first_paw(self.session, vote.lesson) if self._is_fresh else "now" if self._attempt.aside else "later"
        who = change_learner(self.session, self.addressed.learner)
        frames = tuple(frame._replace(html=Html(frame.html.replace(_WHO, who))) for frame in scene.frames)
        return replace(scene, html=Html(scene.html.replace(_WHO, who)), frames=frames, paw=paw)

    def _drawn(self) -> Scene:
        # The class's is in the teacher's language.
        vote = replace(self._vote, lesson=self.session.course.lesson(self._vote.lesson.id))
        who = _WHO if vote.is_open else ""
        scenes = TaskScenes(self.session, vote.lesson, vote.number, self._phase, who, classes="vote")
        frames = vote_frames(scenes, vote) if self._is_fresh else scenes.watched() if self._wants_to_watch else ()
        return replace(self._at_rest(scenes, vote), frames=frames)

    def _at_rest(self, scenes: TaskScenes, vote: Vote) -> Scene:
        session, own = self.session, self._shown_answer
        if not vote.is_open:
            return closed_vote(scenes, vote, own=own)
        if self._next:
            return self._handing_over(scenes, self._next)
        if not self._is_asking:
            chosen = session.gallery.spell(vote.task.choice(own).face) if own else ""
            lead, main = session.text("together.thanks"), session.text("together.wait")
            return scenes.at_rest(lead, main, tag("span.beside-each-other", chosen, glyph("wait")))
        watch = [tool(session, "watch", "watch", main=not self._has_watched)] if vote.task.scenario.watch else []
        return scenes.asking(self._attempt, watch) if self._has_watched else scenes.announcing(watch)

    def _handing_over(self, scenes: TaskScenes, partner: Person) -> Scene:
        session, name = self.session, name_of(self.session, partner.learner)
        lead = session.text("together.thanks") if self.voter else ""
        picture = tag("span.beside-each-other", badge(session, partner.learner))
        onwards = tool(session, "next", f"hand-over:{partner.id}", main=True)
        return scenes.at_rest(lead, session.text("together.pass_to", name=name), picture, [onwards])
