"""The class as data for the day's file, and back."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, get_args

from ...progress.today import Day
from ...screens.play.saved_games import MISFITS, read_match, written_match
from ...screens.session import GUEST
from .attendance import Person
from .school_class import SchoolClass
from .tables import Chair, Table
from .vote import Vote, VotePhase


def with_class(day: Day, school_class: SchoolClass) -> Day:
    vote, tables = school_class.vote, school_class.tables
    common = {
        "paused": school_class.is_paused,
        "asked": school_class.last_asked,
        "vote": vote and {"phase": vote.phase, "played": vote.played, "hands": vote.hands},
        "tables": [_written_table(table) for table in tables.all.values()],
    }
    people: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for person_id, device in school_class.attendance.devices.items():
        people[person_id]["device"] = device
    for person_id, wins in tables.wins.items():
        people[person_id]["wins"] = wins
    for person_id, answer in vote.answers.items() if vote else ():
        people[person_id]["answer"] = answer
    for person_id, place in tables.places.items():
        people[person_id] |= {"table": place.table.number, "seat": place.seat, "chair": place.chair[1:]}
    return replace(day, common=common, people=people)


def _written_table(table: Table) -> dict[str, object]:
    game = table.match and written_match(table.match)
    return {"number": table.number, "seats": len(table.chairs), "game": game, "stood_in": sorted(table.stood_in)}


def restore(school_class: SchoolClass, day: Day) -> None:
    """A vote or a table that no longer fits the edition is left out. A robot plays for a child who is deleted."""
    school_class.is_paused = day.common.get("paused") is True
    for person_id, own in day.people.items():
        with suppress(*MISFITS):
            _restore_person(school_class, person_id, own)
    with suppress(*MISFITS):
        _restore_vote(school_class, day)
    for table in day.common.get("tables", ()):
        with suppress(*MISFITS):
            _restore_table(school_class, table, day.people)


def _person(school_class: SchoolClass, person_id: str) -> Person | None:
    learner = GUEST if person_id.startswith("guest:") else school_class.progress.find(person_id)
    return learner and Person(person_id, learner)


def _restore_person(school_class: SchoolClass, person_id: str, own: Mapping[str, Any]) -> None:
    school_class.attendance.devices[person_id] = ""
    if own["device"] and (person := _person(school_class, person_id)):
        school_class.attendance.join(person, own["device"])
    if "wins" in own:
        school_class.tables.wins[person_id] = own["wins"]


def _restore_vote(school_class: SchoolClass, day: Day) -> None:
    lesson_id, number = day.common["asked"]
    lesson = {lesson.id: lesson for lesson in school_class.course.lessons}[lesson_id]
    possible = lesson.tasks[number].scenario.verdicts
    school_class.last_asked = lesson_id, number
    phase, played = day.common["vote"]["phase"], tuple(day.common["vote"]["played"])
    answers = {person_id: own["answer"] for person_id, own in day.people.items() if "answer" in own}
    if phase in get_args(VotePhase) and {*played, *answers.values()} <= set(possible):
        school_class.vote = Vote(lesson, number, phase, answers, played, beat=-1, hands=day.common["vote"]["hands"])


def _restore_table(school_class: SchoolClass, table: Mapping[str, Any], people: Mapping[str, Any]) -> None:
    rules = school_class.tables.rules
    if not rules.min_players <= table["seats"] <= rules.max_players:
        return
    chairs = [Chair()] * table["seats"]
    for person_id, own in people.items():
        if own.get("table") == table["number"] and (owner := _person(school_class, person_id)):
            chairs[own["seat"]] = Chair(owner, *own["chair"])
    match = table["game"] and read_match(table["game"], rules)
    school_class.tables.put(Table(table["number"], tuple(chairs), match, frozenset(table.get("stood_in", ()))))
