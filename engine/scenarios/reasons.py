"""The rules that a right answer turns on: the only ones that may be quoted for it."""

from collections.abc import Iterable

from ..events import Event
from .scenario import LEARNER, Scenario, Verdict, claims, has_uncashed_gang


def rules_behind(scenario: Scenario, answer: str) -> tuple[str, ...]:
    """The most telling one first. A question that tests only memory has none."""
    verdict, question = scenario.verdicts[answer], scenario.question
    if question is None:
        rules = [rule for goal in scenario.goals for rule in _behind_goal(goal, scenario, verdict)]
    else:
        rules = _behind_question(question.ask, scenario.subject, answer, verdict) if question.move else []
    return tuple(dict.fromkeys(rules))


def _rules(events: Iterable[Event], *kinds: str) -> list[str]:
    return [event.rule for event in events if event.kind in kinds]


def _behind_goal(goal: str, scenario: Scenario, verdict: Verdict) -> list[str]:
    played = verdict.events[0].rule
    own = [event for event in verdict.events if event.seat == LEARNER]
    match goal:
        case "collect" if played == "keep":
            return [other.broken for other in scenario.verdicts.values() if other.broken] or ["take", "keep"]
        case "treasure" | "gang":
            return _rules(own, "treasure")
        case "win":
            return _rules(own, "win")
        case "no-rival-treasure":
            # What the other moves would have paid a rival for.
            games = [other.after for other in scenario.verdicts.values() if other.missed == goal]
            events = (event for after in games for game in (after, *claims(after)) for event in game.events)
            return _rules((event for event in events if event.seat != LEARNER), "treasure") or [played]
    return [played]


def _behind_question(ask: str, subject: int, answer: str, verdict: Verdict) -> list[str]:
    events = verdict.events
    played = events[0]
    match ask:
        case "steps" | "tile":
            walked = _rules((event for event in events if event.seat == subject), "move")
            return walked or ["give-duplicate" if played.kind == "duplicate" else "give-new"]
        case "earner":
            own = [event for event in events if str(event.seat) == answer]
            if earned := _rules(own, "treasure"):
                return [*earned, *_rules(own, "move")]
            return ["castle"] if _rules(events, "move") else ["gang" if played.kind == "keep" else played.rule]
        case "winner":
            won = _rules(events, "win") or ["win-gold", "win-cards"]
            return [*won, "gift-gang"] if has_uncashed_gang(verdict.after) else won
        case "destination":
            crest = ["crest"] if played.kind == "gift" and played.card and played.card.crest else []
            return _rules(events, "gang") or [*crest, played.rule]
    return ["order" if ask == "next" else "refill"]
