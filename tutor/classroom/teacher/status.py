"""What the teacher is told about each child, at one moment."""

from typing import Literal, NamedTuple

from ...progress.class_list import in_list_order
from ...progress.records import Pupil, pupils_in
from ...progress.store import Learner
from ...screens.session import GUEST, Session
from ...screens.signs import name_of
from ..together.attendance import OpenTablet
from ..together.school_class import SchoolClass
from ..together.tables import Place

Answer = Literal["", "right", "wrong"]
Need = Literal["", "stuck", "hesitates", "away", "at_door", "password"]
_SECONDS_UNTIL_STUCK = 60


class Status(NamedTuple):
    id: str
    learner: Learner
    name: str
    where: str
    is_here: bool
    answer: Answer = ""  # to the vote
    is_playing: bool = False  # at a shared table
    need: Need = ""
    topic: str = ""
    wins: int = 0  # today, at the shared tables


def statuses(session: Session, school_class: SchoolClass) -> list[Status]:
    """All who are saved, in an order that no tap changes, and then the guests."""
    present, tables, askers = school_class.attendance.present, school_class.tables, school_class.askers
    seated = (person_id for person_id, place in tables.places.items() if place.chair.is_taken)
    learners = {learner.id: learner for learner in in_list_order(session.saved.learners())}
    learners |= dict.fromkeys(sorted({*seated, *present} - set(learners)), GUEST)
    found = []
    for person_id, learner in learners.items():
        name, away = name_of(session, learner), session.text("teacher.at.away")
        status = Status(person_id, learner, name, away, person_id in present, wins=tables.wins[person_id])
        status = _placed(session, school_class, status, present.get(person_id))
        if person_id in askers:
            status = status._replace(
                need="password", where=status.where if status.is_here else session.text("teacher.at.door")
            )
        found.append(status)
    return found


def _placed(session: Session, school_class: SchoolClass, status: Status, tablet: OpenTablet | None) -> Status:
    text, vote, place = session.text, school_class.vote, school_class.tables.places.get(status.id)
    if vote and status.id in vote.answers:
        answer: Answer = "right" if vote.task.scenario.verdicts[vote.answers[status.id]].right else "wrong"
        return status._replace(where=text(f"teacher.at.{answer}"), answer=answer)
    if vote and status.is_here:
        return status._replace(where=text("teacher.at.thinking" if vote.is_open else "teacher.at.no_answer"))
    if place and place.chair.is_taken:
        return _at_table(session, status, place, tablet)
    if tablet is None:
        return status
    if tablet.person.id != status.id:
        return status._replace(where=text("teacher.at.partner", name=name_of(session, tablet.person.learner)))
    activity, title, *_ = tablet.whereabouts()
    # A page that has yet to hear of the end of its vote or its table is on the way back.
    where = title or text(f"teacher.at.{activity if activity in ('play', 'lobby') else 'map'}")
    return _with_need(status._replace(where=where), tablet)


def _at_table(session: Session, status: Status, place: Place, tablet: OpenTablet | None) -> Status:
    table = place.table
    if table.is_playing:
        state = "turn" if table.asked == place.seat else "playing"
    else:
        state = "over" if table.match else "waiting"
    status = status._replace(
        where=session.text(f"teacher.table.{state}", number=table.number), is_playing=table.is_playing
    )
    if tablet and tablet.door and state == "turn":
        return status._replace(need="at_door")
    if tablet:
        return _with_need(status, tablet) if state == "turn" else status
    return status._replace(need="away" if table.is_playing else "")


def _with_need(status: Status, tablet: OpenTablet) -> Status:
    where = tablet.whereabouts()
    hesitates = where.topic and tablet.seconds_still > _SECONDS_UNTIL_STUCK
    need: Need = "stuck" if where.is_struggling else "hesitates" if hesitates else ""
    return status._replace(need=need, topic=where.topic)


def records(session: Session, school_class: SchoolClass) -> list[Pupil]:
    """Those that the report has, and those of the guests who are here."""
    guests = (each.session.guest for each in school_class.attendance.signed_in if each.session.guest.learners())
    return [pupil for progress in (session.saved, *guests) for pupil in pupils_in(progress.rows())]
