"""The whole basic game in pictures and short sentences, as one block."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....templates.faces import pictograms
from ....templates.faces.pictograms import Pictograms
from ....templates.faces.pieces import Faces
from ....templates.graphics.layers import Face
from ....templates.wording.messages import Span
from ...layout.flow import Block, Setter, framed_row, picture, stack
from ...layout.page import Group
from ..rules.examples import worked_examples

_GAP = 2.0
_PADDING = 1.6
_HEADING_SCALE = 0.76
_PICTURE = 1.5  # its height in millimetres, for each point of the type size


def picture_rules(faces: Faces, setter: Setter) -> Block:
    """As wide as the setter, and in its language. It fills a page at about 11 points."""
    return stack(_Rules(faces, setter).sections(), _GAP)


@dataclass(frozen=True)
class _Rules:
    faces: Faces
    setter: Setter

    def say(self, key: str) -> tuple[Span, ...]:
        rules, messages = self.faces.spec.rules, self.setter.messages
        return messages.spans(
            f"quick.rules.{key}",
            face_up=rules.face_up_cards,
            gang=rules.gang_size,
            winning_cards=messages.text("count.treasure_cards", count=rules.winning_treasures),
            winning_gold=messages.text("count.bags", count=rules.winning_gold),
        )

    def sections(self) -> list[Block]:
        shown = Pictograms(self.faces).rule
        return [
            self.setter.paragraph(self.say("start")),
            self.section("turn", "icon-paw", {"take": shown("take"), "refill": shown("refill")}),
            self.section("keep", "icon-keep", self.keeping()),
            self.section("give", "icon-give", {"new": shown("give-new"), "duplicate": shown("give-duplicate")}),
            self.section("treasure", "bag", {"castle": shown("castle"), "gang": shown("gang")}),
            self.section("win", "icon-winner", {"win_cards": shown("win-cards"), "win_gold": shown("win-gold")}),
            self.setter.points(map(self.say, ("giver_first", "always")), 0.8),
        ]

    def keeping(self) -> dict[str, Face]:
        """A card on its way into a hand, with the engine's verdict. An edition may lack some of the cases."""
        cases = {}
        for name, example in worked_examples(self.faces.spec.rules).items():
            if name.startswith("keep"):
                card = pictograms.fanned([self.faces.small_robber(example.card)])
                held = [self.faces.small_robber(card) for card in example.before.hands[example.before.turn]]
                hand = pictograms.fanned(held, 15) if held else pictograms.icon("keep")
                cases[name] = pictograms.sentence(
                    card, pictograms.ARROW, pictograms.stamped(hand, not example.broken_rule)
                )
        return cases

    def section(self, key: str, emblem: str, cases: dict[str, Face]) -> Block:
        def case(key: str, shown: Face) -> Callable[[Setter], Block]:
            return lambda column: stack(
                [picture(shown, column.width, _PICTURE * column.size), column.paragraph(self.say(key), "centre")], 1
            )

        heading = small_heading(self.setter, self.setter.messages.text(f"quick.rules.{key}_title"), emblem)
        return stack([heading, panels(self.setter, [case(*each) for each in cases.items()])], 1.3)


def small_heading(setter: Setter, text: str, emblem: str) -> Block:
    """The usual heading on a lower band, for a page with many of them."""
    usual = setter.narrowed(setter.width / _HEADING_SCALE).heading(text, emblem)
    return Block(usual.height * _HEADING_SCALE, (Group(usual.marks, scale=_HEADING_SCALE),))


def panels(setter: Setter, builds: Sequence[Callable[[Setter], Block]]) -> Block:
    """A row of frames of one size, each round what one of `builds` sets."""
    width = (setter.width + _GAP) / len(builds) - _GAP
    contents = [build(setter.narrowed(width - 2 * _PADDING)) for build in builds]
    return framed_row(contents, width, _PADDING, _GAP)
