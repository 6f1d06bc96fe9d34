"""The page for all to see: the way in, or the vote. It names no child."""

from dataclasses import replace

from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, button, joined, tag
from ....pages.qr_code import qr_code
from ....pages.scene import Scene
from ...screens.furniture import worded_tool
from ...screens.lessons.task_scenes import Attempt
from ...screens.session import Session
from ...table.players import CHILD_PICTURE
from ..address import Links
from ..tablet.vote_scenes import played_out, vote_frames
from ..together.school_class import SchoolClass
from ..together.vote import Vote, opening
from .invitation import invitation, welcome
from .leading import asking, has_tablets, lead, pause_tool, vote_tools
from .projected_scenes import ProjectedScenes


class Projector:
    """With `may_lead` it has the teacher's buttons, for a laptop whose only screen is the projected one."""

    def __init__(self, session: Session, school_class: SchoolClass, links: Links, may_lead: bool) -> None:
        self.session, self._class, self._links, self._may_lead = session, school_class, links, may_lead
        self._beat: int | None = None
        self._is_fresh = False
        self._attempt = Attempt()  # the card that the teacher has picked on the table
        self._counting: str | None = None  # the answer whose hands she is about to enter
        self._goes_by_hands = False  # the last question had no tablet, so nobody waits for the QR code

    def cue(self) -> Cue:
        school_class, vote = self._class, self._class.vote
        return Cue(vote and vote.beat, (vote, self._voters, has_tablets(school_class), school_class.is_paused))

    @property
    def _voters(self) -> int:
        return len(self._class.voters)

    def catch_up(self) -> None:
        beat = self._class.vote.beat if self._class.vote else None
        self._beat, self._is_fresh = beat, beat != self._beat
        if self._is_fresh:
            self._attempt, self._counting = Attempt(), None
        if self._class.vote or has_tablets(self._class):
            self._goes_by_hands = self._may_lead and not has_tablets(self._class)

    def clear_frames(self) -> None:
        self._is_fresh = False

    def act(self, verb: str, value: str) -> None:
        vote = self._class.vote
        if not self._may_lead:
            return
        match verb:
            case "pick" | "stray" if vote:
                self._attempt = self._attempt.after(verb, value, vote.task, self.session)
            case "answer":  # on the table
                lead(self._class, "play", value)
            case "count" if vote:
                self._counting = value if value in vote.task.scenario.verdicts else None
            case "invite":
                self._goes_by_hands = False
            case _:
                lead(self._class, verb, value)

    def scene(self) -> Scene:
        vote = self._class.vote
        if vote is None:
            return Scene(self._between_lessons(), "", paw="never")
        classes = "vote.projected.leading" if self._may_lead else "vote.projected"
        bar = self._in_the_bar(vote)
        scenes = ProjectedScenes(self.session, vote.lesson, vote.number, vote.phase, bar, classes=classes)
        frames = vote_frames(scenes, vote) if self._is_fresh else ()
        return replace(self._at_rest(scenes, vote), frames=frames, paw="never")

    def _at_rest(self, scenes: ProjectedScenes, vote: Vote) -> Scene:
        tools = vote_tools(self.session, vote, has_voters=bool(self._voters)) if self._may_lead else []
        if vote.phase == "played":
            return played_out(scenes, vote, tools)
        if vote.phase == "announced":
            return replace(scenes, right=self._for_latecomers()).announcing(tools)
        if vote.is_open:
            scenes = replace(scenes, right=joined(self._count(vote), self._for_latecomers()))
        elif self._counting:
            return scenes.counting(vote, self._counting)
        elif vote.tally or not vote.played:  # a class that counts nothing goes back to the table
            return scenes.listing(vote, tools, self._may_lead)
        return scenes.offering(vote, self._attempt, tools, self._may_lead)

    def _for_latecomers(self) -> Html:
        if self._links.is_only_here or not has_tablets(self._class):
            return Html()
        return tag("div.latecomers", qr_code(self._links.pupils, self.session.text("classroom.code")))

    def _in_the_bar(self, vote: Vote) -> Html:
        if not self._may_lead:
            return Html()
        text = self.session.text
        tools = [button("round", "end", glyph("close"), label=text("teacher.end"))]
        if self._class.is_paused:
            tools.append(button("round.resume", "pause:off", glyph("watch"), label=text("teacher.resume")))
        elif has_tablets(self._class):
            tools.append(button("round.pause", "pause:on", glyph("pause"), label=text("teacher.pause")))
        if vote.may_reopen and (len(vote.answers) < self._voters or not self._voters):
            label = text("teacher.reopen" if self._voters else "tutor.button.back")
            tools.append(button("round", "reopen", glyph("undo"), label=label))
        return joined(*tools)

    def _count(self, vote: Vote) -> Html:
        if not self._voters:
            return tag("div.count", glyph("hand"), self.session.text("classroom.hands_up"))
        answered = len(vote.answers)
        label = self.session.text("teacher.answered", answered=answered, all=self._voters)
        gauge = tag("span.gauge", attributes={"style": f"--share:{answered / self._voters:.2f}"})
        count = tag("span", f"{answered} / {self._voters}")
        return tag("div.turnout", CHILD_PICTURE, gauge, count, attributes={"role": "img", "aria-label": label})

    def _between_lessons(self) -> Html:
        session, school_class, text = self.session, self._class, self.session.text
        has_code = not (self._links.is_only_here or self._goes_by_hands)
        tools = [tag("span.count", CHILD_PICTURE, text("teacher.here", count=self._voters))] if self._voters else []
        if self._may_lead:
            if upcoming := opening(session.course, school_class.last_asked):
                icon, words = ("votes", "walk_title") if has_tablets(school_class) else ("hand", "hands.title")
                tools.append(worded_tool(icon, text(f"teacher.{words}"), asking(*upcoming), main=not has_code))
            if school_class.is_paused or has_tablets(school_class):
                tools.append(pause_tool(session, school_class.is_paused))
            if self._goes_by_hands and not self._links.is_only_here:
                tools.append(worded_tool("players", text("teacher.pupils_code"), "invite"))
        below = tag("div.row", *tools)
        return invitation(session.messages, self._links, below) if has_code else welcome(session.messages, below)
