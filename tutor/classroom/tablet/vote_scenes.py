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


def closed_vote(scenes: TaskScenes, vote: Vote, tools: Sequence[Html] = (), own: str | None = None) -> Scene:
    """`own` is this child's answer. With the teacher's `tools`, a tap on an answer plays it out."""
    session = scenes.session
    if vote.phase == "played":
        answer = vote.played[-1]
        head = "together.right" if vote.task.scenario.verdicts[answer].right else "together.wrong"
        words = session.text(head)
        if vote.task.names_its_answers:
            words = session.text("together.named", answer=vote.task.choice(answer).label, verdict=words)
        return scenes.judging(answer, words, tools)
    main = session.text("together.chose" if vote.answers else "together.nobody_chose")
    talk = robin_says(session, "plain", lines(vote.task.question, main, scenes.picture), tools)
    # A question's options are all on the screen. Of the moves, one that nobody made would stand out as the right one.
    chosen = [each for each in vote.task.choices if vote.task.scenario.question or each.answer in vote.tally]
    body = tally(session, vote, chosen, judged=vote.played, can_play=bool(tools), own=own)
    return Scene(scenes.page(body, talk), main)


def tally(
    session: Session,
    vote: Vote,
    choices: Sequence[Choice],
    judged: Sequence[str],
    can_play: bool,
    own: str | None = None,
) -> Html:
    """A row of faces for each answer. Those that are `judged` carry a tick or a cross, and `own` stands out."""
    counts, show = vote.tally, session.gallery.show
    most = max(counts.values(), default=1)
    longest = min(_MOST_FACES, most)

    def row(choice: Choice) -> Html:
        count, is_right = counts[choice.answer], vote.task.scenario.verdicts[choice.answer].right
        faces = math.ceil(count * longest / most)
        parts = (
            show(choice.face, "chosen"),
            robbers_name(session, choice.face),
            tag("span.voters", *[tag("span", CHILD_PICTURE)] * faces, attributes={"style": f"--longest:{longest}"}),
            tag("span.votes", str(count)),
            show(Artwork("icon-yes" if is_right else "icon-no"), "judged") if choice.answer in judged else "",
        )
        label = session.messages.listed([choice.label, session.text("report.pupils", count=count)])
        classes = "answer.own" if choice.answer == own else "answer"
        if can_play:
            return button(classes, f"play:{choice.answer}", *parts, glyph("watch"), label=label)
        return tag(f"div.{classes}", *parts, attributes={"role": "img", "aria-label": label})

    return tag("div.tally", *map(row, choices), attributes={"style": f"--answers:{len(choices)}"})
