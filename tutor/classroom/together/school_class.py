"""The state that the teacher changes and all pages follow."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Literal

from ....templates.course.lessons import Lesson
from ...progress.store import Learner, Progress, today
from ...screens.lessons.recording import Recorder
from ...screens.session import GUEST, Materials
from ...screens.sign_in import DELETED
from .attendance import Attendance, OpenTablet, Person
from .tables import Tables
from .vote import Vote, VotePhase


class SchoolClass:
    """It changes only within `Classroom.changing`. Without a teacher, nobody could settle who has a sign."""

    def __init__(self, materials: Materials, progress: Progress, has_teacher: bool) -> None:
        self.course, self.progress, self.has_teacher = materials.course, progress, has_teacher
        self.date = today()
        self.revision = 0  # counts the changes
        self.attendance = Attendance()
        self.tables = Tables(materials.faces.spec.rules, self.attendance)
        self.waiting: set[str] = set()  # the pages whose sign is in use on another device
        self.is_paused = False
        self.vote: Vote | None = None
        self.last_asked: tuple[str, int] | None = None  # a lesson's id and a task's number
        self.deletions = 0
        self.has_deleted = False  # the teacher has, and the saver has yet to hear of it
        self.undeleted: Literal["", "progress", "reports"] = ""  # what the disk still has of a deleted child
        self._answered_now: list[Person] = []
        self._answered_before: list[Person] = []  # the last question that anybody answered

    # Who is here

    def arrive(self, tablet: OpenTablet) -> None:
        self.attendance.arrive(tablet)
        self.waiting.add(tablet.person.page)  # it may have been, before it was reloaded

    def settle(self) -> None:
        """Draws the consequences of a change, and of the time that has passed."""
        self.revision += 1
        if self.has_teacher:
            self._settle_signs()
        else:
            self.waiting.clear()
        self.tables.settle()
        if self.vote and self.vote.played and self.date == today():
            self._give_away(self.vote)

    def _settle_signs(self) -> None:
        attendance, people = self.attendance, [tablet.person for tablet in self.attendance.signed_in]
        for person in people:
            if not attendance.has_sign(person) and not self._must_wait(person):
                attendance.hand_sign_to(person)
        self.waiting = {each.page for each in people if not attendance.has_sign(each) and self._must_wait(each)}

    def _must_wait(self, person: Person) -> bool:
        """A seat of its own gives a page the better claim."""
        if self.tables.place_of(person):
            return False
        return self.attendance.is_held_elsewhere(person, has_waited=person.page in self.waiting)

    def is_locked_out(self, person: Person) -> bool:
        """Their sign, or their seat, is in use on another page."""
        return person.page in self.waiting or (not self.vote and self.tables.is_seated_elsewhere(person))

    @property
    def present(self) -> dict[str, OpenTablet]:
        """By id, without those who are locked out. Somebody with two tabs is at the one tapped last."""
        admitted = (tablet for tablet in self.attendance.signed_in if not self.is_locked_out(tablet.person))
        return {tablet.person.id: tablet for tablet in sorted(admitted, key=lambda tablet: tablet.last_tap)}

    @property
    def askers(self) -> list[Person]:
        """Those who want their sign or their seat on their page, the one who tapped last first."""
        return [
            tablet.person
            for tablet in sorted(self.attendance.signed_in, key=lambda tablet: -tablet.last_tap)
            if self.is_locked_out(tablet.person)
            or (tablet.is_in_lobby and self.tables.has_robot_elsewhere(tablet.person))
        ]

    def admit(self, person_id: str) -> None:
        """The page that asks has their sign and their seat from now on."""
        if asker := next((each for each in self.askers if each.id == person_id), None):
            self._sign_out(lambda other: other.id == person_id and other != asker, "together.signed_out")
            self.attendance.hand_sign_to(asker)
            self.tables.move_to(asker)

    def refuse(self, person_id: str) -> None:
        askers = self.askers
        self._sign_out(lambda person: person.id == person_id and person in askers, "together.signed_out")

    def replace_guest(self, guest: Person, person: Person) -> None:
        """They have signed in, and are still one child. In an open vote they answer anew, for their own record."""
        is_admitted = not self._must_wait(person)
        if self.vote and not self.vote.is_open and guest.id in self.vote.answers and is_admitted:
            self.vote = replace(self.vote, answers={person.id: self.vote.answers[guest.id], **self.vote.answers})
        if is_admitted:
            self.tables.hand_on(guest.id, person)
        self._drop([guest.id])
        self._withdraw_guests_at(person.device)

    def send_away(self, guest_id: str) -> None:
        self._sign_out(lambda person: person.id == guest_id, "together.signed_out")
        self._drop([guest_id])

    def delete(self, learner: Learner) -> None:
        self.progress.remove(learner)
        self.has_deleted = True
        self.forget([learner.id])

    def forget(self, ids: Collection[str]) -> None:
        """These have been deleted."""
        self.deletions += 1
        self._sign_out(lambda person: person.id in ids, DELETED)
        self._drop(ids)

    def _sign_out(self, is_meant: Callable[[Person], bool], reason: str) -> None:
        for tablet in self.attendance.tablets.values():
            if is_meant(tablet.person):
                tablet.sign_out(reason)

    def _drop(self, ids: Collection[str]) -> None:
        for person_id in ids:
            self.tables.forget(person_id)
            self.attendance.holders.pop(person_id, None)
        self._withdraw(ids)

    # The vote

    @property
    def voters(self) -> set[str]:
        """Those who are here, and those who were when they answered."""
        return {*self.present, *(each.id for each in self.partners), *(self.vote.answers if self.vote else ())}

    @property
    def partners(self) -> list[Person]:
        """In a vote: who has lately answered on a tablet that another child has now."""
        answered = (*self._answered_before, *self._answered_now) if self.vote else ()
        return [person for person in answered if self._has_handed_over(person)]

    def partners_at(self, page: str) -> list[Person]:
        return [person for person in self._answered_before if person.page == page and self._has_handed_over(person)]

    def _has_handed_over(self, person: Person) -> bool:
        """And has not gone on to another tablet."""
        tablet = self.attendance.tablets.get(person.page)
        has_another = tablet is not None and tablet.person.id != person.id
        return has_another and person.learner != GUEST and self.attendance.has_sign(person)

    def ask(self, lesson: Lesson, number: int) -> None:
        phase: VotePhase = "announced" if lesson.tasks[number].scenario.watch else "ask"
        self.vote = Vote(lesson, number, phase, beat=self.revision)
        self.last_asked, self.is_paused = (lesson.id, number), False
        self._answered_before = self._answered_now or self._answered_before
        self._answered_now = []

    def go_to(self, phase: VotePhase) -> None:
        if self.vote:
            self.vote = replace(self.vote, phase=phase, beat=self.revision)

    def play_out(self, answer: str) -> None:
        if self.vote:
            earlier = (each for each in self.vote.played if each != answer)
            self.vote = replace(self.vote, played=(*earlier, answer))
            self.go_to("played")

    def take_answer(self, person: Person, answer: str) -> bool:
        """Only the first counts, and only while the vote is open."""
        vote = self.vote
        if not (vote and vote.is_open and person.id not in vote.answers and answer in vote.task.scenario.verdicts):
            return False
        self.vote = replace(vote, answers={**vote.answers, person.id: answer})
        if person.learner == GUEST:
            self._withdraw_guests_at(person.device)
        self._answered_now.append(person)
        return True

    def _withdraw_guests_at(self, device: str) -> None:
        """Scanning the code again opens a new tab, in which the same child is a new guest."""
        if self.vote and self.vote.is_open:
            self._withdraw([each.id for each in self._answered_now if each.learner == GUEST and each.device == device])

    def _withdraw(self, ids: Collection[str]) -> None:
        self._answered_before = [person for person in self._answered_before if person.id not in ids]
        self._answered_now = [person for person in self._answered_now if person.id not in ids]
        if self.vote:
            answers = {voter: answer for voter, answer in self.vote.answers.items() if voter not in ids}
            self.vote = replace(self.vote, answers=answers)

    def _give_away(self, vote: Vote) -> None:
        """Any answer that is played out does so, on the projector: also to a child whose tablet has fallen asleep."""
        for learner in self.progress.learners():
            if learner.id in self.attendance.holders:
                Recorder(self.progress, learner, vote.lesson).gave_away(vote.number)
        for tablet in self.attendance.tablets.values():
            if tablet.is_signing_in or (tablet.is_signed_in and tablet.person.learner == GUEST):
                Recorder(tablet.session.guest, GUEST, vote.lesson).gave_away(vote.number)

    # The tables

    @property
    def unseated(self) -> list[Person]:
        """Those who are here and in no game."""
        playing = self.tables.playing
        return [tablet.person for person_id, tablet in self.present.items() if person_id not in playing]

    def seat_everybody(self) -> None:
        self.tables.seat(self.unseated)
        self.vote, self.is_paused = None, False
