"""The part `rules`: four illustrated pages to read aloud."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ....engine import Card, Game, Rules
from ....templates.edition.spec import load_spec
from ....templates.faces.pictograms import Pictograms
from ....templates.faces.pieces import Faces, fan
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Layer, placed
from ....templates.wording.messages import Notice, Span
from ...demo import winning_gold
from ...job import Job
from ...layout.flow import (
    Block,
    Setter,
    beside,
    framed,
    largest_that_fits,
    picture,
    reading_page,
    room_left,
    sentences,
    stack,
)
from ...layout.page import Document
from ...layout.paper import Paper
from ...layout.text import Style
from . import diagrams
from .examples import OUTCOMES, RECEIVER, Example, worked_examples

_BOOKMARKS = ("story_title", "setup_title", "give_title", "gang_title")
_LOWEST_COVER = 62.0
_SEEDS_TRIED = 12
_LONGEST_SUM = 6
_SETUP_PLAYERS = 3


def rulebook(job: Job) -> Document:
    examples = worked_examples(job.spec.rules)
    say = job.messages.text
    sections = largest_that_fits(
        lambda setter: _Book(job.faces, setter, examples).pages(job.paper), job.messages, job.paper
    )
    titles = [say(f"rules.{key}") for key in _BOOKMARKS] if len(sections) == len(_BOOKMARKS) else [say("part.rules")]
    pages = tuple(
        reading_page(page, job.paper, f"{say('game.title')} · {number}", dict(enumerate(titles, 1)).get(number))
        for number, page in enumerate(sections, 1)
    )
    left_out = len(OUTCOMES) - len(examples)
    notice = Notice("notice.examples_left_out", {"count": left_out}, str(job.spec.file))
    return Document("rules", pages, "long", (notice,) if left_out else ())


@dataclass(frozen=True)
class _Book:
    faces: Faces
    setter: Setter
    examples: dict[str, Example]

    @property
    def rules(self) -> Rules:
        return self.faces.spec.rules

    def say(self, key: str, example: Example | None = None) -> tuple[Span, ...]:
        """A text, which may use any of the edition's numbers and those of its example."""
        rules, messages = self.rules, self.faces.messages
        count = messages.text
        values = {
            "robber_cards": count("count.robber_cards", count=len(rules.robber_deck())),
            "treasure_cards": count("count.treasure_cards", count=len(rules.treasure_deck())),
            "forest_tiles": count("count.forest_tiles", count=rules.forest_tiles),
            "dogs": count("count.dogs", count=rules.max_players),
            "aids": count("count.aids", count=rules.max_players),
            "copies": rules.plain_copies + rules.crest_copies,
            "plain": rules.plain_copies,
            "crests": rules.crest_copies,
            "gang": rules.gang_size,
            "robbers": len(rules.cast),
            "gang_steps": count("count.steps", count=rules.gang_size),
            "face_up": rules.face_up_cards,
            "winning_cards": count("count.treasure_cards", count=rules.winning_treasures),
            "winning_gold": count("count.bags", count=rules.winning_gold),
            "giver": messages.dog_name(0),
            "receiver": messages.dog_name(RECEIVER),
        }
        if example:
            values["robber"] = self.faces.spec.robbers[example.card.robber].noun(messages)
        if example and not example.broken_rule and (walk := example.event("move")):
            values["cards"] = count("count.cards", count=len(example.after.hands[RECEIVER]))
            values["steps"] = count("count.steps", count=walk.steps)
        return messages.spans(f"rules.{key}", **values)

    def title(self, key: str) -> str:
        return "".join(span.text for span in self.say(f"{key}_title"))

    def pages(self, paper: Paper) -> Iterator[list[Block]]:
        """One at a time, so that a size is given up at the first page that is too full."""
        credit = self.setter.styled(self.say("credit"), Style(9, align="centre"))
        facts = self.setter.paragraph([Span(game_facts(self.faces), bold=True)], "centre")
        opening = [facts, self.story(), self.ways(), self.parts(), credit]
        yield [self.cover(room_left(opening, paper)), *opening]
        yield [self.setup(), self.turn(), self.keep()]
        yield [self.give(), self.worked("give_duplicate"), self.castle()]
        yield [self.gang(), self.winning(), self.rulings(), self.professional()]

    def cover(self, room: float) -> Block:
        full_height = self.setter.width * diagrams.COVER.height / diagrams.COVER.width
        return picture(diagrams.cover(self.faces), self.setter.width, min(max(room, _LOWEST_COVER), full_height))

    def story(self) -> Block:
        def words(setter: Setter) -> Block:
            return stack([setter.paragraph(self.say("story")), setter.paragraph(self.say("aim"))], 2)

        heading = self.setter.heading(self.title("story"), "robin-happy")
        return stack([heading, self.setter.illustrated(picture("count", 24, 33), 24, words)], 2)

    def ways(self) -> Block:
        pictograms, column = Pictograms(self.faces), self.setter.narrowed(self.setter.width / 2 - 3)
        ways = []
        for rule in ("castle", "gang"):
            words = column.paragraph(self.say(f"way_{rule}"), "centre")
            ways.append(stack([picture(pictograms.rule(rule), column.width, 15), words], 1))
        row = beside(zip((0, column.width + 6), ways, strict=True), centred=False)
        return stack([self.setter.heading(self.title("ways"), "bag"), row], 2)

    def parts(self) -> Block:
        faces, rules = self.faces, self.rules
        column = self.setter.narrowed(self.setter.width / 4 - 3)
        box = Box(0, 0, column.width, 27)
        robbers = [faces.sample(rules.cast[0]), Card(rules.cast[1], bool(rules.crest_copies))]
        treasures = [faces.treasure(bags) for bags, _ in (rules.treasures[0], rules.treasures[-1])]
        tiles = [Inset(faces.tile(tile), Box(x, y, box.width - 9, 17)) for tile, x, y in ((3, 0, 0), (0, 9, 10))]
        dogs = [
            placed(
                faces.dog_picture(seat), Box.around((box.width / 2 + (seat - 2) * 7.3, 7.5 + seat % 2 * 12), 12.5, 15)
            )
            for seat in range(rules.max_players)
        ]
        pictures: dict[str, Sequence[Layer]] = {
            "part_robbers" if rules.plain_copies and rules.crest_copies else "part_robbers_alike": fan(
                [faces.robber_back(), *map(faces.robber, robbers)], box
            ),
            "part_treasures": fan([faces.treasure_back(), *treasures], box),
            "part_tiles": tiles,
            "part_dogs": dogs,
        }
        entries = [
            stack([Block(box.height, tuple(art)), column.paragraph(self.say(key), "centre")])
            for key, art in pictures.items()
        ]
        row = beside(((number * (column.width + 4), entry) for number, entry in enumerate(entries)), centred=False)
        return stack([self.setter.heading(self.title("parts"), "icon-look"), row], 3)

    def new_game(self) -> Game:
        players = min(max(_SETUP_PLAYERS, self.rules.min_players), self.rules.max_players)
        games = [Game.new(self.rules, players, seed) for seed in range(_SEEDS_TRIED)]
        # Best is a card to keep on the left, and another robber's coat of arms on the right.
        return max(
            games,
            key=lambda game: (
                game.face_up[1].crest - game.face_up[0].crest,
                len({card.robber for card in game.face_up}),
            ),
        )

    def setup(self) -> Block:
        table = diagrams.table(self.faces, self.new_game())
        width = self.setter.width * 0.62
        steps = [self.say(f"setup_{step}") for step in ("ring", "dogs", "robbers", "treasures", "discards")]
        figure = picture(table, width, width * table.height / table.width)
        body = self.setter.illustrated(figure, width, lambda setter: setter.steps(steps))
        return stack([self.setter.heading(self.title("setup"), "icon-castle"), body], 3)

    def turn(self) -> Block:
        def words(setter: Setter) -> Block:
            return stack([setter.paragraph(self.say(key)) for key in ("order", "take", "hidden")], 2)

        body = self.setter.illustrated(diagrams.choice(self.faces, self.new_game(), 50), 50, words)
        return stack([self.setter.heading(self.title("turn"), "icon-paw"), body], 3)

    @property
    def keep_key(self) -> str:
        return "keep_never" if not self.rules.plain_copies else "keep" if self.rules.crest_copies else "keep_no_crests"

    def keep(self) -> Block:
        shown = {name: example for name, example in self.examples.items() if name.startswith("keep")}
        width = (self.setter.width - 6) / 3
        column = self.setter.narrowed(width - 5)
        cases = [
            stack(
                [
                    diagrams.keep_attempt(self.faces, example, column.width),
                    column.paragraph(self.say(name, example), "centre"),
                ]
            )
            for name, example in shown.items()
        ]
        blocks = [self.setter.heading(self.title("keep"), "icon-keep"), self.setter.paragraph(self.say(self.keep_key))]
        if cases:
            height = max(case.height for case in cases)
            panels = [framed(Block(height, case.marks), width, 2.5) for case in cases]
            blocks.append(beside((number * (width + 3), panel) for number, panel in enumerate(panels)))
        return stack(blocks, 2)

    def example(self, name: str) -> list[Block]:
        if name not in self.examples:
            return []
        example = self.examples[name]
        caption = self.setter.paragraph(self.say(f"{name}_example", example))
        return [diagrams.before_and_after(self.faces, example, self.setter.width), caption]

    def worked(self, name: str) -> Block:
        return stack(
            [self.setter.subheading(self.title(name)), self.setter.paragraph(self.say(name)), *self.example(name)]
        )

    def give(self) -> Block:
        intro = [self.setter.heading(self.title("give"), "icon-give"), self.setter.paragraph(self.say("give"))]
        return stack([*intro, self.worked("give_new")], 2)

    def reward(self, name: str, icon: str, *more: str) -> Block:
        words = self.setter.paragraph(sentences(*map(self.say, (name, *more))))
        return stack([self.setter.heading(self.title(name), icon), words, *self.example(name)])

    def castle(self) -> Block:
        return self.reward("castle", "icon-castle")

    def gang(self) -> Block:
        has_a_choice = len(self.rules.cast) > self.rules.gang_size
        return self.reward("gang", "icon-keep", *(["gang_any"] if has_a_choice else []))

    def winning(self) -> Block:
        gold = winning_gold(self.rules)
        total = [Span(f" ({'+'.join(map(str, gold))})")] if 1 < len(gold) <= _LONGEST_SUM else []
        ways = [
            ([self.faces.treasure_back()] * self.rules.winning_treasures, self.say("win_cards")),
            ([self.faces.treasure(bags) for bags in gold], (*self.say("win_gold"), *total)),
        ]
        columns, x = [], 0.0
        for (cards, words), share in zip(ways, (0.43, 0.57), strict=True):
            column = self.setter.narrowed(self.setter.width * share)
            shown = fan(cards, Box(2, 0, column.width - 4, 22))
            columns.append((x, stack([Block(22, tuple(shown)), column.paragraph(words, "centre")], 0.5)))
            x += column.width
        heading = self.setter.heading(self.title("win"), "icon-winner")
        return stack([heading, self.setter.paragraph(self.say("win")), beside(columns, centred=False)])

    def with_robin(self, pose: str, points: list[tuple[Span, ...]]) -> Block:
        return self.setter.illustrated(picture(pose, 22, 22), 22, lambda setter: setter.points(points))

    def rulings(self) -> Block:
        points = [self.say(key) for key in ("gift_gang", "giver_first", "always")]
        return stack(
            [self.setter.heading(self.title("rulings"), "icon-yes"), self.with_robin("robin-thinking", points)]
        )

    def professional(self) -> Block:
        points = self.setter.points(self.say(key) for key in ("pro_move", "pro_refuse"))
        return stack([self.setter.heading(self.title("pro"), "robin-happy"), points])


def game_facts(faces: Faces) -> str:
    """What kind of game it is, for whom, and how long it takes."""
    rules, say = faces.spec.rules, faces.messages.text
    players = "–".join(map(str, dict.fromkeys((rules.min_players, rules.max_players))))
    facts = [say("game.kind"), say("game.players", players=players)]
    # Nobody has timed a user's edition.
    return " · ".join([*facts, say("game.duration")] if rules == load_spec().rules else facts)
