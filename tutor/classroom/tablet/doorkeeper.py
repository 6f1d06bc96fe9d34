"""What the sign-in of one tablet knows of the class."""

from ...progress.store import Learner
from ...screens.sign_in import Arrival, Doorkeeper
from ..together.attendance import Person
from ..together.school_class import SchoolClass


class ClassDoorkeeper(Doorkeeper):
    is_in_class = True

    def __init__(self, school_class: SchoolClass, device: str) -> None:
        self._class, self._device = school_class, device
        self.wrong_tries = school_class.attendance.wrong_tries[device]  # so a new tab gives no more

    @property
    def company(self) -> list[Learner]:
        return [person.learner for person in self._class.attendance.company(self._device)]

    def has_room_for(self, learner: Learner) -> bool:
        return self._class.has_room_for(Person.at(self._device, learner), self._device)

    def arrive(self, arrival: Arrival) -> None:
        self._class.sign_in(arrival, self._device)

    def leave(self, learner: Learner) -> None:
        self._class.attendance.sign_out(Person.at(self._device, learner).id)
