"""The parts of the teacher's page."""

from collections.abc import Collection

from ....pages.glyphs import glyph
from ....pages.markup import Html, button, joined, tag
from ....templates.graphics.pictures import Artwork
from ...progress.report import Report
from ...screens.furniture import worded_tool
from ...screens.lessons.emblems import emblem
from ...screens.session import Session
from ..tablet.badges import sitters_name
from ..tablet.vote_scenes import tally
from ..together.tables import Chair, Table
from ..together.vote import Vote, following, opening
from .leading import asking, vote_tools

_MISTAKES_LISTED = 3
_CUP = Artwork("icon-winner")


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


def tables_panel(session: Session, unseated: int, tables: Collection[Table]) -> Html:
    text, tools = session.text, []
    if unseated:
        words = text("teacher.seat_rest", count=unseated) if tables else text("teacher.seat")
        tools.append(worded_tool("together", words, "seat", main=not tables))
    if tables:
        tools.append(worded_tool("close", text("teacher.end_games"), "view:end-games"))
    about = tag("p", text("teacher.tables", count=len(tables)) if tables else text("teacher.seat_about"))
    lines = tag("ul.table-list", *(_table(session, table) for table in tables)) if tables else ""
    return panel("games", text("teacher.seat_title"), about, tag("div.row", *tools), lines)


def _table(session: Session, table: Table) -> Html:
    """Who plays which dog, and who has won."""
    winner = table.match.game.winner if table.match else None

    def seat(number: int, chair: Chair) -> Html:
        name = sitters_name(session, chair)
        dog = session.gallery.show(session.faces.dog_picture(number))
        if number == winner:
            return tag("strong", dog, session.text("teacher.has_won", name=name), session.gallery.show(_CUP))
        return tag("span", dog, tag("bdi", name))

    title = tag("b", session.text("together.table", number=table.number))
    return tag("li", title, *(seat(number, chair) for number, chair in enumerate(table.chairs)))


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
