"""The rules, and what happens in a game, in a child's words."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...engine import Card, Event, Move
from ..wording.messages import Messages, Noun
from .spec import Spec


@dataclass(frozen=True)
class Narrator:
    """Speaks to the player in seat `you`, or to no player in particular. Seats go by their dogs' names."""

    spec: Spec
    messages: Messages
    you: int | None = None

    @property
    def numbers(self) -> dict[str, object]:
        """The edition's numbers, as placeholders."""
        rules, text = self.spec.rules, self.messages.text
        return {
            "gang": rules.gang_size,
            "lap": rules.lap,
            "face_up": rules.face_up_cards,
            "winning_cards": text("count.treasure_cards", count=rules.winning_treasures),
            "winning_gold": text("count.bags", count=rules.winning_gold),
        }

    def rule(self, rule: str) -> str:
        return self.messages.text(f"lesson.rule.{rule}", **self.numbers)

    def robber(self, robber: str) -> Noun:
        return self.spec.robbers[robber].noun(self.messages)

    def card(self, card: Card) -> str:
        """Its name, which as the value of `{card.accusative}` and the like becomes that form."""
        noun = self.robber(card.robber)
        if not card.crest:
            return noun

        def with_crest(words: str) -> str:
            robber = Noun.declined(words, {}, noun.gender)  # the words stay as they are, but others may agree with them
            return self.messages.text("told.with_crest", robber=robber)

        forms = {form: with_crest(words) for form, words in noun.forms.items()}
        return Noun.declined(with_crest(noun), forms, noun.gender)

    def robbers(self, cards: Iterable[Card]) -> Noun:
        """Alone "Fox, Owl", and in a sentence "the fox and the owl". Mixed genders count as the first."""
        nouns = [self.robber(card.robber) for card in cards]
        forms = {form: self._with_and([noun.forms[form] for noun in nouns]) for form in self.messages.grammar.forms}
        genders = {noun.gender for noun in nouns}
        return Noun.declined(self.messages.listed(nouns), forms, genders.pop() if len(genders) == 1 else 0)

    def _with_and(self, items: list[str]) -> str:
        first, last = self.messages.listed(items[:-1]), "".join(items[-1:])
        return self.messages.text("told.and", first=first, last=last) if first else last

    def player(self, seat: int) -> str:
        """A seat's name where it stands alone, as on a button."""
        name = self.messages.dog_name(seat)
        return self.messages.text("told.you", dog=name) if seat == self.you else name

    def about(self, key: str, seat: int, /, **values: object) -> str:
        """A sentence about a seat: `key` has a form `you`, and a form `they` for the placeholder `dog`."""
        form = "you" if seat == self.you else "they"
        return self.messages.text(f"{key}.{form}", dog=self.messages.dog_name(seat), **values)

    def move(self, move: Move, seat: int) -> str:
        card = self.card(move.card) if move.card else ""
        if move.to is not None and move.to == self.you:
            return self.messages.text("told.give.to_you", dog=self.messages.dog_name(seat), card=card)
        receiver = "" if move.to is None else self.messages.dog_name(move.to)
        return self.about(f"told.{move.action}", seat, card=card, receiver=receiver)

    def event(self, event: Event) -> str:
        """A treasure card's gold is told only to its owner."""
        text = self.messages.text
        match event.kind:
            case "keep" | "refuse" | "claim" | "decline":
                return self.move(Move(event.kind, event.card), event.seat)
            case "gift":
                return self.move(Move("give", event.card, event.to), event.seat)
            case "duplicate":
                assert event.card is not None and event.to is not None
                given = self.move(Move("give", event.card, event.to), event.seat)
                return self.joined([given, self.about("told.duplicate", event.to, card=self.robber(event.card.robber))])
            case "move":
                return self.about("told.walk", event.seat, steps=text("count.steps", count=event.steps))
            case "treasure":
                gold = text("count.bags", count=event.gold) if event.seat == self.you else ""
                return self.about("told.castle" if event.rule == "castle" else "told.treasure", event.seat, gold=gold)
            case "gang":
                return self.about("told.gang", event.seat)
            case "win":
                return self.about(f"told.{event.rule}", event.seat, **self.numbers)
            case "reveal":
                assert event.card is not None
                return text("told.reveal", card=self.card(event.card))
            case "reshuffle":
                return text("told.reshuffle")
        return self.hand(event.seat, event.cards)

    def events(self, events: Iterable[Event]) -> str:
        """What a move caused, without the refilling that follows every move."""
        return self.joined(self.event(event) for event in events if event.rule != "refill")

    def hand(self, seat: int, cards: Iterable[Card]) -> str:
        names = self.robbers(cards)
        return self.about("told.holds" if names else "told.holds_nothing", seat, cards=names)

    def joined(self, sentences: Iterable[str]) -> str:
        told = ""
        for sentence in filter(None, sentences):
            told = self.messages.text("told.sentences", first=told, second=sentence) if told else sentence
        return told
