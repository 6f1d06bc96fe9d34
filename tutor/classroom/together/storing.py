"""The class as data for the day's file, and back."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_args

from ...progress.store import Learner
from ...progress.today import StoredClass
from ...screens.play.saved_games import read_match, written_match
from .hall import Chair, SharedTable
from .roll import Holder, Person
from .school_class import SchoolClass
from .walk import Vote, VotePhase

_MISFITS = (LookupError, TypeError, ValueError)


def stored(school_class: SchoolClass) -> StoredClass:
    with school_class.lock:
        vote, tables, places = school_class.vote, school_class.hall.tables, school_class.hall.places
        common: dict[str, object] = {"paused": school_class.is_paused, "asked": school_class.last_asked}
        holders = school_class.roll.holders
    common["revealed"] = sorted(school_class.revealed)
    common["vote"] = vote and {"phase": vote.phase, "played": vote.played}
    common["tables"] = [
        {"number": table.number, "seats": len(table.chairs), "game": table.match and written_match(table.match)}
        for table in tables.values()
    ]
    people: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for person_id, holder in holders.items():
        people[person_id]["holder"] = holder
    for person_id, answer in vote.answers.items() if vote else ():
        people[person_id]["answer"] = answer
    for person_id, place in places.items():
        owner, is_taken, is_ready = place.chair
        assert owner is not None
        people[person_id] |= {"table": place.table.number, "seat": place.seat, "taken": is_taken, "ready": is_ready}
        people[person_id] |= {**owner.learner._asdict(), "page": owner.page, "device": owner.device}
    return StoredClass(common, people)


def restore(school_class: SchoolClass, day: StoredClass) -> None:
    """A vote or a table that no longer fits the edition is left out. A robot plays for a child who is forgotten."""
    with school_class.changing(), suppress(*_MISFITS):
        school_class.is_paused = day.common["paused"] is True
        with suppress(*_MISFITS):
            school_class.revealed = frozenset((str(lesson), int(task)) for lesson, task in day.common["revealed"])
        with suppress(*_MISFITS):
            held = {person_id: own["holder"] for person_id, own in day.people.items() if "holder" in own}
            school_class.roll.holders = {person_id: Holder(*map(str, each)) for person_id, each in held.items()}
        with suppress(*_MISFITS):
            _restore_vote(school_class, day)
        for table in day.common["tables"]:
            with suppress(*_MISFITS):
                _restore_table(school_class, table, day.people)


def _restore_vote(school_class: SchoolClass, day: StoredClass) -> None:
    lesson_id, number = day.common["asked"]
    lesson = {lesson.id: lesson for lesson in school_class.course.lessons}[lesson_id]
    possible = lesson.tasks[number].scenario.verdicts
    school_class.last_asked = lesson_id, number
    phase, played = day.common["vote"]["phase"], tuple(day.common["vote"]["played"])
    answers = {person_id: own["answer"] for person_id, own in day.people.items() if "answer" in own}
    if phase in get_args(VotePhase) and {*played, *answers.values()} <= set(possible):
        school_class.vote = Vote(lesson, number, phase, answers, played)


def _restore_table(school_class: SchoolClass, table: Mapping[str, Any], people: Mapping[str, Any]) -> None:
    rules = school_class.hall.rules
    match = table["game"] and read_match(table["game"], rules)
    if (table["game"] and not match) or not rules.min_players <= table["seats"] <= rules.max_players:
        return
    chairs = [Chair()] * table["seats"]
    for own in people.values():
        if "table" in own and own["table"] == table["number"]:
            owner = Person(Learner(tuple(own["pictures"]), own["nickname"]), own["page"], own["device"])
            chairs[own["seat"]] = Chair(owner, own["taken"], own["ready"])
    school_class.hall.put(SharedTable(table["number"], tuple(chairs), match))
