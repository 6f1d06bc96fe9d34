"""One page for the teacher: the story, the fine points of the rules, typical mistakes and the number of groups."""

from collections.abc import Sequence

from .....templates.edition.narration import Narrator
from .....templates.edition.short_game import short_rules
from .....templates.wording.messages import Span
from ....job import Job
from ....layout.flow import Block, Setter, Words, picture
from ..groups import groups_table, some_share_a_dog, usual_group
from ..plan_page import section
from ..puzzles import Sheet
from .length import GAMES_MEASURED, SECONDS_A_TURN, measured_length, minutes_for

_FINE_POINTS = ("first", "gifts", "empty_pile", "giver_first")
_MISTAKES = ("coat-of-arms", "count-steps", "twin-robbers", "walk-on", "gift-gang")  # by the lesson that shows it


def game_notes(job: Job, sheets: Sequence[Sheet], setter: Setter) -> list[Block]:
    messages, rules = job.messages, short_rules(job.spec.rules)
    length = measured_length(rules, usual_group(rules))
    values = {
        **Narrator(job.spec, messages).numbers,
        "treasures": messages.text("count.treasures", count=rules.winning_treasures),
        "games": GAMES_MEASURED,
        "group": usual_group(rules),
        "dogs": rules.max_players,
        "usual": length.usual,
        "most": length.nine_in_ten,
        "seconds": SECONDS_A_TURN,
        "usual_minutes": minutes_for(length.usual),
        "most_minutes": minutes_for(length.nine_in_ten),
    }

    def say(key: str) -> Words:
        return messages.spans(f"worksheets.notes.{key}", **values)

    def titled(key: str, *blocks: Block) -> Block:
        return section(setter, messages.text(f"worksheets.{key}"), *blocks)

    story = setter.illustrated(
        picture("count", 17, 24), 17, lambda narrow: narrow.paragraph(messages.spans("rules.story"))
    )
    sharing = [setter.paragraph(say("sharing"))] if some_share_a_dog(rules) else []
    mistakes = [_mistake(job, sheets, name) for name in _MISTAKES if name != "coat-of-arms" or rules.crest_copies]
    return [
        setter.heading(messages.text("worksheets.notes.title"), "robin-thinking"),
        titled("notes.groups", setter.paragraph(say("groups_about")), groups_table(setter, rules), *sharing),
        titled("notes.story", story),
        titled("notes.fine_points", setter.points(map(say, _FINE_POINTS), 0.5)),
        titled("plan.mistakes", setter.points(mistakes, 0.5)),
        titled("plan.variant", setter.paragraph(say("variant")), setter.paragraph(say("length"))),
    ]


def _mistake(job: Job, sheets: Sequence[Sheet], lesson_id: str) -> Words:
    numbers = [puzzle.number for sheet in sheets for puzzle in sheet.puzzles if puzzle.lesson.id == lesson_id]
    mistake = job.messages.text(f"worksheets.plan.mistake.{lesson_id}")
    if not numbers:
        return [Span(mistake)]
    return job.messages.spans("worksheets.plan.in_puzzle", mistake=mistake, number=numbers[0])
