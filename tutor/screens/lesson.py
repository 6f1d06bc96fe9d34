"""A lesson on the table, with Robin asking, hinting and explaining."""

from collections.abc import Iterator

from ...engine import Card, Game, Move
from ...engine.scenarios.scenario import LEARNER
from ...templates.course.choices import move_face
from ...templates.course.lessons import PRACTICE, Lesson
from ...templates.faces.pieces import dog_picture
from ...templates.graphics.pictures import Artwork
from ..drawing.markup import Html, button, tag
from ..drawing.playback import frames
from ..drawing.scene import Bookmark, Frame, Scene
from ..drawing.table import Table, face_up_spot, hand_spot
from ..drawing.table_view import Controls, TableView
from .furniture import lines, robin_says, stars, tool, top_bar
from .lesson_run import NUDGE, RULE, SOLUTION, LessonRun
from .move_input import move_controls, spots_of, target_of
from .session import Session

_ABOUT_WHO = ("earner", "winner", "next", "destination", "holder")
_GOAL_PICTURES = {
    "collect": "icon-keep",
    "gang": "icon-keep",
    "walk": "icon-paw",
    "walk-far": "icon-paw",
    "treasure": "bag",
    "win": "icon-winner",
}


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

    def _record(self, rule: str, right: bool) -> None:
        session = self.session
        if not self.run.task.is_recall:
            session.progress.record_try(session.learner, rule, right)
        if self.run.solved and self.lesson.id != PRACTICE:
            session.progress.record_stars(session.learner, self.lesson.id, self.run.stars)

    def act(self, verb: str, value: str) -> None:
        run = self.run
        self._frames, self._aside = (), ""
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
        run, task, text = self.run, self.run.task, self.session.text
        if run.phase == "watch":
            lead, main = task.intro, text("tutor.watch")
            talk = self._talk("plain", lead, main, [tool(self.session, "watch", "watch", main=True)])
            return self._scene(self._table(task.scenario.start), Controls(), talk, lead, main)
        return self._asking() if run.phase == "ask" else self._judging()

    def _asking(self) -> Scene:
        session, run, task = self.session, self.run, self.run.task
        lead, mood = self._lead()
        tools = [tool(session, "hint", "hint")]
        if task.scenario.watch:
            tools.append(tool(session, "again", "watch"))
        solution = task.scenario.right_answers[0] if run.hint == SOLUTION else None
        if task.scenario.question is None and task.position.offer is None:
            hinted = spots_of(Move.parse(solution), LEARNER) if solution else frozenset()
            controls, choices = move_controls(task.position, self._picked, session.narrator, hinted), Html()
        else:
            controls, choices = self._pointers(), self._choices(solution)
        talk = self._talk(mood, lead, task.question, tools, self._picture(), choices)
        return self._scene(self._table(task.position).swept(), controls, talk, lead, task.question)

    def _picture(self) -> Html:
        """What Robin's words say, for a child who cannot read them."""
        show, faces, task = self.session.gallery.show, self.session.faces, self.run.task
        question = task.scenario.question
        if self.run.answer is not None:
            tried = next(choice.face for choice in task.choices if choice.answer == self.run.answer)
            return tag("span.forbidden", show(tried, "strip"), show(Artwork("icon-no"), "cross"))
        if question is None:
            return show(Artwork(_GOAL_PICTURES.get(task.topic, "icon-discard")), "goal")
        if question.move and question.move.card:
            return show(move_face(question.move, task.position.to_move, faces), "strip")
        return show(
            faces.robber(Card(question.robber)) if question.robber else dog_picture(task.scenario.subject), "goal"
        )

    def _pointers(self) -> Controls:
        """Points out on the table what a question is about."""
        scenario = self.run.task.scenario
        move = scenario.question and scenario.question.move
        # A child who is asked "who?" taps the player as readily as the button.
        seats = {
            hand_spot(int(choice.answer)): (f"answer:{choice.answer}", choice.label)
            for choice in self.run.task.choices
            if self.run.task.topic in _ABOUT_WHO and choice.answer.isdigit()
        }
        if move is None or move.card is None:
            return Controls(seats)
        tiles = tuple(map(int, scenario.verdicts)) if self.run.task.topic == "tile" else ()
        glowing = None if seats else target_of(move, scenario.game.to_move)
        return Controls(seats, face_up_spot(move.card), glowing=glowing, numbered_tiles=tiles)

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

    def _choices(self, hinted: str | None) -> Html:
        buttons = [
            button(
                f"choice.{choice.face.kind}" + (".hinted" if choice.answer == hinted else ""),
                f"answer:{choice.answer}",
                self.session.gallery.show(choice.face),
                tag("span.caption", choice.label),
                focus=index == 0,
            )
            for index, choice in enumerate(self.run.task.choices)
        ]
        return tag("div.choices", *buttons)

    def _judging(self) -> Scene:
        session, run, task = self.session, self.run, self.run.task
        assert run.answer is not None and run.verdict is not None
        if run.phase == "wrong":
            label = next(choice.label for choice in task.choices if choice.answer == run.answer)
            head = session.text("tutor.wrong_choice" if task.scenario.question else "tutor.wrong", answer=label)
            tools, picture = [tool(session, "again", "again", main=True)], Html()
        elif run.solved:
            head, picture = session.text(f"tutor.solved.{run.stars}"), stars(session, run.stars, "won")
            tools = [tool(session, "next", "next", main=True)] if self.leads_on else []
            tools.append(tool(session, "again", "again", main=not self.leads_on))
        else:
            head, picture = session.text("tutor.right"), session.gallery.show(Artwork("icon-yes"), "goal")
            tools = [tool(session, "next", "go-on", main=True)]
        why = task.explain(run.answer)
        if run.solved and self.lesson.kind == "move" and run.verdict.after.winner is None:
            why = session.narrator.joined([why, session.text("tutor.takeaway", rule=task.rule_text)])
        talk = self._talk(f"{run.phase}.verdict", why, head, tools, picture)
        table = Table.of(run.verdict.after, LEARNER, open_hands=True)
        return self._scene(table if run.verdict.events else table.swept(), Controls(), talk, head, why)

    def _talk(self, mood: str, lead: str, main: str, tools: list[Html], picture: str = "", extra: str = "") -> Html:
        return robin_says(self.session, mood, lines(lead, main, picture), tools, extra)

    def _table(self, game: Game) -> Table:
        return Table.of(game, LEARNER, open_hands=not self.lesson.hidden)

    def _scene(self, table: Table, controls: Controls, talk: Html, *spoken: str) -> Scene:
        return Scene(self._page(table, controls, talk), self.session.narrator.joined(spoken), self._frames)

    def _page(self, table: Table, controls: Controls, talk: Html) -> Html:
        session, count = self.session, len(self.lesson.tasks)
        progress = tag("span.count", f"{self.run.number + 1} / {count}") if count > 1 else Html()
        bar = top_bar(session, self.lesson.title, self.home, progress)
        view = TableView(session.faces, session.gallery, table, controls)
        attributes = {"data-lesson": self.lesson.id, "data-phase": self.run.phase}
        return tag("div.screen.lesson", bar, view.html(), talk, attributes=attributes)

    def _frame(self, table: Table, caption: str) -> Html:
        talk = robin_says(self.session, "plain", lines("", caption), [tool(self.session, "skip", "skip")])
        return self._page(table, Controls(), talk)

    def _played(self, before: Game, after: Game, remember: bool = False) -> Iterator[Frame]:
        if after is not before:
            yield from frames(self._table(before), after.events, self.session.narrator, self._frame, remember)

    def _watched(self) -> Iterator[Frame]:
        game = self.run.task.scenario.start
        yield Frame(self._frame(self._table(game).swept(), self.session.text("tutor.watch")), 700)
        for move in self.run.task.scenario.watch:
            before, game = game, game.play(move)
            yield from self._played(before, game, remember=True)
