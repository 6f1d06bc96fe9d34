"""What the teacher is told about each child, at one moment."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...progress.records import Pupil, pupils_in
from ...progress.store import Learner
from ...screens.session import GUEST, Session
from ..tablet.badges import name_of
from ..together.hall import Place
from ..together.roll import Person, Presence
from ..together.school_class import SchoolClass

Need = Literal["", "stuck", "hesitates", "away", "other_tablet"]


class Standing(NamedTuple):
    id: str
    learner: Learner
    name: str
    where: str
    is_here: bool
    is_done: bool = False  # has answered the vote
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
    return [
        _standing(session, school_class, person_id, learner, people.get(person_id))
        for person_id, learner in learners.items()
    ]


def _standing(
    session: Session, school_class: SchoolClass, person_id: str, learner: Learner, presence: Presence | None
) -> Standing:
    text, vote, place = session.text, school_class.vote, school_class.hall.places.get(person_id)
    standing = Standing(person_id, learner, name_of(session, learner), text("teacher.at.away"), presence is not None)
    if vote and (presence or person_id in vote.answers):
        is_done = person_id in vote.answers
        where = "answered" if is_done else "thinking" if vote.is_open else "no_answer"
        return standing._replace(where=text(f"teacher.at.{where}"), is_done=is_done)
    if place and place.chair.is_taken:
        return _at_table(session, school_class, standing, place)
    if presence is None:
        return standing
    activity, title = presence.whereabouts.activity, presence.whereabouts.title
    # A page that has yet to hear of the end of its vote or its table is on the way back.
    where = title or text(f"teacher.at.{activity if activity in ('play', 'lobby') else 'map'}")
    if next(other_tablets(school_class, person_id), None):
        return standing._replace(where=where, need="other_tablet")
    return _with_need(standing._replace(where=where), presence, school_class)


def _at_table(session: Session, school_class: SchoolClass, standing: Standing, place: Place) -> Standing:
    table, owner = place.table, place.chair.owner
    assert owner is not None
    is_to_move = table.match is not None and table.match.game.to_move == place.seat
    state = "waiting" if not table.match else "over" if not table.is_playing else "turn" if is_to_move else "playing"
    where = session.text(f"teacher.table.{state}", number=table.number)
    standing = standing._replace(where=where, is_playing=table.is_playing)
    if next(other_tablets(school_class, standing.id), None):
        return standing._replace(need="other_tablet")
    if presence := school_class.roll.pages.get(owner.page):
        return _with_need(standing, presence, school_class)
    return standing._replace(need="away" if table.is_playing else "")


def _with_need(standing: Standing, presence: Presence, school_class: SchoolClass) -> Standing:
    where, hesitates = presence.whereabouts, presence.hesitates and not school_class.is_paused
    need: Need = "stuck" if where.is_struggling else "hesitates" if hesitates else ""
    return standing._replace(need=need, topic=where.topic)


def other_tablets(school_class: SchoolClass, person_id: str) -> Iterator[Person]:
    """The pages that are signed in as this child and want their seat, the one tapped last first."""
    hall = school_class.hall
    for person, where, *_ in sorted(school_class.roll.signed_in, key=lambda each: -each.since):
        wants_it_back = where.activity == "lobby" and hall.has_robot_elsewhere(person)
        if person.id == person_id and (wants_it_back or hall.is_seated_elsewhere(person)):
            yield person


def records(session: Session, school_class: SchoolClass) -> list[Pupil]:
    """Those that the report has, and those of the guests who are here."""
    guests = (each.guest for each in school_class.roll.signed_in if each.person.learner == GUEST)
    return [pupil for progress in (session.saved, *guests) for pupil in pupils_in(progress.rows())]
