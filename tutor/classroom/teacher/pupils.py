"""The parts of the teacher's page that are about single children."""

from collections.abc import Sequence
from functools import partial

from ....pages.glyphs import glyph
from ....pages.markup import Html, button, tag
from ....templates.graphics.pictures import Artwork
from ...progress.report import Report
from ...screens.furniture import worded_tool
from ...screens.session import GUEST, Session
from ...screens.signs import badge
from ..tablet.badges import ROBOT
from .panels import panel
from .status import Status

_ANSWERED = {"right": "done", "wrong": "erred"}


def pupils_panel(session: Session, statuses: Sequence[Status], report: Report, at_door: int, is_phone: bool) -> Html:
    text = session.text
    counts = [text("teacher.here", count=sum(each.is_here for each in statuses))]
    counts += [text("teacher.at_door", count=at_door)] if at_door else []
    if not statuses:
        return panel("class-list", " · ".join(counts), tag("p", text("teacher.nobody")))
    cards = (
        session.gallery.lately((each, is_phone), partial(_card, session, each, report, is_phone)) for each in statuses
    )
    advice = "" if is_phone else tag("p", text("teacher.look_up_about"))
    return panel("class-list", " · ".join(counts), tag("div.pupil-cards", *cards), advice)


def _card(session: Session, status: Status, report: Report, is_phone: bool) -> Html:
    text, name = session.text, status.name
    state = "needs" if status.need else _ANSWERED.get(status.answer, "" if status.is_here else "absent")
    need = tag("strong", _need(session, status, report))
    words = tag("div.who-and-where", tag("bdi", name), _wins(session, status.wins), tag("span", status.where), need)
    sign, tool = badge(session, status.learner), Html()
    if not is_phone and status.learner != GUEST:
        sign = button("look-up", f"view:password {status.id}", sign, label=text("teacher.look_up", name=name))
    if status.is_playing:
        tool = _quiet_tool(f"view:robot {status.id}", ROBOT, text("teacher.to_robot", name=name))
    elif not is_phone:
        tool = _quiet_tool(f"view:remove {status.id}", glyph("bin"), text("teacher.remove", name=name))
    return tag(f"div.pupil-card.{state}", sign, words, tool)


def _quiet_tool(action: str, picture: Html, label: str) -> Html:
    return tag("span.quiet-tool", button("quiet", action, picture, label=label), attributes={"title": label})


def _wins(session: Session, count: int) -> Html:
    if not count:
        return Html()
    return tag("span.wins", session.gallery.show(Artwork("icon-winner")), session.text("teacher.wins", count=count))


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
    if not needy:
        return panel("needy", text("teacher.needs"), tag("p", text("teacher.no_needs")))
    askers = sum(each.need == "password" for each in needy)
    everybody = worded_tool("players", text("teacher.admit_all", number=askers), "admit-all") if askers > 1 else ""
    return panel("needy", text("teacher.needs"), everybody, tag("ul", *map(line, needy)))
