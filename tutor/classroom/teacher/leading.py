"""Leading a vote, which the teacher can do from their own page and from the projected one."""

from dataclasses import replace

from ....pages.markup import Html
from ....templates.course.lessons import Lesson
from ...screens.furniture import worded_tool
from ...screens.session import Session
from ..together.school_class import SchoolClass
from ..together.vote import Vote, following

HANDS = tuple(map(str, range(40)))  # how many can be counted for one answer


def has_tablets(school_class: SchoolClass) -> bool:
    return bool(school_class.attendance.tablets or school_class.voters)


def lead(school_class: SchoolClass, verb: str, value: str) -> None:
    """Each action names its result, so that two taps, or two pages, do no more than one."""
    vote = school_class.vote
    match verb:
        case "pause":
            school_class.is_paused = value == "on"
        case "ask":
            _ask(school_class, value)
        case "show" if vote and vote.is_open and vote.task.scenario.watch:
            school_class.go_to("shown")
        case "tally":
            school_class.go_to("tally")
        case "reopen" if vote and vote.may_reopen:
            school_class.go_to("ask")
        case "play" if vote and value in vote.task.scenario.verdicts:
            school_class.play_out(value)
        case "hands" if vote and vote.phase == "tally":
            _count_hands(school_class, vote, value)
        case "end":
            school_class.vote = None


def _count_hands(school_class: SchoolClass, vote: Vote, value: str) -> None:
    count, _, answer = value.partition(" ")
    if count in HANDS and answer in vote.task.scenario.verdicts:
        school_class.vote = replace(vote, hands={**vote.hands, answer: int(count)})
        school_class.go_to("tally")  # a new beat, for the tablets


def _ask(school_class: SchoolClass, value: str) -> None:
    vote = school_class.vote
    for lesson in school_class.course.lessons:
        for number in range(len(lesson.tasks)):
            is_asked = vote is not None and vote.is_open and (vote.lesson.id, vote.number) == (lesson.id, number)
            if asking(lesson, number) == f"ask:{value}" and not is_asked:
                school_class.ask(lesson, number)


def asking(lesson: Lesson, number: int = 0) -> str:
    return f"ask:{number} {lesson.id}"


def _next_tool(session: Session, last: tuple[str, int], main: bool) -> Html:
    """After the short path's last lesson, it ends the vote."""
    if upcoming := following(session.course, last):
        return worded_tool("next", session.text("teacher.next"), asking(*upcoming), main)
    return worded_tool("tick", session.text("teacher.end"), "end", main)


def vote_tools(session: Session, vote: Vote, has_voters: bool = True) -> list[Html]:
    """The green one is what usually comes next."""
    text, scenario = session.text, vote.task.scenario
    is_solved = any(scenario.verdicts[answer].right for answer in vote.played)
    right = max(scenario.right_answers, key=lambda answer: vote.tally[answer])
    solution = worded_tool("tick", text("teacher.solution"), f"play:{right}", main=not is_solved)
    if vote.is_open:
        is_announced = vote.phase == "announced"
        show = [worded_tool("watch", text("teacher.show"), "show", main=is_announced)] if scenario.watch else []
        if not has_voters:
            return (
                show if is_announced else [solution, worded_tool("hand", text("teacher.hands.count"), "tally"), *show]
            )
        count = worded_tool("votes", text("teacher.tally"), "tally", main=not is_announced)
        return [*show, count] if is_announced else [count, *show]
    onwards = _next_tool(session, (vote.lesson.id, vote.number), main=is_solved)
    if vote.phase == "played":
        return [worded_tool("votes", text("teacher.answers"), "tally", main=not is_solved), onwards]
    return [solution, onwards]


def pause_tool(session: Session, is_paused: bool) -> Html:
    if is_paused:
        return worded_tool("watch", session.text("teacher.resume"), "pause:off", main=True)
    return worded_tool("pause", session.text("teacher.pause"), "pause:on")
