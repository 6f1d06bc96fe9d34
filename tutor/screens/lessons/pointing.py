"""What Robin points at on the table: what a question is about, where to look, and why an answer is right or wrong."""

from ....engine import Card, Event
from ....engine.scenarios.scenario import DISCARDS as ON_THE_DISCARDS
from ....engine.scenarios.scenario import LEARNER
from ....templates.course.tasks import Task
from ...table.controls import Controls, Highlight
from ...table.spots import (
    DISCARDS,
    PILE,
    dog_spot,
    face_up_spot,
    gap_spot,
    hand_spot,
    held_spot,
    tile_spot,
    treasure_spot,
)
from ..move_input import target_of

_ABOUT_WHO = ("earner", "winner", "next", "destination", "holder")
_CASTLE = tile_spot(0)


def question_controls(task: Task, hinted: str | None = None) -> Controls:
    """A child who is asked "who?" or "where?" taps the table as readily as a button."""
    scenario = task.scenario
    taps = {
        spot: (f"answer:{choice.answer}", choice.label)
        for choice in task.choices
        if task.topic in (*_ABOUT_WHO, "tile") and (spot := _spot_of(choice.answer, task))
    }
    framed = frozenset(spot for spot, (action, _) in taps.items() if action == f"answer:{hinted}")
    move = scenario.question and scenario.question.move
    if move is None or move.card is None:
        return Controls(taps, hinted=framed)
    mover = scenario.game.to_move
    # Seeing the card in a hand would answer where it ends up.
    is_imagined = move.action != "refuse" and task.topic != "destination"
    ghosts = {gap_spot(mover if move.to is None else move.to): move.card} if is_imagined else {}
    glowing = None if taps else target_of(move, mover)
    return Controls(taps, picked=face_up_spot(move.card), hinted=framed, glowing=glowing, ghosts=ghosts)


def where_to_look(task: Task) -> dict[str, Highlight]:
    """The nudge. It treats all rivals alike, unless the question itself names one."""
    scenario, seats = task.scenario, range(task.position.players)
    move = scenario.question and scenario.question.move
    rivals = [hand_spot(move.to)] if move and move.to is not None else [hand_spot(s) for s in seats if s != LEARNER]
    spots = {
        "collect": [hand_spot(LEARNER)],
        "gang": [hand_spot(LEARNER)],
        "treasure": [_CASTLE, *map(hand_spot, seats)],
        "earner": [_CASTLE, *rivals],
        "win": [_CASTLE, treasure_spot(LEARNER), *rivals],
        "winner": [_CASTLE, *map(treasure_spot, seats)],
        "no-help": [DISCARDS, *rivals],
        "turned": [PILE],
        "next": [hand_spot(task.position.to_move)],
        "cards": [hand_spot(scenario.subject)],
        "held": [hand_spot(scenario.subject)],
    }
    return dict.fromkeys(spots.get(task.topic, rivals), "look")


def verdict_controls(task: Task, answer: str) -> Controls:
    """Frames round what caused the result, a tick on what is right, and a cross where the answer fell short."""
    scenario, verdict = task.scenario, task.scenario.verdicts[answer]
    marks: dict[str, Highlight] = {spot: "lit" for event in verdict.events for spot in _causes(event)}
    if scenario.question is None:
        goal = verdict.missed or scenario.goals[0]
        for spot in _where_a_goal_shows(goal, verdict.events, verdict.right):
            marks[spot] = "right" if verdict.right else "wrong"
        return Controls(marks=marks)
    for right in scenario.right_answers:
        marks |= dict.fromkeys(_where_the_truth_shows(right, task), "right")
    if not verdict.right and (guessed := _spot_of(answer, task)):
        marks[guessed] = "wrong"
    if task.topic == "held" and not verdict.right:
        gap = gap_spot(scenario.subject)
        return Controls(marks={**marks, gap: "wrong"}, ghosts={gap: Card(answer)})
    return Controls(marks=marks)


def _causes(event: Event) -> list[str]:
    match event:
        case Event(kind="duplicate", card=Card() as card, to=int(receiver)):
            return [DISCARDS, held_spot(receiver, card.robber)]
        case Event(kind="gang"):
            return [DISCARDS]
        case Event(kind="treasure"):
            return [treasure_spot(event.seat), *([_CASTLE] if event.rule == "castle" else [])]
    return []


def _where_a_goal_shows(goal: str, events: tuple[Event, ...], is_met: bool) -> list[str]:
    first = events[0]
    match goal:
        case "walk" | "walk-far":
            return [dog_spot(LEARNER)]
        case "collect" | "gang" if not is_met:
            return [gap_spot(LEARNER)]
        case "collect" if first.card and not any(event.kind == "gang" for event in events):
            return [held_spot(LEARNER, first.card.robber)]
        case "no-rival-treasure" | "no-help" | "no-helpful-gift" if is_met:
            return [DISCARDS if first.kind in ("refuse", "duplicate") else hand_spot(LEARNER)]
        case "no-rival-treasure" if first.kind != "refuse":
            return [treasure_spot(event.seat) for event in events if event.kind == "treasure" and event.seat != LEARNER]
        case "no-rival-treasure" | "no-help" | "no-helpful-gift":
            return [DISCARDS if first.to is None else hand_spot(first.to)]
    return [treasure_spot(LEARNER)]


def _where_the_truth_shows(right: str, task: Task) -> list[str]:
    scenario = task.scenario
    match task.topic:
        case "turned":
            events = scenario.verdicts[right].events
            return [face_up_spot(event.card) for event in events if event.kind == "reveal" and event.card]
        case "held":
            return [held_spot(scenario.subject, right)]
        case "holder" if right.isdigit() and scenario.question:
            return [held_spot(int(right), scenario.question.robber or "")]
        case "cards":
            return [hand_spot(scenario.subject)]
    return list(filter(None, [_spot_of(right, task)]))


def _spot_of(answer: str, task: Task) -> str | None:
    """The place on the table that an answer means. For a number of steps, the tile that they would lead to."""
    if answer == ON_THE_DISCARDS and task.topic == "destination":
        return DISCARDS
    if not answer.isdigit():
        return None
    game, number = task.position, int(answer)
    spots = {
        "tile": tile_spot(number),
        "steps": tile_spot((game.dogs[task.scenario.subject] + number) % game.rules.lap),
        "turned": PILE,
        "cards": gap_spot(task.scenario.subject),
    }
    return hand_spot(number) if task.topic in _ABOUT_WHO else spots.get(task.topic)
