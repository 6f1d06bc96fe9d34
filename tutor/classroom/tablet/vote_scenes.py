"""A closed vote, as the projector and the tablets both show it: how the class chose, and an answer played out."""

import math
from collections.abc import Sequence

from ....pages.glyphs import glyph
from ....pages.markup import Html, button, tag
from ....pages.scene import Frame, Scene
from ....templates.course.choices import Choice
from ....templates.graphics.pictures import Artwork
from ...screens.furniture import lines, robbers_name, robin_says
from ...screens.lessons.task_scenes import TaskScenes
from ...screens.session import Session
from ...table.players import CHILD_PICTURE
from ..together.vote import Vote

_MOST_FACES = 40


def vote_frames(scenes: TaskScenes, vote: Vote) -> tuple[Frame, ...]:
    """What the teacher's last tap has set going."""
    if vote.phase == "played":
        return scenes.played(vote.played[-1])
    return scenes.watched() if vote.phase == "shown" else ()


def closed_vote(scenes: TaskScenes, vote: Vote, own: str | None = None) -> Scene:
    """On a tablet. `own` is this child's answer."""
    if vote.phase == "played":
        return played_out(scenes, vote)
    # A question's options are all on the screen. Of the moves, one that nobody made would stand out as the right one.
    shows_all = vote.task.scenario.question or not vote.tally
    chosen = [each for each in vote.task.choices if shows_all or each.answer in vote.tally]
    return over_the_question(scenes, vote, tally(scenes.session, vote, chosen, vote.played, can_play=False, own=own))


def played_out(scenes: TaskScenes, vote: Vote, tools: Sequence[Html] = ()) -> Scene:
    text, answer = scenes.session.text, vote.played[-1]
    words = text("together.right" if vote.task.scenario.verdicts[answer].right else "together.wrong")
    if vote.task.names_its_answers:
        words = text("together.named", answer=vote.task.choice(answer).label, verdict=words)
    return scenes.judging(answer, words, tools)


def over_the_question(scenes: TaskScenes, vote: Vote, answers: Html, tools: Sequence[Html] = ()) -> Scene:
    """The answers take the table's place."""
    main = scenes.session.text("together.chose" if vote.tally else "classroom.which")
    talk = robin_says(scenes.session, "plain", lines(vote.task.question, main, scenes.picture), tools)
    return Scene(scenes.page(answers, talk), main)


def tick_or_cross(session: Session, vote: Vote, answer: str) -> Html:
    is_right = vote.task.scenario.verdicts[answer].right
    return session.gallery.show(Artwork("icon-yes" if is_right else "icon-no"), "judged")


def tally(
    session: Session,
    vote: Vote,
    choices: Sequence[Choice],
    judged: Sequence[str],
    can_play: bool,
    own: str | None = None,
) -> Html:
    """A row of faces for each answer. Those that are `judged` carry a tick or a cross, and `own` stands out."""
    return rows([answer_row(session, vote, each, each.answer in judged, can_play, own) for each in choices])


def rows(answers: Sequence[Html]) -> Html:
    return tag("div.tally", *answers, attributes={"style": f"--answers:{len(answers)}"})


def answer_row(
    session: Session, vote: Vote, choice: Choice, is_judged: bool, can_play: bool, own: str | None = None
) -> Html:
    """It has no number while nothing at all has been counted."""
    counts = vote.tally
    count, most = counts[choice.answer], max(counts.values(), default=1)
    longest = min(_MOST_FACES, most)
    faces = math.ceil(count * longest / most)
    parts = (
        session.gallery.show(choice.face, "chosen"),
        robbers_name(session, choice.face),
        tag("span.voters", *[tag("span", CHILD_PICTURE)] * faces, attributes={"style": f"--longest:{longest}"}),
        tag("span.votes", str(count) if counts else ""),
        tick_or_cross(session, vote, choice.answer) if is_judged else "",
    )
    label = choice.label
    if counts:
        label = session.messages.listed([label, session.text("report.pupils", count=count)])
    classes = "answer.own" if choice.answer == own else "answer"
    if can_play:
        return button(classes, f"play:{choice.answer}", *parts, glyph("watch"), label=label)
    return tag(f"div.{classes}", *parts, attributes={"role": "img", "aria-label": label})
