"""The state that the teacher changes and all pages follow."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import RLock

from ....templates.course.lessons import Lesson
from ...screens.session import GUEST, Materials
from .hall import Hall
from .roll import Person, Roll
from .walk import Vote, VotePhase


class SchoolClass:
    """Anybody may read it. It is changed only within `changing`, and `lock` keeps it still."""

    def __init__(self, materials: Materials) -> None:
        self.course = materials.course
        self.lock = RLock()
        self.revision = 0
        self.roll = Roll()
        self.hall = Hall(materials.faces.spec.rules, self.roll)
        self.is_paused = False
        self.vote: Vote | None = None
        self.last_asked: tuple[str, int] | None = None  # a lesson's id and a task's number
        self.revealed: frozenset[tuple[str, int]] = frozenset()  # the tasks whose solution all have seen
        self.sent_away: tuple[str, ...] = ()  # ids of people and of pages, which notice and go to the sign-in
        self._answered_now: tuple[Person, ...] = ()
        self._answered_before: tuple[Person, ...] = ()  # the last question that anybody answered

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self.lock:
            yield
            self.revision += 1

    @property
    def voters(self) -> set[str]:
        """Those who are here, and those who were when they answered."""
        vote = self.vote
        return {*self.roll.people, *self.partners, *(vote.answers if vote else ())}

    @property
    def partners(self) -> set[str]:
        """In a vote: who has lately answered on a tablet that another child has now."""
        answered = (*self._answered_before, *self._answered_now) if self.vote else ()
        return {each.id for each in answered if self._has_handed_over(each)}

    def partners_at(self, page: str) -> list[Person]:
        return [each for each in self._answered_before if each.page == page and self._has_handed_over(each)]

    def _has_handed_over(self, person: Person) -> bool:
        """And has not gone on to another tablet."""
        now = self.roll.pages.get(person.page)
        has_another = now is not None and now.person.id != person.id
        return has_another and person.learner != GUEST and self.roll.is_holder(person)

    def ask(self, lesson: Lesson, number: int) -> None:
        phase: VotePhase = "announced" if lesson.tasks[number].scenario.watch else "ask"
        self.vote = Vote(lesson, number, phase, beat=self.revision)
        self.last_asked, self.is_paused = (lesson.id, number), False
        self._answered_before, self._answered_now = self._answered_now or self._answered_before, ()

    def go_to(self, phase: VotePhase, playing: str | None = None) -> None:
        if self.vote:
            played = (*(each for each in self.vote.played if each != playing), *([playing] if playing else []))
            self.vote = replace(self.vote, phase=phase, played=played, beat=self.revision)
            if playing in self.vote.task.scenario.right_answers:
                self.revealed |= {(self.vote.lesson.id, self.vote.number)}

    def take_answer(self, person: Person, answer: str) -> bool:
        """Only the first counts, and only while the vote is open."""
        vote = self.vote
        if not (vote and vote.is_open and person.id not in vote.answers and answer in vote.task.scenario.verdicts):
            return False
        self.vote = replace(vote, answers={**vote.answers, person.id: answer})
        self._answered_now += (person,)
        return True

    def seat_everybody(self) -> None:
        self.hall.seat_everybody()
        self.vote, self.is_paused = None, False

    def askers(self, person_id: str) -> list[Person]:
        """The pages that are signed in as this child and want their sign or their seat, the one tapped last first."""
        return [
            person
            for person, where, *_ in sorted(self.roll.signed_in, key=lambda each: -each.since)
            if person.id == person_id
            and (where.activity == "elsewhere" or (where.activity == "lobby" and self.hall.has_robot_elsewhere(person)))
        ]

    def admit(self, person: Person) -> None:
        """This page has their sign and their seat from now on."""
        others = (each.person for each in self.roll.signed_in if each.person.id == person.id)
        self.sent_away += tuple(other.page for other in others if other != person)
        self.roll.hand_sign_to(person)
        self.hall.move_to(person)

    def remove(self, person_id: str) -> None:
        self.sent_away += (person_id,)
        self.hall.forget(person_id)
        self.roll.forget_holder(person_id)
        self._answered_before, self._answered_now = (
            tuple(each for each in answered if each.id != person_id)
            for answered in (self._answered_before, self._answered_now)
        )
        if self.vote:
            answers = {other: answer for other, answer in self.vote.answers.items() if other != person_id}
            self.vote = replace(self.vote, answers=answers)

    def free_abandoned_seats(self) -> None:
        with self.lock:
            for person_id in self.hall.abandoned:
                with self.changing():
                    self.hall.get_up(person_id)
