"""The part `rules`: five illustrated pages to read aloud, or the same in large print."""

from ....templates.edition.spec import load_spec
from ....templates.faces.pieces import Faces
from ....templates.wording.messages import Notice, number_range
from ...job import Job
from ...layout.flow import largest_that_fits, reading_page
from ...layout.page import Document, Page
from .book import Book
from .examples import OUTCOMES, Example, worked_examples

_BOOKMARKS = ("story_title", "setup_title", "give_title", "gang_title", "pro_title")


def rulebook(job: Job) -> Document:
    examples = worked_examples(job.spec.rules)
    if job.card_size == "large":
        from .large_print import large_pages  # the usual kit need not wait for it

        pages = large_pages(job, examples, game_facts(job.faces))
    else:
        pages = _usual_pages(job, examples, game_facts(job.faces))
    left_out = len(OUTCOMES) - len(examples)
    notice = Notice("notice.examples_left_out", {"count": left_out}, str(job.spec.file))
    return Document("rules", pages, "long", (notice,) if left_out else ())


def _usual_pages(job: Job, examples: dict[str, Example], facts: str) -> tuple[Page, ...]:
    say = job.messages.text
    sections = largest_that_fits(
        lambda setter: Book(job.faces, setter, examples, facts).pages(job.paper), job.messages, job.paper
    )
    titles = [say(f"rules.{key}") for key in _BOOKMARKS] if len(sections) == len(_BOOKMARKS) else [say("part.rules")]
    return tuple(
        reading_page(page, job.paper, f"{say('game.title')} · {number}", dict(enumerate(titles, 1)).get(number))
        for number, page in enumerate(sections, 1)
    )


def game_facts(faces: Faces) -> str:
    """What kind of game it is, for whom, and how long it takes."""
    rules, say = faces.spec.rules, faces.messages.text
    players = number_range(rules.min_players, rules.max_players)
    facts = [say("game.kind"), say("game.players", players=players)]
    # Nobody has timed a user's edition.
    return " · ".join([*facts, say("game.duration")] if rules == load_spec().rules else facts)
