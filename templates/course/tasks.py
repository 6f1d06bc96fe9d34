"""A scenario in words: what is asked, the hints, and why each answer is right or wrong."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ...engine import Game
from ...engine.scenarios.reasons import rules_behind
from ...engine.scenarios.scenario import LEARNER, NOBODY, Question, Scenario, Verdict, claims, has_uncashed_gang
from ...engine.scenarios.unseen import Secret, deciding_hands, deciding_secrets
from ..edition.narration import Narrator
from ..faces.pieces import Faces
from .choices import Choice, choices_of

_ABOUT_A_SEAT = ("steps", "tile", "cards", "held")


@dataclass(frozen=True)
class Task:
    """One thing to do or to answer. Texts that its lesson does not give are made from the scenario."""

    scenario: Scenario
    rule: str  # the one that it puts to the test, and that a mistake counts against
    narrator: Narrator
    texts: Mapping[str, str]  # the lesson's own intro, question and nudge
    hidden: bool = False  # the other players' hands lie face down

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

    @cached_property
    def secrets(self) -> tuple[Secret, ...]:
        """Face-down gold that the answer depends on. Only a user's own lesson can have any."""
        return deciding_secrets(self.scenario)

    @property
    def draws(self) -> tuple[int, ...]:
        """The treasure cards that an answer may bring."""
        verdicts = self.scenario.verdicts.values()
        return self.position.treasure_pile[: max(sum(e.kind == "treasure" for e in v.events) for v in verdicts)]

    @cached_property
    def question(self) -> str:
        """What is asked, after whatever it takes to answer that the screen does not show."""
        return self.narrator.joined([*self._disclosures(), self.asked])

    def _disclosures(self) -> Iterator[str]:
        narrator, messages = self.narrator, self.narrator.messages
        for seat, cards in deciding_hands(self.scenario).items() if self.hidden else ():
            yield messages.text("lesson.secret.hand", dog=messages.dog_name(seat), cards=narrator.robbers(cards))
        for seat, own in enumerate(self.position.treasures) if "gold" in self.secrets else ():
            if own and seat != LEARNER:
                gold = messages.text("count.bags", count=sum(own))
                yield messages.text("lesson.secret.gold", dog=messages.dog_name(seat), gold=gold)
        for key, bags in zip(("next", "after_next"), self.draws if "draw" in self.secrets else (), strict=False):
            yield messages.text(f"lesson.secret.{key}", gold=messages.text("count.bags", count=bags))

    @property
    def asked(self) -> str:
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
        topic = "win-by-draw" if self.topic == "win" and "draw" in self.secrets else self.topic
        return self.texts.get("nudge") or self.narrator.messages.text(f"lesson.nudge.{topic}")

    def rule_behind(self, answer: str) -> str:
        """The id of the rule to quote for a right answer: the task's own only if the answer turns on it."""
        behind = rules_behind(self.scenario, answer)
        return self.rule if self.rule in behind or not behind else behind[0]

    @property
    def rule_text(self) -> str:
        """What the right answers turn on."""
        if self.is_recall:
            return self.narrator.messages.text("lesson.fact.in_sight")
        rules = dict.fromkeys(map(self.rule_behind, self.scenario.right_answers))
        return self.narrator.joined(map(self.narrator.rule, rules))

    @property
    def is_recall(self) -> bool:
        """Whether it tests only memory, so that a wrong answer says nothing about a rule."""
        return self.scenario.question is not None and self.scenario.question.move is None

    @property
    def names_its_answers(self) -> bool:
        """Whether Robin repeats one in words. A move shows itself, and so does a tile."""
        return self.scenario.question is not None and self.topic != "tile"

    def choice(self, answer: str) -> Choice:
        return next(each for each in self.choices if each.answer == answer)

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
        return narrator.joined([narrator.events(verdict.events), self._who_may_claim(verdict), missed])

    def _who_may_claim(self, verdict: Verdict) -> str:
        if verdict.after.offer is None:
            return ""
        messages = self.narrator.messages
        # A claim that completes a gang is the one to warn of.
        claimed = max(claims(verdict.after), key=lambda game: game.treasures != verdict.after.treasures, default=None)
        if claimed is None:
            return messages.text("lesson.fact.unclaimable")
        key = "claimable" if claimed.treasures == verdict.after.treasures else "claimable_gang"
        return messages.text(f"lesson.fact.{key}", dog=messages.dog_name(claimed.events[0].seat))

    def _facts(self, question: Question, answer: str, verdict: Verdict) -> list[str]:
        narrator, after, subject = self.narrator, verdict.after, self.scenario.subject
        text, right = narrator.messages.text, self.scenario.right_answers
        facts = [narrator.events(verdict.events)]
        match question.ask:
            case "tile" if self._passes_castle(verdict) and (verdict.right or answer == "0"):
                facts.append(text("lesson.fact.walks_on"))
            case "steps" | "tile":
                facts.append(self._why_so_far(verdict))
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
            case "destination" if any(event.kind == "gang" for event in verdict.events):
                facts.append(text("lesson.fact.gang_discarded"))
            case "destination" if right[0].isdigit():
                facts.append(narrator.hand(int(right[0]), after.hands[int(right[0])]))
            case "cards" | "held":
                facts.append(narrator.hand(subject, after.hands[subject]))
            case "holder":
                seats = [int(seat) for seat in dict.fromkeys([answer, *right]) if seat != NOBODY]
                facts += [narrator.hand(seat, after.hands[seat]) for seat in seats]
                if right == [NOBODY]:
                    facts.append(text("lesson.fact.no_holder", robber=narrator.robber(question.robber or "")))
        return facts

    def _why_so_far(self, verdict: Verdict) -> str:
        text = self.narrator.messages.text
        for event in verdict.events:
            if event.kind == "move" and event.seat == self.scenario.subject:
                return text(f"lesson.fact.{event.rule}", cards=text("count.cards", count=event.steps))
        return self.narrator.about("lesson.fact.stays", self.scenario.subject)

    def _passes_castle(self, verdict: Verdict) -> bool:
        seat = self.scenario.subject
        return verdict.after.dogs[seat] != 0 and any(e.rule == "castle" and e.seat == seat for e in verdict.events)
