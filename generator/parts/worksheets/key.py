"""The answer key. Its answers and its reasons are what the engine makes of each puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....engine.scenarios.scenario import steps_walked
from ....templates.edition.narration import Narrator
from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box
from ....templates.wording.messages import Span
from ...layout.flow import BODY_SIZES, Block, Setter, beside, fits, paginated, picture, stack, text_area
from ...layout.paper import Paper
from .choices import choice_face
from .figures import disc
from .puzzles import Puzzle, even_parts

_NUMBER_DISC = 8.0
_INDENT = 11.0
_PICTURE = Box(0, 0, 40, 21)


def key_pages(puzzles: Sequence[Puzzle], faces: Faces, paper: Paper) -> list[list[Block]]:
    """As few pages as the smallest type needs, evenly filled in the largest type that then fits."""
    pages: list[list[Block]] = []
    fewest = 0
    for size in reversed(BODY_SIZES):
        setter = Setter(faces.messages, size, text_area(paper).width)
        heading = setter.heading(faces.messages.text("worksheets.key.title"), "icon-yes")
        entries = [entry for puzzle in puzzles for entry in _entries(puzzle, faces, setter)]
        for number in [fewest] if fewest else range(len(paginated(entries, paper)), len(entries) + 1):
            even = [[heading, *part] for part in even_parts(entries, number)]
            if all(fits(page, paper) for page in even) or (number == len(entries) and not pages):
                pages, fewest = even, number
                break
    return pages


def _any_card_wins(puzzle: Puzzle) -> bool:
    """Whether the answer is a win by gold that even the poorest treasure card brings."""
    game, scenario = puzzle.task.position, puzzle.scenario
    events = scenario.verdicts[scenario.right_answers[0]].events
    enough = game.rules.winning_gold - min(game.rules.treasure_deck())
    return any(event.rule == "win-gold" and sum(game.treasures[event.seat]) >= enough for event in events)


def _entries(puzzle: Puzzle, faces: Faces, setter: Setter) -> Iterator[Block]:
    """One for each right answer, so that a page can break between them."""
    messages = faces.messages
    # The key speaks to the teacher, so the child's dog goes by its name.
    task = replace(puzzle.task, narrator=Narrator(faces.spec, messages))
    labels = {choice.answer: choice.label for choice in task.choices}
    if task.topic == "tile":
        # The tiles on the sheet have no numbers.
        steps = steps_walked(task.scenario.verdicts[task.scenario.right_answers[0]].after, task.scenario.subject)
        labels = dict.fromkeys(labels, messages.text("lesson.choice.further", count=steps))
    column = setter.narrowed(setter.width - _INDENT - _PICTURE.width - 3)
    for letter in puzzle.right_letters:
        choice = puzzle.choices[letter]
        answer = messages.text("worksheets.key.answer", letter=letter, answer=labels[choice.answer])
        reason = task.explain(choice.answer).removeprefix(labels[choice.answer] if task.scenario.goals else "").strip()
        reason = task.narrator.joined([task.story if puzzle.lesson.hidden else "", reason])
        lines = [column.paragraph([Span(answer, bold=True), *([Span(f"\n{reason}")] if reason else [])])]
        if letter == puzzle.right_letters[-1] and not task.is_recall:
            note = messages.text("worksheets.key.any_card") if _any_card_wins(puzzle) else ""
            rule = task.narrator.joined([task.rule_text, note])
            lines.append(column.paragraph(messages.spans("worksheets.key.rule", rule=rule)))
        columns = [(0, disc(puzzle.number, _NUMBER_DISC).block), (_INDENT, stack(lines, 0.6))]
        if task.topic != "tile":  # one plain tile looks like another
            face = choice_face(faces, puzzle, choice)
            columns.append((setter.width - _PICTURE.width, picture(face, _PICTURE.width, _PICTURE.height)))
        yield beside(columns, centred=False)
