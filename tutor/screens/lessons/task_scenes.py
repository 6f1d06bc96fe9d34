"""One task on the table, with Robin asking, hinting and explaining. Whoever holds it says which buttons he offers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ....engine import Card, Event, Game, Move
from ....engine.scenarios.scenario import LEARNER
from ....engine.view import view_move
from ....pages.markup import Html, joined, tag
from ....pages.scene import Frame, Scene, Sound
from ....templates.course.lessons import Lesson
from ....templates.course.task_pictures import (
    COUNTING_RULES,
    hiding_picture,
    landing_picture,
    steps_picture,
    task_picture,
)
from ....templates.course.tasks import Task
from ....templates.faces.pictograms import Pictograms, dog, icon, sentence, stamped
from ...table.controls import Controls
from ...table.playback import frames
from ...table.render import table_html
from ...table.table import Table
from ..furniture import choice, lines, page, robin_says, robin_tells, top_bar
from ..move_input import move_controls, with_refusal, word_on_picked, word_on_stray
from ..session import Session
from .pointing import question_controls, verdict_controls, where_to_look
from .run import NUDGE, RULE, SOLUTION


class Attempt(NamedTuple):
    """How far a child has got with the question."""

    hint: int = 0
    picked: Card | None = None
    refused: str | None = None  # an illegal move
    aside: str = ""  # Robin's word on a tap that was no answer

    def after(self, verb: str, value: str, task: Task, session: Session) -> "Attempt":
        """`verb` is `pick` or `stray`."""
        if verb == "pick":
            return Attempt(self.hint, next((card for card in task.position.face_up if str(card) == value), None))
        return Attempt(self.hint, self.picked, aside=word_on_stray(value, session.narrator))


@dataclass(frozen=True)
class TaskScenes:
    """`left` and `right` go into the bar. `phase` and `classes` are for the page."""

    session: Session
    lesson: Lesson
    number: int
    phase: str
    left: str = ""
    right: str = ""
    classes: str = ""

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.number]

    @property
    def picture(self) -> Html:
        """The question, for a child who cannot read."""
        return self.session.gallery.spell(task_picture(self.task.scenario, self.session.faces))

    def announcing(self, tools: Sequence[Html]) -> Scene:
        session, task = self.session, self.task
        lead, main = task.intro, session.text("tutor.watch")
        rivals = (dog(self.session.faces, seat) for seat in range(task.position.players) if seat != LEARNER)
        picture = session.gallery.spell(sentence(icon("look"), *rivals))
        talk = robin_says(session, "plain", lines(lead, main, picture), tools)
        return self._scene(self._table(task.scenario.start), Controls(), talk, [lead, main])

    def asking(self, attempt: Attempt, tools: Sequence[Html]) -> Scene:
        session, task = self.session, self.task
        lead, mood = self._lead(attempt)
        solution = task.scenario.right_answers[0] if attempt.hint == SOLUTION else None
        choices = [
            choice(session, each.answer, each.face, each.label, each.answer == solution, is_first=index == 0)
            for index, each in enumerate(task.choices if task.scenario.question or task.position.offer else ())
        ]
        broken = task.scenario.verdicts[attempt.refused].broken if attempt.refused else None
        tells_rule = attempt.hint == RULE and not attempt.aside and not task.is_recall
        rule = broken or (task.rule_behind(task.scenario.right_answers[0]) if tells_rule else None)
        picture = self._rule(rule) if rule else self.picture
        talk = robin_says(session, mood, lines(lead, task.question, picture), tools, choices)
        controls = self._controls(attempt, solution)
        if attempt.refused and broken:
            controls = with_refusal(controls, task.position, Move.parse(attempt.refused), broken)
        elif attempt.hint in (NUDGE, RULE):
            controls = replace(controls, marks=where_to_look(task))
        table = self._table(task.position).swept()
        return self._scene(table, controls, talk, [lead, task.question], "wrong" if broken else "")

    def at_rest(self, lead: str, main: str, picture: str, tools: Sequence[Html] = ()) -> Scene:
        """The question's table, with nothing to do on it."""
        talk = robin_says(self.session, "plain", lines(lead, main, picture), tools)
        return self._scene(self._table(self.task.position).swept(), Controls(), talk, [lead, main])

    def judging(self, answer: str, head: str, tools: Sequence[Html], reward: str = "", moral: str = "") -> Scene:
        """What the answer has led to, and why. `reward` is a picture, and `moral` a last sentence."""
        session, task, verdict = self.session, self.task, self.task.scenario.verdicts[answer]
        mood: Sound = "right" if verdict.right else "wrong"
        why = session.narrator.joined([task.explain(answer), moral])
        if verdict.broken:
            table = self._table(task.position).swept()
            picture = self._rule(verdict.broken)
            controls = with_refusal(Controls(), task.position, Move.parse(answer), verdict.broken)
        else:
            after = Table.of(verdict.after.view(LEARNER, open_hands=True))
            table = after if verdict.events else after.swept()
            picture = self._why(answer)
            controls = verdict_controls(task, answer)
        talk = robin_says(session, f"{mood}.verdict", lines(why, head, joined(reward, picture)), tools)
        return self._scene(table, controls, talk, [head, why], mood)

    def played(self, answer: str) -> tuple[Frame, ...]:
        return tuple(self._moving(self.task.position, self.task.scenario.verdicts[answer].after))

    def watched(self) -> tuple[Frame, ...]:
        game = self.task.scenario.start
        shown = [Frame(self._frame(self._table(game).swept(), None, self.session.text("tutor.watch")), 700)]
        for move in self.task.scenario.watch:
            before, game = game, game.play(move)
            shown += self._moving(before, game, remember=True)
        return tuple(shown)

    def page(self, body: Html, talk: Html) -> Html:
        about = {"data-lesson": self.lesson.id, "data-phase": self.phase}
        return page(self.session, f"lesson.{self.classes}", self._bar, body, talk, about)

    @cached_property
    def _bar(self) -> Html:
        count = len(self.lesson.tasks)
        progress = tag("span.count", f"{self.number + 1}/{count}") if count > 1 else Html()
        return top_bar(self.session, self.lesson.title, self.left, joined(progress, self.right), self._motto())

    def _motto(self) -> Html:
        """What an introduction tells a reader. A puzzle without one is not told its rule in pictures either."""
        session, task = self.session, self.task
        if not task.intro:
            return Html()
        if task.is_recall:
            return session.gallery.spell(hiding_picture(session.faces), "motto") if self.lesson.hidden else Html()
        right = task.scenario.right_answers[0]
        # Where the dog is asked to go is no secret. Where it will stop may be the question.
        return self._rule(task.rule, "motto", answer=None if task.scenario.question else right)

    def _controls(self, attempt: Attempt, solution: str | None) -> Controls:
        if self.task.scenario.question:
            return question_controls(self.task, solution)
        hinted = Move.parse(solution) if solution else None
        return move_controls(self.task.position, attempt.picked, self.session.narrator, hinted)

    def _rule(self, rule: str, classes: str = "", answer: str | None = None) -> Html:
        """As it applies to the `answer`, if one is given."""
        gallery, pictograms = self.session.gallery, Pictograms(self.session.faces)
        verdict = self.task.scenario.verdicts[answer] if answer and rule == "castle" else None
        if verdict and (landing := landing_picture(verdict.after, verdict.events, self.session.faces)):
            return gallery.spell(landing, classes)
        return gallery.once(("rule", rule, classes), lambda: gallery.spell(pictograms.rule(rule), classes))

    def _lead(self, attempt: Attempt) -> tuple[str, str]:
        """What Robin says before the question, and his mood."""
        task, text, narrator = self.task, self.session.text, self.session.narrator
        if attempt.refused:
            return narrator.joined([text("tutor.illegal"), task.explain(attempt.refused)]), "wrong"
        if attempt.aside:
            return attempt.aside, "hint"
        if attempt.hint:
            solution = text("tutor.solution", answer=task.right_choices[0].label)
            return {NUDGE: task.nudge, RULE: task.rule_text, SOLUTION: solution}[attempt.hint], "hint"
        if attempt.picked:
            return word_on_picked(attempt.picked, task.position, narrator), "plain"
        # What was watched is told again, unless remembering it is the task.
        return "" if self.lesson.hidden else narrator.joined([task.story, task.intro]), "plain"

    def _why(self, answer: str) -> Html:
        """The rule that decided it. After a move that was allowed but fell short, the goal once more."""
        task, verdict = self.task, self.task.scenario.verdicts[answer]
        if task.is_recall:  # the hands are turned up only to check
            return self.session.gallery.spell(hiding_picture(self.session.faces)) if self.lesson.hidden else Html()
        if not verdict.missed:
            wins = (event.rule for event in verdict.events if event.kind == "win")
            rule = next(wins, task.rule_behind(answer if verdict.right else task.scenario.right_answers[0]))
            counted = steps_picture(task.position, verdict.events, self.session.faces)
            if counted and rule in COUNTING_RULES:
                return self.session.gallery.spell(counted)
            return self._rule(rule, answer=answer)
        if verdict.events[0].rule == "give-duplicate" and not task.position.rules.duplicate_moves:
            return self._rule("give-duplicate")
        return self.session.gallery.spell(stamped(task_picture(task.scenario, self.session.faces), False))

    def _table(self, game: Game) -> Table:
        return Table.of(game.view(LEARNER, open_hands=not self.lesson.hidden))

    def _scene(self, table: Table, controls: Controls, talk: Html, spoken: list[str], sound: Sound = "") -> Scene:
        return Scene(self._with_table(table, controls, talk), self.session.narrator.joined(spoken), sound=sound)

    def _with_table(self, table: Table, controls: Controls, talk: Html) -> Html:
        return self.page(table_html(self.session.faces, self.session.gallery, table, controls, nearest=LEARNER), talk)

    def _frame(self, table: Table, event: Event | None, caption: str) -> Html:
        return self._with_table(table, Controls(), robin_tells(self.session, event, caption))

    def _moving(self, before: Game, after: Game, remember: bool = False) -> Iterator[Frame]:
        if after is not before:
            move = view_move(before, after.events, LEARNER, open_hands=not self.lesson.hidden)
            yield from frames(move, self.session.narrator, self._frame, remember)
