"""What a task asks, and what then happens, as sentences of pictures."""

from collections.abc import Sequence

from ...engine import Card, Event, Game, Move
from ...engine.scenarios.scenario import LEARNER, Question, Scenario
from ..faces.pictograms import (
    ANY_ROBBER,
    ARROW,
    ASK,
    CUP,
    EQUALS,
    SPACE,
    Pictograms,
    castle,
    dog,
    fanned,
    holding,
    icon,
    paws,
    sentence,
    stamped,
    wanted,
)
from ..faces.pieces import Faces
from ..graphics.layers import Face
from .choices import move_face

COUNTING_RULES = ("give-new", "pro-move")


def task_picture(scenario: Scenario, faces: Faces) -> Face:
    """The move that a question is about, if there is one, and then what is wanted. It never shows the answer."""
    question = scenario.question
    if question is None:
        return sentence(*(wanted(_goal(goal, scenario, faces)) for goal in scenario.goals))
    asked = wanted(_asked(question, scenario.subject, faces))
    if question.move and question.move.card:
        return sentence(move_face(question.move, scenario.game.to_move, faces), SPACE, asked)
    return asked


def event_picture(event: Event, faces: Faces) -> Face:
    """It shows no gold, so anybody may see it."""
    who, treasure = dog(faces, event.seat), Pictograms(faces).treasure
    match event.kind:
        case "keep" | "claim" | "refuse" | "decline":
            return move_face(Move(event.kind, event.card), event.seat, faces)
        case "gift":
            return move_face(Move("give", event.card, event.to), event.seat, faces)
        case "duplicate":
            twins = fanned([faces.robber(card) for card in event.cards], 17)
            return sentence(dog(faces, event.to or 0), twins, ARROW, icon("discard"))
        case "move":
            return sentence(who, paws(event.steps or 1))
        case "gang":
            return sentence(who, fanned([faces.robber(card) for card in event.cards]))
        case "treasure":
            return sentence(castle(faces) if event.rule == "castle" else icon("keep"), EQUALS, treasure, ARROW, who)
        case "win":
            return sentence(CUP, ARROW, who)
    return who


def steps_picture(before: Game, events: Sequence[Event], faces: Faces) -> Face | None:
    """The rule of the steps with this move's own cards, so that the picture counts as the table does."""
    match events:
        case [Event(card=Card() as card, to=int(receiver)) as given, Event(kind="move") as walk, *_]:
            cards = [*before.hands[receiver], *([card] if given.kind == "gift" else [])]
            hand = holding(faces, receiver, fanned([faces.robber(each) for each in cards]))
            return sentence(icon("give"), hand, EQUALS, dog(faces, walk.seat), paws(len(cards)))
    return None


def landing_picture(after: Game, events: Sequence[Event], faces: Faces) -> Face | None:
    """For a dog that has stopped on the castle. The rule's own picture shows one that runs past."""
    for event in events:
        if event.rule == "castle" and after.dogs[event.seat] == 0:
            return sentence(paws(2), holding(faces, event.seat, castle(faces)), EQUALS, Pictograms(faces).treasure)
    return None


def hiding_picture(faces: Faces) -> Face:
    """A card that goes to another dog is turned face down."""
    backs = fanned([faces.robber_back()] * 2)
    return sentence(Pictograms(faces).robbers(0, 1), ARROW, holding(faces, LEARNER + 1, backs))


def _goal(goal: str, scenario: Scenario, faces: Faces) -> Face:
    game, you, treasure = scenario.game, dog(faces, LEARNER), Pictograms(faces).treasure
    rivals = [dog(faces, seat) for seat in range(game.players) if seat != LEARNER]
    hand = [faces.robber(card) for card in game.hands[LEARNER]]
    words = {
        "collect": (ANY_ROBBER, ARROW, you),
        "walk": (you, paws(2), ARROW),
        "walk-far": (you, paws(6), ARROW),
        "treasure": (treasure, ARROW, you),
        "gang": (you, fanned([*hand, *[ANY_ROBBER] * (game.rules.gang_size - len(hand))])),
        "win": (CUP, ARROW, you),
        "no-rival-treasure": (stamped(treasure, False), ARROW, *rivals),
        "no-help": (stamped(ANY_ROBBER, False), ARROW, *rivals),
        "no-helpful-gift": (stamped(icon("give"), False), ARROW, *rivals),
    }
    return sentence(*words[goal])


def _asked(question: Question, subject: int, faces: Faces) -> Face:
    card = Card(question.robber) if question.robber else question.move.card if question.move else None
    robber = faces.robber(card) if card else ANY_ROBBER
    words = {
        "steps": (dog(faces, subject), paws(1), ASK),
        "tile": (dog(faces, subject), paws(2), ARROW, ASK),
        "earner": (faces.treasure_back(), ARROW, ASK),
        "winner": (CUP, ARROW, ASK),
        "next": (dog(faces, subject), icon("round"), ASK),
        "turned": (faces.robber_back(), ARROW, ASK),
        "destination": (robber, ARROW, ASK),
        "cards": (dog(faces, subject), icon("keep"), ASK),
        "holder": (robber, ARROW, ASK),
        "held": (dog(faces, subject), ANY_ROBBER, ASK),
    }
    return sentence(*words[question.ask])
