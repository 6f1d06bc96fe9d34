"""Which of a player's decisions are worth a second look. The effort is counted, never timed, so all machines agree."""

from collections.abc import Sequence
from dataclasses import replace
from math import fsum

from ..moves import Move
from .decision import Decision
from .findings import Point, Praise, Review

MOST_POINTS = 3
# Sure gains in the chance of winning.
CLEAR_SLIP = 0.06
LITTLE_SLIP = 0.01
ABOUT_AS_GOOD = 0.025
CAREFUL_SHARE = 0.2  # of a careful player's decisions, fewer than this are lapses

# Imagined games for each move: first for all decisions, and then for the few that stand out.
GLANCE, CLOSE_LOOK = 32, 192
_SHORTEST_GLANCE, _GAMES_FOR_ALL_GLANCES = 4, 4000  # a very long game gets shorter glances
_SUSPECTS, _FINEST = 6, 3


def judged(decisions: Sequence[Decision]) -> Review:
    _glance_at(decisions)
    slips = _slips_worst_first(decisions)
    clear = [(decision, better) for decision, better in slips if decision.sure_gain(better) >= CLEAR_SLIP]
    is_careful = _is_careful(decisions)
    # Many little slips lose a game too, and then the largest stands for them all.
    shown = dict(clear[:MOST_POINTS] or ([] if is_careful else slips[:1]))
    points = tuple(_point(decision, shown[decision]) for decision in decisions if decision in shown)
    return Review(_praise([each for each in decisions if each not in shown]), points, is_careful)


def _glance_at(decisions: Sequence[Decision]) -> None:
    moves = sum(len(decision.moves) for decision in decisions)
    for decision in decisions:
        decision.imagine(decision.moves, max(_SHORTEST_GLANCE, min(GLANCE, _GAMES_FOR_ALL_GLANCES // moves)))


def _is_careful(decisions: Sequence[Decision]) -> bool:
    """The slips are few, and all together less than one clear one."""
    lost = fsum(max(map(decision.sure_gain, decision.moves)) for decision in decisions)
    return lost < CLEAR_SLIP and sum(map(_is_lapse, decisions)) < CAREFUL_SHARE * len(decisions)


def _is_lapse(decision: Decision) -> bool:
    """A wasted move counts too: in a game that is as good as lost, none changes the chances much."""
    worth = decision.outlook.worth
    a_step_more = worth(decision.played) + 1 / decision.outlook.view.rules.lap
    return any(
        decision.sure_gain(move) >= LITTLE_SLIP or (decision.gain(move) > 0 and worth(move) >= a_step_more)
        for move in decision.moves
    )


def _slips_worst_first(decisions: Sequence[Decision]) -> list[tuple[Decision, Move]]:
    """Each with a move that is better for a reason that a child can see."""
    suspects = [(decision, best) for decision in decisions if (best := _most_convincing(decision, decision.moves))]
    suspects.sort(key=lambda suspect: suspect[0].gain(suspect[1][0]), reverse=True)
    slips = []
    for decision, moves in suspects[:_SUSPECTS]:
        decision.imagine(moves, CLOSE_LOOK)
        better = _most_convincing(decision, moves)[0]
        if decision.sure_gain(better) >= LITTLE_SLIP:
            slips.append((decision, better))
    return sorted(slips, key=lambda slip: slip[0].sure_gain(slip[1]), reverse=True)


def _most_convincing(decision: Decision, moves: Sequence[Move]) -> list[Move]:
    """Two at most. Of moves that are about as good, a child believes in the one that hands nobody a treasure."""

    def appeal(move: Move) -> float:
        return decision.gain(move) - (ABOUT_AS_GOOD if decision.effects[move].rival_draws else 0)

    return sorted(filter(decision.reason, moves), key=appeal, reverse=True)[:2]


def _point(decision: Decision, better: Move) -> Point:
    played, reason = decision.effects[decision.played], decision.reason(better)
    assert reason is not None
    point = Point(
        index=decision.index,
        played=decision.played,
        better=better,
        slip="missed" if reason in ("gang", "castle", "steps", "collect") else "helped",
        reason=reason,
        rival=decision.outlook.rivals()[0] if reason == "blocks" else played.rival,
        played_effect=played,
        better_effect=decision.effects[better],
        gain=decision.gain(better),
        also_better=_also_better(decision, better),
    )
    # Who gives one twin where another twin was better has chosen the wrong card, and need not have forgotten any.
    if not played.is_twin or point.better_effect.is_twin or reason == "blocks":
        return point
    assert played.rival is not None
    seen, seen_from = decision.sightings.get((played.rival, played.card.robber), (None, None))
    return replace(point, slip="forgot", seen=seen, seen_from=seen_from)


def _also_better(decision: Decision, better: Move) -> tuple[Move, ...]:
    """They gain half as much, or gain something for the very reason that Robin will give."""
    others = [move for move in decision.moves if move not in (better, decision.played)]
    decision.imagine([move for move in others if decision.gain(move) > -ABOUT_AS_GOOD], CLOSE_LOOK)

    def least_gain(move: Move) -> float:
        return 0 if decision.reason(move) == decision.reason(better) else decision.gain(better) / 2

    return tuple(move for move in others if decision.gain(move) > least_gain(move))


def _praise(decisions: Sequence[Decision]) -> Praise | None:
    """The gainful move that is furthest ahead of the others, and hardly behind any."""

    def merit(decision: Decision) -> tuple[bool, float]:
        gains = [decision.gain(move) for move in decision.moves]
        return max(gains) < ABOUT_AS_GOOD, -fsum(gains) / len(gains) - max(gains)

    gainful = [each for each in decisions if each.effects[each.played].is_gainful]
    for decision in sorted(gainful, key=merit, reverse=True)[:_FINEST]:
        decision.imagine(decision.moves, 2 * GLANCE)
        if max(map(decision.sure_gain, decision.moves)) < LITTLE_SLIP:
            return Praise(decision.index, decision.effects[decision.played])
    return None
