"""The page for all to see: the way in, or the vote. It names no child."""

from dataclasses import replace

from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, button, joined, tag
from ....pages.qr_code import qr_code
from ....pages.scene import Scene
from ...screens.furniture import worded_tool
from ...screens.lessons.task_scenes import Attempt, TaskScenes
from ...screens.session import Session
from ...table.players import CHILD_PICTURE
from ..address import Links
from ..tablet.vote_scenes import closed_vote, vote_frames
from ..together.school_class import SchoolClass
from ..together.vote import Vote, opening
from .invitation import invitation
from .leading import asking, lead, pause_tool, vote_tools


class Projector:
    """With `may_lead` it has the teacher's buttons, for a laptop whose only screen is the projected one."""

    def __init__(self, session: Session, school_class: SchoolClass, links: Links, may_lead: bool) -> None:
        self.session, self._class, self._links, self._may_lead = session, school_class, links, may_lead
        self._beat: int | None = None
        self._is_fresh = False

    def cue(self) -> Cue:
        school_class, vote = self._class, self._class.vote
        return Cue(vote and vote.beat, (vote, self._voters, school_class.is_paused))

    @property
    def _voters(self) -> int:
        return len(self._class.voters)

    def catch_up(self) -> None:
        beat = self._class.vote.beat if self._class.vote else None
        self._beat, self._is_fresh = beat, beat != self._beat

    def clear_frames(self) -> None:
        self._is_fresh = False

    def act(self, verb: str, value: str) -> None:
        if self._may_lead:
            lead(self._class, verb, value)

    def scene(self) -> Scene:
        vote = self._class.vote
        if vote is None:
            return Scene(self._inviting(), "", paw="never")
        session, text = self.session, self.session.text
        for_latecomers = tag("div.latecomers", qr_code(self._links.pupils, text("classroom.code")))
        scenes = TaskScenes(
            session, vote.lesson, vote.number, vote.phase, self._in_the_bar(vote), classes="vote.projected"
        )
        frames = vote_frames(scenes, vote) if self._is_fresh else ()
        tools = vote_tools(session, vote) if self._may_lead else []
        if not vote.is_open:
            scene = closed_vote(scenes, vote, tools)
        elif vote.phase == "announced":
            scene = replace(scenes, right=for_latecomers).announcing(tools)
        else:
            scene = replace(scenes, right=joined(self._count(vote), for_latecomers)).asking(Attempt(), tools)
        return replace(scene, frames=frames, paw="never")

    def _in_the_bar(self, vote: Vote) -> Html:
        if not self._may_lead:
            return Html()
        text = self.session.text
        if self._class.is_paused:
            pause = button("round.resume", "pause:off", glyph("watch"), label=text("teacher.resume"))
        else:
            pause = button("round.pause", "pause:on", glyph("pause"), label=text("teacher.pause"))
        may_reopen = vote.may_reopen and len(vote.answers) < self._voters
        reopen = button("round", "reopen", glyph("undo"), label=text("teacher.reopen")) if may_reopen else ""
        return joined(button("round", "end", glyph("close"), label=text("teacher.end")), pause, reopen)

    def _count(self, vote: Vote) -> Html:
        answered = len(vote.answers)
        label = self.session.text("teacher.answered", answered=answered, all=self._voters)
        gauge = tag("span.gauge", attributes={"style": f"--share:{answered / max(1, self._voters):.2f}"})
        count = tag("span", f"{answered} / {self._voters}")
        return tag("div.turnout", CHILD_PICTURE, gauge, count, attributes={"role": "img", "aria-label": label})

    def _inviting(self) -> Html:
        session, text = self.session, self.session.text
        tools = [tag("span.count", CHILD_PICTURE, text("teacher.here", count=self._voters))]
        if self._may_lead:
            if upcoming := opening(session.course, self._class.last_asked):
                tools.append(worded_tool("votes", text("teacher.walk_title"), asking(*upcoming)))
            tools.append(pause_tool(session, self._class.is_paused))
        return invitation(session.messages, self._links, tag("div.row", *tools))
