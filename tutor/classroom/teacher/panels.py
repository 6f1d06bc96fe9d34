"""The parts of the teacher's page."""

from collections.abc import Sequence
from functools import partial

from ....pages.glyphs import glyph
from ....pages.markup import Html, button, joined, tag
from ...progress.report import Report
from ...screens.furniture import worded_tool
from ...screens.lessons.emblems import emblem
from ...screens.session import Session
from ...screens.signs import badge
from ..tablet.badges import ROBOT
from ..tablet.vote_scenes import tally
from ..together.vote import Vote, following, opening
from .leading import asking, vote_tools
from .status import Status

_MISTAKES_LISTED = 3
_ANSWERED = {"right": "done", "wrong": "erred"}


def panel(classes: str, heading: str, *parts: str) -> Html:
    return tag(f"section.panel.{classes}", tag("h2", heading), *parts)


def link_tool(icon: str, words: str, address: str, classes: str = "") -> Html:
    """Into a tab that shares nothing with this one."""
    attributes = {"href": address, "target": "_blank", "rel": "noopener"}
    return tag(f"a.tool.{classes}", glyph(icon), tag("span", words), attributes=attributes)


def asking_panel(session: Session, last_asked: tuple[str, int] | None) -> Html:
    text, tools = session.text, []
    if upcoming := opening(session.course, last_asked):
        tools.append(worded_tool("votes", text("teacher.start", title=upcoming[0].title), asking(*upcoming), main=True))
        tools.append(worded_tool("path", text("teacher.choose"), "view:lessons"))
    return panel("walk", text("teacher.walk_title"), tag("p", text("teacher.walk_about")), tag("div.row", *tools))


def vote_panel(session: Session, vote: Vote, voters: int) -> Html:
    """Unlike the projector, it shows the answers as they come, and which are right."""
    text, task = session.text, vote.task
    shown = [
        each
        for each in task.choices
        if task.scenario.question or not voters or each.answer in {*vote.tally, *task.scenario.right_answers}
    ]
    tools = [
        *vote_tools(session, vote, has_voters=bool(voters)),
        worded_tool("path", text("teacher.choose"), "view:lessons"),
    ]
    if vote.may_reopen and len(vote.answers) < voters:
        tools.insert(-1, worded_tool("undo", text("teacher.reopen"), "reopen"))
    if vote.is_open or following(session.course, (vote.lesson.id, vote.number)):  # or it is among them already
        tools.append(worded_tool("close", text("teacher.end"), "end"))
    playing = vote.played[-1] if vote.phase == "played" else None
    told = task.explain(playing) if playing else text("teacher.tap_answer")
    count = f" ({vote.number + 1}/{len(vote.lesson.tasks)})" if len(vote.lesson.tasks) > 1 else ""
    can_play = not vote.is_open or (not voters and vote.phase != "announced")
    return panel(
        "voting",
        vote.lesson.title + count,
        tag("div.row", *tools),
        tag("p", task.question),
        tag("p.turnout-in-words", text("teacher.answered", answered=len(vote.answers), all=voters)) if voters else "",
        tally(session, vote, shown, judged=list(task.scenario.verdicts), can_play=can_play, own=playing),
        tag("p", told if can_play else ""),
    )


def tables_panel(session: Session, unseated: int, tables: int) -> Html:
    text, tools = session.text, []
    if unseated:
        words = text("teacher.seat_rest", count=unseated) if tables else text("teacher.seat")
        tools.append(worded_tool("together", words, "seat", main=not tables))
    if tables:
        tools.append(worded_tool("close", text("teacher.end_games"), "view:end-games"))
    about = text("teacher.tables", count=tables) if tables else text("teacher.seat_about")
    return panel("games", text("teacher.seat_title"), tag("p", about), tag("div.row", *tools))


def lessons_panel(session: Session) -> Html:
    text, gallery = session.text, session.gallery
    chapters = (
        joined(
            tag("h3", chapter.title),
            tag(
                "div.row",
                *(
                    button(
                        "tool",
                        asking(each),
                        gallery.show(emblem(each, session.faces)),
                        each.title,
                        glyph("short", "core") if each.core else "",
                    )
                    for each in chapter.lessons
                ),
            ),
        )
        for chapter in session.course.chapters
    )
    back = tag(
        "div.row",
        worded_tool("back", text("tutor.button.back"), "view:"),
        tag("p", glyph("short", "core"), text("tutor.button.short")),
    )
    return panel("lessons", text("teacher.choose"), back, *chapters)


def pupils_panel(session: Session, statuses: Sequence[Status], report: Report, at_door: int) -> Html:
    text = session.text
    counts = [text("teacher.here", count=sum(each.is_here for each in statuses))]
    counts += [text("teacher.at_door", count=at_door)] if at_door else []
    cards = (session.gallery.lately(each, partial(_card, session, each, report)) for each in statuses)
    return panel(
        "class-list",
        " · ".join(counts),
        tag("div.pupil-cards", *cards) if statuses else tag("p", text("teacher.nobody")),
    )


def _card(session: Session, status: Status, report: Report) -> Html:
    text, name = session.text, status.name
    state = "needs" if status.need else _ANSWERED.get(status.answer, "" if status.is_here else "absent")
    words = tag(
        "div.who-and-where",
        tag("bdi", name),
        tag("span", status.where),
        tag("strong", _need(session, status, report)),
    )
    label = text("teacher.to_robot" if status.is_playing else "teacher.remove", name=name)
    view, picture = ("robot", ROBOT) if status.is_playing else ("remove", glyph("bin"))
    tool = tag("span", button("quiet", f"view:{view} {status.id}", picture, label=label), attributes={"title": label})
    return tag(f"div.pupil-card.{state}", badge(session, status.learner), words, tool)


def _need(session: Session, status: Status, report: Report) -> str:
    if not status.need:
        return ""
    return session.text(f"teacher.need.{status.need}", rule=report.topic_name(status.topic) if status.topic else "")


def needs_panel(session: Session, statuses: Sequence[Status], report: Report) -> Html:
    """Those whom a whole table waits for come first."""
    text = session.text

    def line(status: Status) -> Html:
        tools = []
        if status.need == "password":
            tools.append(worded_tool("tick", text("teacher.admit"), f"admit:{status.id}"))
            tools.append(worded_tool("close", text("teacher.refuse"), f"refuse:{status.id}"))
        elif status.need == "away":
            tools.append(button("tool", f"robot:{status.id}", ROBOT, text("teacher.robot")))
        words = tag("div.who-and-where", tag("bdi", status.name), tag("strong", _need(session, status, report)), *tools)
        return tag("li", badge(session, status.learner), words)

    needy = sorted((each for each in statuses if each.need), key=lambda each: not each.is_playing)
    return panel(
        "needy", text("teacher.needs"), tag("ul", *map(line, needy)) if needy else tag("p", text("teacher.no_needs"))
    )


def mistakes_panel(session: Session, report: Report) -> Html:
    text = session.text
    lines = (
        tag(
            "li",
            tag("strong", report.topic_name(topic)),
            text("teacher.wrong_of", **report.total(topic)._asdict()),
            " · ",
            text("report.pupils", count=report.erring(topic)),
            tag("small", report.topic_text(topic)),
        )
        for topic in report.missed[:_MISTAKES_LISTED]
    )
    return panel(
        "mistakes", text("teacher.mistakes"), tag("ol", *lines) if report.missed else tag("p", report.finding()[0])
    )
