"""A lesson on the table, with Robin asking, hinting and explaining."""

from collections.abc import Iterator
from dataclasses import replace

from ....engine import Card, Event, Game, Move
from ....engine.scenarios.scenario import LEARNER
from ....templates.course.lessons import PRACTICE, Lesson
from ....templates.course.task_pictures import COUNTING_RULES, steps_picture, task_picture
from ....templates.faces.pictograms import Pictograms, dog, sentence, sign, stamped
from ...drawing.markup import Html, joined, tag
from ...drawing.scene import Bookmark, Frame, Paw, Scene, Sound
from ...drawing.table.controls import Controls
from ...drawing.table.moment import Table
from ...drawing.table.playback import frames
from ...drawing.table.view import table_html
from ..furniture import choice, lines, page, robin_says, robin_tells, stars, tool, top_bar
from ..move_input import move_controls, with_refusal
from ..session import Session
from .pointing import question_controls, verdict_controls, where_to_look
from .run import NUDGE, RULE, SOLUTION, LessonRun


class LessonScreen:
    """With `leads_on`, a solved lesson offers the action `next`, which whoever holds this screen carries out."""

    def __init__(self, session: Session, lesson: Lesson, leads_on: bool = False, home: str = "") -> None:
        self.session = session
        self.lesson = lesson
        self.leads_on = leads_on
        self.home = home  # a button for the top left
        self._start()

    def _start(self) -> None:
        self.run = LessonRun(self.lesson, self._record)
        self._picked: Card | None = None
        self._aside = ""  # Robin's word on a tap that was no answer
        self._frames: tuple[Frame, ...] = ()
        self._is_untouched = True

    def _record(self, rule: str, right: bool) -> None:
        session = self.session
        if not self.run.task.is_recall:
            session.progress.record_try(session.learner, rule, right)
        if self.run.solved and self.lesson.id != PRACTICE:
            session.progress.record_stars(session.learner, self.lesson.id, self.run.stars)

    def act(self, verb: str, value: str) -> None:
        run = self.run
        self._frames, self._aside = (), ""
        self._is_untouched &= run.phase == "watch"
        match run.phase, verb:
            case "ask", "pick":
                self._picked = next((card for card in run.task.position.face_up if str(card) == value), None)
                run.ask()
            case "ask", "stray":
                self._aside = self.session.narrator.rule("take") if value == "pile" else self.session.text("tutor.pick")
                run.ask()
            case "ask", "hint":
                run.take_hint()
            case "ask", "answer" if value in run.task.scenario.verdicts:
                self._picked = None
                self._frames = tuple(self._played(run.task.position, run.try_answer(value).after))
            case ("watch" | "ask", "watch") | ("wrong", "again"):
                run.ask()
                self._frames = tuple(self._watched()) if verb == "watch" or self.lesson.hidden else ()
            case "right", "go-on" if not run.solved:
                run.next_task()
                self._frames = tuple(self._watched())
            case "right", "again":
                self._start()

    def bookmark(self) -> Bookmark:
        return {"run": self.run.bookmark(), "picked": self._picked and str(self._picked)}

    def resume(self, bookmark: Bookmark) -> None:
        self.run.resume(bookmark["run"])
        if bookmark["picked"]:
            self.act("pick", bookmark["picked"])

    def scene(self) -> Scene:
        return {"watch": self._announcing, "ask": self._asking}.get(self.run.phase, self._judging)()

    def _announcing(self) -> Scene:
        session, task = self.session, self.run.task
        lead, main = task.intro, session.text("tutor.watch")
        rivals = (dog(seat) for seat in range(task.position.players) if seat != LEARNER)
        picture = session.gallery.spell(sentence(sign("look"), *rivals))
        talk = robin_says(session, "plain", lines(lead, main, picture), [tool(session, "watch", "watch", main=True)])
        return self._scene(self._table(task.scenario.start), Controls(), talk, [lead, main], paw=self._paw())

    def _asking(self) -> Scene:
        session, run, task = self.session, self.run, self.run.task
        lead, mood = self._lead()
        tools = [tool(session, "hint", "hint")]
        if task.scenario.watch:
            tools.append(tool(session, "watch", "watch"))
        solution = task.scenario.right_answers[0] if run.hint == SOLUTION else None
        choices = [
            choice(session, each.answer, each.face, each.label, each.answer == solution, is_first=index == 0)
            for index, each in enumerate(task.choices if task.scenario.question or task.position.offer else ())
        ]
        broken = run.verdict.broken if run.verdict else None
        tells_rule = run.hint == RULE and not self._aside and not task.is_recall
        rule = broken or (task.rule_behind(task.scenario.right_answers[0]) if tells_rule else None)
        picture = self._rule(rule) if rule else session.gallery.spell(task_picture(task.scenario, session.faces))
        talk = robin_says(session, mood, lines(lead, task.question, picture), tools, choices)
        table, controls = self._table(task.position).swept(), self._controls(solution)
        return self._scene(table, controls, talk, [lead, task.question], "wrong" if broken else "", self._paw())

    def _controls(self, solution: str | None) -> Controls:
        run, task = self.run, self.run.task
        if task.scenario.question:
            controls = question_controls(task)
        else:
            hinted = Move.parse(solution) if solution else None
            controls = move_controls(task.position, self._picked, self.session.narrator, hinted)
        if run.answer and run.verdict and run.verdict.broken:
            return with_refusal(controls, task.position, Move.parse(run.answer), run.verdict.broken)
        return replace(controls, marks=where_to_look(task)) if run.hint in (NUDGE, RULE) else controls

    def _paw(self) -> Paw:
        """At once for a way of answering that this child has never got right, and for a tap that was no answer."""
        if self._is_untouched and not self.run.hint:
            earned = self.session.stars
            solved = (lesson for lesson in self.session.course.lessons if lesson.id in earned)
            return "later" if _gesture(self.lesson) in map(_gesture, solved) else "now"
        return "now" if self._aside else "later"

    def _rule(self, rule: str, classes: str = "") -> Html:
        gallery, pictograms = self.session.gallery, Pictograms(self.session.faces)
        return gallery.once(("rule", rule, classes), lambda: gallery.spell(pictograms.rule(rule), classes))

    def _lead(self) -> tuple[str, str]:
        """What Robin says before the question, and his mood."""
        run, task, text = self.run, self.run.task, self.session.text
        if run.answer is not None:
            return self.session.narrator.joined([text("tutor.illegal"), task.explain(run.answer)]), "wrong"
        if self._aside:
            return self._aside, "hint"
        if run.hint:
            solution = text("tutor.solution", answer=task.right_choices[0].label)
            return {NUDGE: task.nudge, RULE: task.rule_text, SOLUTION: solution}[run.hint], "hint"
        if self._picked:
            return text("tutor.picked", card=self.session.narrator.card(self._picked)), "plain"
        # What was watched is told again, unless remembering it is the task.
        return "" if self.lesson.hidden else self.session.narrator.joined([task.story, task.intro]), "plain"

    def _judging(self) -> Scene:
        session, run, task = self.session, self.run, self.run.task
        assert run.answer is not None and run.verdict is not None
        picture = self._why(run.answer)
        if run.phase == "wrong":
            label = next(each.label for each in task.choices if each.answer == run.answer)
            is_named = task.scenario.question and task.topic != "tile"
            head = session.text("tutor.wrong_choice" if is_named else "tutor.wrong", answer=label)
            tools = [tool(session, "again", "again", main=True)]
        elif run.solved:
            head, picture = session.text(f"tutor.solved.{run.stars}"), joined(stars(session, run.stars, "won"), picture)
            tools = [tool(session, "next", "next", main=True)] if self.leads_on else []
            tools.append(tool(session, "again", "again", main=not self.leads_on))
        else:
            head, tools = session.text("tutor.right"), [tool(session, "next", "go-on", main=True)]
        why = task.explain(run.answer)
        if run.solved and self.lesson.kind == "move" and run.verdict.after.winner is None:
            why = session.narrator.joined([why, session.text("tutor.takeaway", rule=task.rule_text)])
        talk = robin_says(session, f"{run.phase}.verdict", lines(why, head, picture), tools)
        table = Table.of(run.verdict.after, LEARNER, open_hands=True)
        table, controls = table if run.verdict.events else table.swept(), verdict_controls(task, run.answer)
        return self._scene(table, controls, talk, [head, why], "right" if run.verdict.right else "wrong")

    def _why(self, answer: str) -> Html:
        """The rule that decided it. After a move that was allowed but fell short, the goal once more."""
        task, verdict = self.run.task, self.run.task.scenario.verdicts[answer]
        if task.is_recall:
            return Html()
        if not verdict.missed:
            wins = (event.rule for event in verdict.events if event.kind == "win")
            rule = next(wins, task.rule_behind(answer if verdict.right else task.scenario.right_answers[0]))
            counted = steps_picture(task.position, verdict.events, self.session.faces)
            return self.session.gallery.spell(counted) if counted and rule in COUNTING_RULES else self._rule(rule)
        if verdict.events[0].rule == "give-duplicate" and not task.position.rules.duplicate_moves:
            return self._rule("give-duplicate")
        return self.session.gallery.spell(stamped(task_picture(task.scenario, self.session.faces), False))

    def _table(self, game: Game) -> Table:
        return Table.of(game, LEARNER, open_hands=not self.lesson.hidden)

    def _scene(
        self, table: Table, controls: Controls, talk: Html, spoken: list[str], sound: Sound = "", paw: Paw = "later"
    ) -> Scene:
        html = self._page(table, controls, talk)
        return Scene(html, self.session.narrator.joined(spoken), self._frames, sound=sound, paw=paw)

    def _page(self, table: Table, controls: Controls, talk: Html) -> Html:
        session, count, task = self.session, len(self.lesson.tasks), self.run.task
        progress = tag("span.count", f"{self.run.number + 1}/{count}") if count > 1 else Html()
        # What an introduction tells a reader. A puzzle without one is not told its rule in pictures either.
        rule = self._rule(task.rule, "motto") if task.intro and not task.is_recall else Html()
        bar = top_bar(session, self.lesson.title, self.home, progress, rule)
        about = {"data-lesson": self.lesson.id, "data-phase": self.run.phase}
        return page(session, "lesson", bar, table_html(session.faces, session.gallery, table, controls), talk, about)

    def _frame(self, table: Table, event: Event | None, caption: str) -> Html:
        return self._page(table, Controls(), robin_tells(self.session, event, caption))

    def _played(self, before: Game, after: Game, remember: bool = False) -> Iterator[Frame]:
        if after is not before:
            yield from frames(self._table(before), after.events, self.session.narrator, self._frame, remember)

    def _watched(self) -> Iterator[Frame]:
        game = self.run.task.scenario.start
        yield Frame(self._frame(self._table(game).swept(), None, self.session.text("tutor.watch")), 700)
        for move in self.run.task.scenario.watch:
            before, game = game, game.play(move)
            yield from self._played(before, game, remember=True)


def _gesture(lesson: Lesson) -> tuple[bool, ...]:
    """What sets one way of answering apart from another."""
    scenario = lesson.tasks[0].scenario
    return bool(scenario.watch), bool(scenario.question), bool(scenario.game.offer)
