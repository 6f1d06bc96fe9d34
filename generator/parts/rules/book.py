"""What the rulebook says and shows, topic by topic."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ....engine import Card, Game, Rules
from ....templates.faces.pictograms import Pictograms
from ....templates.faces.pieces import Faces, fan
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Layer, placed
from ....templates.wording.messages import Span
from ...demo import winning_gold
from ...layout.flow import Block, Setter, Words, beside, framed, picture, room_left, sentences, stack
from ...layout.paper import Paper
from ...layout.text import Style
from . import diagrams
from .examples import GIVER, RECEIVER, Example

Topic = list[Block]  # a heading and what stands under it; a page may end between any two of the rest

GAP = 2.0
CHOICE_WIDTH = 50.0
PART = Box(0, 0, 42.5, 27)  # the picture of one kind of piece
_LOWEST_COVER = 56.0
_SEEDS_TRIED = 12
_LONGEST_SUM = 6
_SETUP_PLAYERS = 3


@dataclass(frozen=True)
class Book:
    faces: Faces
    setter: Setter
    examples: dict[str, Example]
    facts: str

    @property
    def rules(self) -> Rules:
        return self.faces.spec.rules

    @cached_property
    def numbers(self) -> dict[str, object]:
        """What any text may say of the edition."""
        rules, messages = self.rules, self.faces.messages
        count = messages.text
        return {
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
            "giver": messages.dog_name(GIVER),
            "receiver": messages.dog_name(RECEIVER),
        }

    def say(self, key: str, example: Example | None = None) -> Words:
        messages, values = self.faces.messages, dict(self.numbers)
        if example:
            values["robber"] = self.faces.spec.robbers[example.card.robber].noun(messages)
        if example and not example.broken_rule and (walk := example.event("move")):
            values["cards"] = messages.text("count.cards", count=len(example.after.hands[RECEIVER]))
            values["steps"] = messages.text("count.steps", count=walk.steps)
        return messages.spans(f"rules.{key}", **values)

    def title(self, key: str) -> str:
        return "".join(span.text for span in self.say(f"{key}_title"))

    def heading(self, key: str, icon: str) -> Block:
        return self.setter.heading(self.title(key), icon)

    def text(self, *keys: str) -> Block:
        """A line break in a text starts a new paragraph."""
        paragraphs: list[list[Span]] = [[]]
        for span in sentences(*map(self.say, keys)):
            first, *others = (span._replace(text=text) for text in span.text.split("\n"))
            paragraphs[-1].append(first)
            paragraphs += ([other] for other in others)
        return stack(map(self.setter.paragraph, paragraphs), GAP)

    def pages(self, paper: Paper) -> Iterator[list[Block]]:
        """One at a time, so that a size is given up at the first page that is too full."""

        def stacked(*topics: Topic) -> list[Block]:
            return [stack(topic, GAP) for topic in topics]

        facts = self.setter.paragraph([Span(self.facts, bold=True)], "centre")
        credit = self.setter.styled(self.say("credit"), Style(9, align="centre"))
        opening = [facts, *stacked(self.story(), self.ways(), self.parts()), credit]
        yield [self.cover(room_left(opening, paper)), *opening]
        yield stacked(self.setup(), self.turn(), self.keep())
        yield stacked(self.give(), self.worked("give_duplicate"), self.castle())
        yield stacked(self.gang(), self.winning(), self.rulings())
        yield stacked(self.pros(), self.worked("pro_move"), self.worked("pro_refuse"))

    def cover(self, room: float) -> Block:
        full_height = self.setter.width * diagrams.COVER.height / diagrams.COVER.width
        return picture(diagrams.cover(self.faces), self.setter.width, min(max(room, _LOWEST_COVER), full_height))

    def story(self) -> Topic:
        def words(setter: Setter) -> Block:
            return stack([setter.paragraph(self.say("story")), setter.paragraph(self.say("aim"))], GAP)

        return [self.heading("story", "robin-happy"), self.setter.illustrated(picture("count", 24, 33), 24, words)]

    def ways(self) -> Topic:
        return [self.heading("ways", "bag"), *self.show_ways()]

    def way(self, rule: str, column: Setter, height: float) -> Block:
        words = column.paragraph(self.say(f"way_{rule}"), "centre")
        return stack([picture(Pictograms(self.faces).rule(rule), column.width, height), words], 1)

    def parts(self) -> Topic:
        faces, rules = self.faces, self.rules
        robbers = [faces.sample(rules.cast[0]), Card(rules.cast[1], bool(rules.crest_copies))]
        treasures = [faces.treasure(bags) for bags, _ in (rules.treasures[0], rules.treasures[-1])]
        tiles = [Inset(faces.tile(tile), Box(x, y, PART.width - 9, 17)) for tile, x, y in ((3, 0, 0), (0, 9, 10))]
        places = ((PART.width / 2 + (seat - 2) * 7.3, 7.5 + seat % 2 * 12) for seat in range(rules.max_players))
        dogs = [placed(faces.dog_picture(seat), Box.around(place, 12.5, 15)) for seat, place in enumerate(places)]
        pictures: dict[str, Sequence[Layer]] = {
            "part_robbers" if rules.plain_copies and rules.crest_copies else "part_robbers_alike": fan(
                [faces.robber_back(), *map(faces.robber, robbers)], PART
            ),
            "part_treasures": fan([faces.treasure_back(), *treasures], PART),
            "part_tiles": tiles,
            "part_dogs": dogs,
        }
        entries = [(Block(PART.height, tuple(art)), self.say(key)) for key, art in pictures.items()]
        return [self.heading("parts", "icon-look"), *self.show_parts(entries)]

    @cached_property
    def new_game(self) -> Game:
        """Best is a card to keep on the left, and another robber's coat of arms on the right."""
        players = min(max(_SETUP_PLAYERS, self.rules.min_players), self.rules.max_players)
        for seed in range(_SEEDS_TRIED):
            game = Game.new(self.rules, players, seed)
            left, right = game.face_up
            if right.crest and not left.crest and left.robber != right.robber:
                break
        return game

    def setup(self) -> Topic:
        return [self.heading("setup", "icon-castle"), *self.show_setup()]

    def setup_steps(self, robbers: str) -> list[Words]:
        return [self.say(f"setup_{step}") for step in ("ring", "dogs", robbers, "treasures", "discards")]

    def turn(self) -> Topic:
        choice = diagrams.choice(self.faces, self.new_game, CHOICE_WIDTH)
        texts = [self.say(key) for key in ("order", "take", "hidden")]
        return [self.heading("turn", "icon-paw"), *self.show_turn(choice, texts)]

    def keep(self) -> Topic:
        key = "keep_never" if not self.rules.plain_copies else "keep" if self.rules.crest_copies else "keep_no_crests"
        cases = [(each, self.say(name, each)) for name, each in self.examples.items() if name.startswith("keep")]
        return [self.heading("keep", "icon-keep"), self.text(key), *(self.show_cases(cases) if cases else ())]

    def example(self, name: str) -> list[Block]:
        if name not in self.examples:
            return []
        example = self.examples[name]
        caption = self.setter.paragraph(self.say(f"{name}_example", example))
        return [stack([self.show_example(example), caption])]

    def worked(self, name: str) -> Topic:
        return [stack([self.setter.subheading(self.title(name)), self.text(name)], GAP), *self.example(name)]

    def give(self) -> Topic:
        return [self.heading("give", "icon-give"), self.text("give"), *self.worked("give_new")]

    def castle(self) -> Topic:
        return [self.heading("castle", "icon-castle"), self.text("castle"), *self.example("castle")]

    def gang(self) -> Topic:
        has_a_choice = len(self.rules.cast) > self.rules.gang_size
        words = self.text("gang", *(["gang_any"] if has_a_choice else []))
        return [self.heading("gang", "icon-keep"), words, *self.example("gang")]

    def winning(self) -> Topic:
        gold = winning_gold(self.rules)
        total = [Span(f" ({'+'.join(map(str, gold))})")] if 1 < len(gold) <= _LONGEST_SUM else []
        ways = [
            ([self.faces.treasure_back()] * self.rules.winning_treasures, self.say("win_cards")),
            ([self.faces.treasure(bags) for bags in gold], (*self.say("win_gold"), *total)),
        ]
        height = self.setter.size * 2.2
        columns, x = [], 0.0
        for (cards, words), share in zip(ways, (0.43, 0.57), strict=True):
            column = self.setter.narrowed(self.setter.width * share)
            shown = fan(cards, Box(2, 0, column.width - 4, height))
            columns.append((x, stack([Block(height, tuple(shown)), column.paragraph(words, "centre")], 0.5)))
            x += column.width
        return [self.heading("win", "icon-winner"), self.text("win"), beside(columns, centred=False)]

    def rulings(self) -> Topic:
        points = [self.say(key) for key in ("gift_gang", "giver_first", "always")]
        robin = picture("robin-thinking", 22, 22)
        body = self.setter.illustrated(robin, 22, lambda setter: setter.points(points, 3))
        gift_gang = picture(Pictograms(self.faces).rule("gift-gang"), self.setter.width, 20)
        return [self.heading("rulings", "icon-yes"), gift_gang, body]

    def pros(self) -> Topic:
        words = self.setter.illustrated(picture("robin", 24, 30), 24, lambda setter: setter.paragraph(self.say("pro")))
        return [self.heading("pro", "robin-happy"), words]

    # How pictures and words share the page. Large print has its own answers.

    def show_ways(self) -> list[Block]:
        column = self.setter.narrowed(self.setter.width / 2 - 3)
        ways = [self.way(rule, column, 15) for rule in ("castle", "gang")]
        return [beside(zip((0, column.width + 6), ways, strict=True), centred=False)]

    def show_parts(self, entries: list[tuple[Block, Words]]) -> list[Block]:
        column = self.setter.narrowed(self.setter.width / 4 - 3)
        cells = (
            stack([beside([((column.width - PART.width) / 2, art)]), column.paragraph(words, "centre")])
            for art, words in entries
        )
        return [beside(((number * (column.width + 4), cell) for number, cell in enumerate(cells)), centred=False)]

    def show_setup(self) -> list[Block]:
        table, width = diagrams.table(self.faces, self.new_game), self.setter.width * 0.55
        figure = picture(table, width, width * table.height / table.width)
        return [self.setter.illustrated(figure, width, lambda setter: setter.steps(self.setup_steps("robbers")))]

    def show_turn(self, choice: Block, texts: list[Words]) -> list[Block]:
        return [self.setter.illustrated(choice, CHOICE_WIDTH, lambda setter: stack(map(setter.paragraph, texts), GAP))]

    def show_cases(self, cases: list[tuple[Example, Words]]) -> list[Block]:
        width = (self.setter.width - 6) / 3
        column = self.setter.narrowed(width - 5)
        cells = [
            stack([diagrams.keep_attempt(self.faces, example, column.width), column.paragraph(words, "centre")])
            for example, words in cases
        ]
        height = max(cell.height for cell in cells)
        panels = (framed(Block(height, cell.marks), width, 2.5) for cell in cells)
        return [beside((number * (width + 3), panel) for number, panel in enumerate(panels))]

    def show_example(self, example: Example) -> Block:
        return diagrams.before_and_after(self.faces, example, self.setter.width)
