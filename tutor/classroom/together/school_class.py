"""The state that the teacher changes and all pages follow."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from ....templates.course.lessons import Lesson
from ...progress.store import Learner, Progress, today
from ...screens.lessons.recording import Recorder
from ...screens.session import GUEST, Materials
from ...screens.sign_in import DELETED, Arrival, SignIn
from .attendance import Attendance, OpenTablet, Person
from .tables import Tables
from .vote import Vote, VotePhase


class SchoolClass:
    """It changes only within `Classroom.changing`. Without a teacher, each page is by itself."""

    def __init__(self, materials: Materials, progress: Progress, has_teacher: bool) -> None:
        self.course, self.progress, self.has_teacher = materials.course, progress, has_teacher
        self.date = today()
        self.revision = 0  # counts the changes
        self.attendance = Attendance()
        self.tables = Tables(materials.faces.spec.rules)
        self.is_paused = False
        self.vote: Vote | None = None
        self.last_asked: tuple[str, int] | None = None  # a lesson's id and a task's number
        self.deletions = 0
        self.has_deleted = False  # the teacher has, and the saver has yet to hear of it
        self.undeleted: Literal["", "progress", "reports"] = ""  # what the disk still has of a deleted child

    # Who is here

    def arrive(self, tablet: OpenTablet) -> None:
        self.attendance.tablets[tablet.page] = tablet

    def settle(self) -> None:
        """Draws the consequences of a change, and of the time that has passed."""
        self.revision += 1
        if self.has_teacher:
            self.attendance.settle()
        if self.vote and self.vote.played and self.date == today():
            self._give_away(self.vote)

    def has_room_for(self, person: Person, device: str) -> bool:
        """The children of one tablet must fit at one table."""
        company = self.attendance.company(device)
        return person not in company and len(company) < self.tables.rules.max_players

    def sign_in(self, arrival: Arrival, device: str) -> None:
        """Any other tablet loses them, and their seat comes along."""
        attendance, person = self.attendance, Person.at(device, arrival.learner)
        if arrival.was_the_guest:
            self._replace_guest(Person.at(device, GUEST), person)
        if person not in (company := attendance.company(device)):
            fit = company[1 - self.tables.rules.max_players :] if arrival.keeps_company else ()
            for other in set(company) - set(fit):
                attendance.sign_out(other.id)
                if other.learner == GUEST:  # mostly the same child, who has scanned the code again
                    self._drop([other.id])
        attendance.join(person, device)

    def _replace_guest(self, guest: Person, person: Person) -> None:
        """They are one child, with one answer and one seat."""
        if self.vote and guest.id in self.vote.answers:
            self.vote = replace(self.vote, answers={person.id: self.vote.answers[guest.id], **self.vote.answers})
        self.tables.hand_on(guest.id, person)
        self._drop([guest.id])

    @property
    def askers(self) -> dict[str, SignIn]:
        """By id, the doors of those who do not know their password. Of two for one child, the one tapped last."""
        doors = (tablet.door for tablet in sorted(self.attendance.tablets.values(), key=lambda each: each.last_tap))
        return {door.asks_for.id: door for door in doors if door and door.asks_for}

    def admit(self, person_id: str) -> None:
        if door := self.askers.get(person_id):
            door.let_in()
            self.refuse(person_id)  # one tap too many must not let a second tablet in

    def refuse(self, person_id: str) -> None:
        while door := self.askers.get(person_id):
            door.send_back("together.not_you")

    def send_away(self, guest_id: str) -> None:
        for tablet in self.attendance.tablets.values():
            if Person.at(tablet.device, GUEST).id == guest_id:
                tablet.session.guest.forget_all()
        self._drop([guest_id])

    def delete(self, learner: Learner) -> None:
        self.progress.remove(learner)
        self.has_deleted = True
        self.forget([learner.id])

    def forget(self, ids: Collection[str]) -> None:
        """These have been deleted."""
        self.deletions += 1
        self._drop(ids)
        for tablet in self.attendance.tablets.values():
            if tablet.person.id in ids and not self.attendance.company(tablet.device):
                tablet.sign_out(DELETED)
            elif tablet.door and (claimed := tablet.door.claimed) and claimed.id in ids:
                tablet.door.send_back(DELETED)

    def _drop(self, ids: Collection[str]) -> None:
        for person_id in ids:
            self.tables.forget(person_id)
            self.attendance.forget(person_id)
        if self.vote:
            answers = {voter: answer for voter, answer in self.vote.answers.items() if voter not in ids}
            self.vote = replace(self.vote, answers=answers)

    # The vote

    @property
    def voters(self) -> set[str]:
        """Those who are here, and those who were when they answered."""
        return {*self.attendance.present, *(self.vote.answers if self.vote else ())}

    def ask(self, lesson: Lesson, number: int) -> None:
        phase: VotePhase = "announced" if lesson.tasks[number].scenario.watch else "ask"
        self.vote = Vote(lesson, number, phase, beat=self.revision)
        self.last_asked, self.is_paused = (lesson.id, number), False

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
        return True

    def _give_away(self, vote: Vote) -> None:
        """Any answer that is played out does so, on the projector: also to a child whose tablet has fallen asleep."""
        for learner in self.progress.learners():
            if learner.id in self.attendance.devices:
                Recorder(self.progress, learner, vote.lesson).gave_away(vote.number)
        for tablet in self.attendance.tablets.values():
            is_signing_in = tablet.door and (tablet.is_signed_in or tablet.door.stage != "who")  # and not a spare one
            if is_signing_in or any(each.learner == GUEST for each in self.attendance.company(tablet.device)):
                Recorder(tablet.session.guest, GUEST, vote.lesson).gave_away(vote.number)

    # The tables

    @property
    def _companies(self) -> list[tuple[Person, ...]]:
        devices = dict.fromkeys(tablet.device for tablet in self.attendance.present.values())
        return [self.attendance.company(device) for device in devices]

    @property
    def unseated(self) -> list[Person]:
        """Those who are here and in no game, and could be."""
        return [person for company in self._companies for person in self.tables.seatable(company)]

    def seat_everybody(self) -> None:
        self.tables.seat(self._companies)
        self.vote, self.is_paused = None, False
