"""A child alone with a lesson."""

from dataclasses import replace

from ....pages.scene import Bookmark, Frame, Paw, Scene
from ....templates.course.lessons import Lesson
from ..furniture import stars, tool
from ..session import Session
from ..whereabouts import SLIPS_UNTIL_STUCK, Whereabouts
from .recording import Recorder, gives_itself_away, topics_of
from .run import SOLUTION, LessonRun
from .task_scenes import Attempt, TaskScenes


class LessonScreen:
    """With `leads_on`, a solved lesson has a button to go on."""

    def __init__(
        self, session: Session, lesson: Lesson, leads_on: bool = False, home: str = "", puzzle: str = ""
    ) -> None:
        self.session = session
        self.lesson = lesson
        self.leads_on = leads_on
        self.home = home  # a button for the top left
        self._puzzle = puzzle
        self._start()

    def _start(self) -> None:
        self.run = LessonRun(self.lesson)
        self._attempt = Attempt()
        self._frames: tuple[Frame, ...] = ()
        self._is_untouched = True

    @property
    def _scenes(self) -> TaskScenes:
        return TaskScenes(self.session, self.lesson, self.run.number, self.run.phase, self.home)

    @property
    def _recorder(self) -> Recorder:
        return Recorder(self.session.progress, self.session.learner, self.lesson, self._puzzle)

    def act(self, verb: str, value: str) -> bool:
        """True when the child wants to go on."""
        run = self.run
        self._frames, self._attempt = (), self._attempt._replace(aside="")
        self._is_untouched &= run.phase == "watch"
        match run.phase, verb:
            case "ask", "pick" | "stray":
                self._attempt = self._attempt.after(verb, value, run.task, self.session)
                run.ask()
            case "ask", "hint":
                run.take_hint()
                self._recorder.helped(run.number)
                if run.hint == SOLUTION:
                    self._recorder.gave_away(run.number)
            case "ask", "answer" if value in run.task.scenario.verdicts:
                self._answer(value)
            case ("watch" | "ask", "watch") | ("wrong", "again"):
                run.ask()
                self._frames = self._scenes.watched() if verb == "watch" or self.lesson.hidden else ()
            case "right", "go-on" if not run.solved:
                run.next_task()
                self._frames = self._scenes.watched()
            case "right", "again":
                self._start()
        return verb == "next" and run.solved

    def whereabouts(self) -> Whereabouts:
        run, lesson = self.run, self.lesson
        title = self.session.usual.titles[lesson.id]
        if run.phase == "right":
            return Whereabouts("lesson", title)
        broken = run.task.scenario.verdicts[run.slips[-1]].broken if run.slips else None
        is_struggling = len(run.slips) >= SLIPS_UNTIL_STUCK or run.hint == SOLUTION
        return Whereabouts("lesson", title, topics_of(lesson, run.task, broken)[0], is_struggling)

    def _answer(self, answer: str) -> None:
        run, recorder = self.run, self._recorder
        if run.hint == SOLUTION:  # it may have been on the screen since yesterday, or since another child was here
            recorder.gave_away(run.number)
        run.try_answer(answer)
        recorder.answered(run.number, answer)
        if gives_itself_away(self.lesson, run.task, answer):
            recorder.gave_away(run.number)
        if run.solved:
            run.help = recorder.solved()
        self._attempt, self._frames = Attempt(), self._scenes.played(answer)

    def bookmark(self) -> Bookmark:
        return {"run": self.run.bookmark(), "picked": self._attempt.picked and str(self._attempt.picked)}

    def resume(self, bookmark: Bookmark) -> None:
        self.run.resume(bookmark["run"])
        if bookmark["picked"]:
            self.act("pick", bookmark["picked"])

    def scene(self) -> Scene:
        draw = {"watch": self._announcing, "ask": self._asking}.get(self.run.phase, self._judging)
        return replace(draw(), frames=self._frames)

    def _announcing(self) -> Scene:
        return replace(self._scenes.announcing([tool(self.session, "watch", "watch", main=True)]), paw=self._paw())

    def _asking(self) -> Scene:
        session, run = self.session, self.run
        tools = [tool(session, "hint", "hint")]
        if run.task.scenario.watch:
            tools.append(tool(session, "watch", "watch"))
        attempt = self._attempt._replace(hint=run.hint, refused=run.answer)
        return replace(self._scenes.asking(attempt, tools), paw=self._paw())

    def _paw(self) -> Paw:
        """At once for a way of answering that this child has never got right, and for a tap that was no answer."""
        if self._is_untouched and not self.run.hint:
            return first_paw(self.session, self.lesson)
        return "now" if self._attempt.aside else "later"

    def _judging(self) -> Scene:
        session, run, task = self.session, self.run, self.run.task
        assert run.answer is not None and run.verdict is not None
        if run.phase == "wrong":
            key = "tutor.wrong_choice" if task.names_its_answers else "tutor.wrong"
            head = session.text(key, answer=task.choice(run.answer).label)
            return self._scenes.judging(run.answer, head, [tool(session, "again", "again", main=True)])
        if not run.solved:
            tools = [tool(session, "next", "go-on", main=True)]
            return self._scenes.judging(run.answer, session.text("tutor.right"), tools)
        tools = [tool(session, "next", "next", main=True)] if self.leads_on else []
        tools.append(tool(session, "again", "again", main=not self.leads_on))
        has_moral = self.lesson.kind == "move" and run.verdict.after.winner is None
        moral = session.text("tutor.takeaway", rule=task.rule_text) if has_moral else ""
        promises_more = run.help.given_away and not self._puzzle and session.stars.get(self.lesson.id) == 1
        head = session.text("tutor.solved_shown" if promises_more else f"tutor.solved.{run.help.stars}")
        return self._scenes.judging(run.answer, head, tools, stars(session, run.help.stars, "won"), moral)


def first_paw(session: Session, lesson: Lesson) -> Paw:
    earned = session.stars
    solved = (each for each in session.course.lessons if each.id in earned)
    return "later" if _gesture(lesson) in map(_gesture, solved) else "now"


def _gesture(lesson: Lesson) -> tuple[bool, ...]:
    """What sets one way of answering apart from another."""
    scenario = lesson.tasks[0].scenario
    return bool(scenario.watch), bool(scenario.question), bool(scenario.game.offer)
