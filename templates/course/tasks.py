"""A scenario in words: what is asked, the hints, and why each answer is right or wrong."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ...engine import Card, Game
from ...engine.scenarios.scenario import NOBODY, Question, Scenario, Verdict, has_uncashed_gang
from ..edition.narration import Narrator
from ..faces.pieces import Faces
from .choices import Choice, choices_of

_ABOUT_A_SEAT = ("steps", "tile", "cards", "held")


@dataclass(frozen=True)
class Task:
    """One thing to do or to answer. Texts that its lesson does not give are made from the scenario."""

    scenario: Scenario
    rule: str  # the one that it is mainly about
    narrator: Narrator
    texts: Mapping[str, str]  # the lesson's own intro, question and nudge

    @property
    def position(self) -> Game:
        """The table when the question is asked. The learner sits in seat 0."""
        return self.scenario.game

    @property
    def topic(self) -> str:
        """The goal or the question, by its id."""
        return self.scenario.question.ask if self.scenario.question else self.scenario.goals[0]

    @property
    def intro(self) -> str:
        return self.texts.get("intro", "")

    @property
    def story(self) -> str:
        """The moves that are watched first, for where they cannot be shown."""
        return self.narrator.events(self.position.history[len(self.scenario.start.history) :])

    @property
    def question(self) -> str:
        if "question" in self.texts:
            return self.texts["question"]
        narrator, question = self.narrator, self.scenario.question
        if question is None:
            return narrator.joined(narrator.messages.text(f"lesson.goal.{goal}") for goal in self.scenario.goals)
        key = f"lesson.ask.{question.ask}"
        if question.ask in _ABOUT_A_SEAT:
            asked = narrator.about(key, self.scenario.subject)
        else:
            asked = narrator.messages.text(key, robber=narrator.robber(question.robber) if question.robber else "")
        return narrator.joined([narrator.move(question.move, self.position.to_move) if question.move else "", asked])

    @property
    def nudge(self) -> str:
        return self.texts.get("nudge") or self.narrator.messages.text(f"lesson.nudge.{self.topic}")

    @property
    def rule_text(self) -> str:
        return self.narrator.messages.text("lesson.fact.in_sight") if self.is_recall else self.narrator.rule(self.rule)

    @property
    def is_recall(self) -> bool:
        """Whether it tests only memory, so that a wrong answer says nothing about a rule."""
        return self.scenario.question is not None and self.scenario.question.move is None

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """Every possible answer. For a move that includes the illegal ones."""
        return choices_of(self.scenario, Faces(self.narrator.spec, self.narrator.messages), self.narrator)

    @property
    def right_choices(self) -> tuple[Choice, ...]:
        return tuple(choice for choice in self.choices if self.scenario.verdicts[choice.answer].right)

    def explain(self, answer: str) -> str:
        """The rule that an answer breaks, or else what follows from it and what is amiss."""
        narrator, verdict = self.narrator, self.scenario.verdicts[answer]
        if verdict.broken:
            return narrator.rule(verdict.broken)
        if self.scenario.question:
            return narrator.joined(self._facts(self.scenario.question, answer, verdict))
        missed = narrator.messages.text(f"lesson.missed.{verdict.missed}") if verdict.missed else ""
        return narrator.joined([narrator.events(verdict.events), missed])

    def _facts(self, question: Question, answer: str, verdict: Verdict) -> list[str]:
        narrator, after, subject = self.narrator, verdict.after, self.scenario.subject
        text, right = narrator.messages.text, self.scenario.right_answers
        facts = [narrator.events(verdict.events)]
        match question.ask:
            case "steps" | "tile":
                facts.append(self._why_so_far(verdict))
                if question.ask == "tile" and answer == "0" and not verdict.right and self._passes_castle(verdict):
                    facts.append(text("lesson.fact.no_stop"))
            case "turned":
                facts += [narrator.event(event) for event in verdict.events if event.rule == "refill"]
                facts.append(text("lesson.fact.refilled", face_up=len(after.face_up)))
            case "next":
                facts.append(narrator.about("lesson.fact.next", after.to_move))
            case "earner" | "winner" if right == [NOBODY]:
                facts.append(text(f"lesson.fact.no_{question.ask}"))
            case "earner" if any(event.rule == "castle" and after.dogs[event.seat] for event in verdict.events):
                facts.append(text("lesson.fact.passing"))
            case "winner" if has_uncashed_gang(after):
                facts.append(text("lesson.fact.giver_first"))
            case "destination" if right[0].isdigit():
                facts.append(narrator.hand(int(right[0]), after.hands[int(right[0])]))
            case "cards" | "held":
                facts.append(narrator.hand(subject, after.hands[subject]))
            case "holder":
                seats = [int(seat) for seat in dict.fromkeys([answer, *right]) if seat != NOBODY]
                facts += [narrator.hand(seat, after.hands[seat]) for seat in seats]
                if right == [NOBODY]:
                    facts.append(text("lesson.fact.no_holder", robber=narrator.card(Card(question.robber or ""))))
        return facts

    def _why_so_far(self, verdict: Verdict) -> str:
        text = self.narrator.messages.text
        for event in verdict.events:
            if event.kind == "move" and event.seat == self.scenario.subject:
                return text(f"lesson.fact.{event.rule}", cards=text("count.cards", count=event.steps))
        return self.narrator.about("lesson.fact.stays", self.scenario.subject)

    def _passes_castle(self, verdict: Verdict) -> bool:
        return any(event.rule == "castle" and event.seat == self.scenario.subject for event in verdict.events)
