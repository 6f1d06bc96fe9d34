"""A question on the projector. Every answer has its fingers, and for the teacher a tap that plays it out."""

from collections.abc import Sequence
from dataclasses import replace

from ....pages.glyphs import glyph
from ....pages.lettering import if_it_fits
from ....pages.markup import Html, button, tag
from ....pages.scene import Scene
from ....templates.course.choices import Choice
from ...screens.furniture import lines, robbers_name, robin_says, tool
from ...screens.lessons.task_scenes import Attempt, TaskScenes
from ..tablet.vote_scenes import answer_row, over_the_question, rows, tick_or_cross
from ..together.vote import Vote
from .fingers import finger_counts, fingers
from .leading import HANDS


class ProjectedScenes(TaskScenes):
    def offering(self, vote: Vote, attempt: Attempt, tools: Sequence[Html], may_lead: bool) -> Scene:
        """The table, with all answers under it."""
        task, (lead, mood) = self.task, self._lead(attempt)
        answers = [self._offer(vote, choice, may_lead) for choice in task.choices]
        talk = robin_says(self.session, mood, lines(lead, task.question, self.picture), tools, answers)
        controls = self._controls(attempt, None)
        if not may_lead:
            controls = replace(controls, actions={}, drops={})
        return self._scene(self._table(task.position).swept(), controls, talk, [lead, task.question])

    def listing(self, vote: Vote, tools: Sequence[Html], may_lead: bool) -> Scene:
        """How the class chose, on tablets and by hand. All moves are listed, so that none stands out."""
        answers = [self._row(vote, choice, may_lead) for choice in self.task.choices]
        return over_the_question(self, vote, rows(answers), tools)

    def counting(self, vote: Vote, answer: str) -> Scene:
        """One tap says how many hands are up for it."""
        session, counted = self.session, str(vote.hands.get(answer))
        numbers = (button("tool", f"hands:{count} {answer}", count, pressed=count == counted) for count in HANDS)
        body = tag("div.counting", self._row(vote, self.task.choice(answer), False), tag("div.numbers", *numbers))
        main = session.text("classroom.how_many")
        words = lines(self.task.question, main, self.picture)
        return Scene(self.page(body, robin_says(session, "plain", words, [tool(session, "back", "count:")])), main)

    def _fingers(self, choice: Choice) -> Html:
        return fingers(finger_counts(self.task)[choice.answer])

    def _offer(self, vote: Vote, choice: Choice, may_lead: bool) -> Html:
        session = self.session
        words = if_it_fits(choice.label, "caption") if self.task.names_its_answers else ""
        parts = (
            self._fingers(choice),
            " ",
            tag("span.pictured", session.gallery.show(choice.face), robbers_name(session, choice.face) or words),
            tick_or_cross(session, vote, choice.answer) if choice.answer in vote.played else "",
        )
        classes = "choice" if self.task.scenario.question else "choice.a-move"
        label = session.messages.listed([str(finger_counts(self.task)[choice.answer]), choice.label])
        if may_lead:
            return button(classes, f"play:{choice.answer}", *parts, label=label)
        return tag(f"div.{classes}", *parts, attributes={"role": "img", "aria-label": label})

    def _row(self, vote: Vote, choice: Choice, may_lead: bool) -> Html:
        row = answer_row(self.session, vote, choice, choice.answer in vote.played, can_play=may_lead)
        label = self.session.text("teacher.hands.count_for", answer=choice.label)
        count = button("tool", f"count:{choice.answer}", glyph("new"), glyph("hand"), label=label)
        return tag("div.shown-by", self._fingers(choice), row, count if may_lead else "")
