"""What the teacher is told about each child, at one moment."""

from typing import Literal, NamedTuple

from ...progress.records import Pupil, pupils_in
from ...progress.store import Learner
from ...screens.session import GUEST, Session
from ..tablet.badges import name_of
from ..together.hall import Place
from ..together.roll import Presence
from ..together.school_class import SchoolClass

Answer = Literal["", "right", "wrong"]
Need = Literal["", "stuck", "hesitates", "away", "other_tablet", "seat"]


class Standing(NamedTuple):
    id: str
    learner: Learner
    name: str
    where: str
    is_here: bool
    answer: Answer = ""  # to the vote
    is_playing: bool = False  # at a shared table
    need: Need = ""
    topic: str = ""


def standings(session: Session, school_class: SchoolClass) -> list[Standing]:
    """All who are saved, in an order that no tap changes, and then the guests."""
    people, places = school_class.roll.people, school_class.hall.places
    saved = sorted(session.saved.learners(), key=lambda each: each.list_order)
    learners = {learner.id: learner for learner in saved}
    seated = {person_id: place.chair.child for person_id, place in places.items() if place.chair.child}
    for person_id, person in sorted({**seated, **{key: each.person for key, each in people.items()}}.items()):
        learners.setdefault(person_id, person.learner)
    here = {*people, *school_class.partners}
    everybody = (
        Standing(key, learner, name_of(session, learner), session.text("teacher.at.away"), key in here)
        for key, learner in learners.items()
    )
    return [
        _with_request(_placed(session, school_class, each, people.get(each.id)), school_class) for each in everybody
    ]


def _with_request(standing: Standing, school_class: SchoolClass) -> Standing:
    askers = school_class.askers(standing.id)
    if not askers:
        return standing
    return standing._replace(need="seat" if school_class.hall.has_robot_elsewhere(askers[0]) else "other_tablet")


def _placed(session: Session, school_class: SchoolClass, standing: Standing, presence: Presence | None) -> Standing:
    text, vote, place = session.text, school_class.vote, school_class.hall.places.get(standing.id)
    if vote and standing.id in vote.answers:
        is_right = vote.task.scenario.verdicts[vote.answers[standing.id]].right
        answer: Answer = "right" if is_right else "wrong"
        return standing._replace(where=text(f"teacher.at.{answer}"), answer=answer)
    if vote and standing.is_here:
        return standing._replace(where=text("teacher.at.thinking" if vote.is_open else "teacher.at.no_answer"))
    if place and place.chair.is_taken:
        return _at_table(session, school_class, standing, place)
    if presence is None:
        return standing
    activity, title = presence.whereabouts.activity, presence.whereabouts.title
    # A page that has yet to hear of the end of its vote or its table is on the way back.
    where = title or text(f"teacher.at.{activity if activity in ('play', 'lobby') else 'map'}")
    return _with_need(standing._replace(where=where), presence, school_class)


def _at_table(session: Session, school_class: SchoolClass, standing: Standing, place: Place) -> Standing:
    table, owner = place.table, place.chair.owner
    assert owner is not None
    is_to_move = table.match is not None and table.match.game.to_move == place.seat
    state = "waiting" if not table.match else "over" if not table.is_playing else "turn" if is_to_move else "playing"
    where = session.text(f"teacher.table.{state}", number=table.number)
    standing = standing._replace(where=where, is_playing=table.is_playing)
    if presence := school_class.roll.pages.get(owner.page):
        return _with_need(standing, presence, school_class)
    return standing._replace(need="away" if table.is_playing else "")


def _with_need(standing: Standing, presence: Presence, school_class: SchoolClass) -> Standing:
    where, hesitates = presence.whereabouts, presence.hesitates and not school_class.is_paused
    need: Need = "stuck" if where.is_struggling else "hesitates" if hesitates else ""
    return standing._replace(need=need, topic=where.topic)


def records(session: Session, school_class: SchoolClass) -> list[Pupil]:
    """Those that the report has, and those of the guests who are here."""
    guests = (each.guest for each in school_class.roll.signed_in if each.person.learner == GUEST)
    return [pupil for progress in (session.saved, *guests) for pupil in pupils_in(progress.rows())]
