"""Scenario files, ours and users': read, played through, and refused with every fault found."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ...engine import RULE_IDS, Game, IllegalMove, Move
from ...engine.cards import ROBBER_ID
from ...engine.scenarios.scenario import ASKS, GOALS, LEARNER, Question, Scenario
from ..edition.by_language import by_language
from ..edition.translations.forms import check_grammar
from ..edition.translations.language_file import grammars_for
from ..files.faults import quoted
from ..files.fields import Fields
from ..wording.languages import PLACEHOLDER, Grammar
from .scenario_position import MOST_MOVES, Notation

FORMAT = 1
TASK_TEXTS = ("intro", "question", "nudge")
NUMBER_PLACEHOLDERS = ("gang", "lap", "face_up", "winning_cards", "winning_gold")
_TASK_KEYS = ("watch", "goal", "ask", "move", "seat", "robber", *TASK_TEXTS)
_LONGEST_TITLE = 80
_LONGEST_TEXT = 300  # what Robin's speech bubble holds
_SPOILT_BY_A_CLAIM = ("no-help", "no-rival-treasure")

# A text by language code.
Translations = Mapping[str, str]


class ScriptedTurn(NamedTuple):
    scenario: Scenario
    texts: Mapping[str, Translations]  # by the names in TASK_TEXTS


@dataclass(frozen=True)
class ScenarioFile:
    id: str
    chapter: str | None
    rules: tuple[str, ...]
    hidden: bool
    title: Translations
    turns: tuple[ScriptedTurn, ...]


class _WrittenTurn(NamedTuple):
    """A turn as written, before it is played."""

    fields: Fields
    watch: tuple[Move, ...]
    goals: tuple[str, ...]
    question: Question | None
    texts: Mapping[str, Translations]


def read_scenario(file: Path, notation: Notation, chapters: Mapping[str, object]) -> ScenarioFile:
    top = Fields.read(file, FORMAT)
    own_keys = ("turns",) if "turns" in top.values else (*_TASK_KEYS, "turns")
    top.allow_only(("format", "id", "title", "chapter", "rules", "hidden", "position", *own_keys))
    top.require("rules", "position")
    # "@" marks the app's own places, such as its games.
    lesson_id = (top.text("id", _LONGEST_TITLE) or "-".join(file.stem.split()).replace("@", "_")).lower()
    if top.values.get("id") and not ROBBER_ID.fullmatch(lesson_id):
        top.wrong("id", "scenario.id")
    rules = _words(top, "rules", RULE_IDS)
    start = notation.position(top.table("position")) if "position" in top.values else None
    players = start.players if start else notation.rules.max_players
    names = {*NUMBER_PLACEHOLDERS, *notation.cast, *(f"seat{seat}" for seat in range(players))}
    title = _translations(top, "title", _LONGEST_TITLE, names, notation)
    chapter, hidden = top.choice("chapter", chapters), bool(top.switch("hidden"))
    parts = top.tables("turns", MOST_MOVES) if "turns" in top.values else []
    for part in parts:
        part.allow_only(_TASK_KEYS)
    tasks = [_task(part, notation, players, names) for part in parts or [top]]
    top.raise_faults()
    assert start is not None
    turns = _played(start, tasks)
    top.raise_faults()
    in_play = {rule for turn in turns for rule in turn.scenario.rules_in_play}
    for rule in rules:
        if rule not in in_play:
            choices = ", ".join(other for other in RULE_IDS if other in in_play)
            top.fault("rules", "scenario.rule_unused", {"value": rule, "choices": choices})
    top.raise_faults()
    return ScenarioFile(lesson_id, chapter, rules, hidden, title, turns)


def _words(fields: Fields, key: str, known: tuple[str, ...]) -> tuple[str, ...]:
    if fields.values.get(key) == []:
        fields.fault(key, "scenario.empty", {"choices": ", ".join(known)})
    words = tuple(word.lower() for word in fields.texts(key, len(known)) or ())
    for word in words:
        if word not in known:
            fields.unknown(key, word, known)
    return words


def _task(fields: Fields, notation: Notation, players: int, names: set[str]) -> _WrittenTurn:
    if ("goal" in fields.values) == ("ask" in fields.values):
        fields.fault("goal", "scenario.goal_or_ask" if "ask" in fields.values else "scenario.no_goal")
    question = None
    if ask := fields.choice("ask", ASKS):
        fields.require(*ASKS[ask])
        if fields.values.get("move") == []:
            fields.wrong("move", "scenario.move")
        robber = fields.text("robber")
        question = Question(
            ask,
            next(iter(notation.moves(fields, "move", most=1)), None),
            fields.number("seat", range(players)),
            robber and notation.robber(fields, "robber", robber.lower()),
        )
    elif "ask" not in fields.values:
        for key in ("move", "seat", "robber"):
            if key in fields.values:
                fields.fault(key, "scenario.needs_ask")
    texts = {key: _translations(fields, key, _LONGEST_TEXT, names, notation) for key in TASK_TEXTS}
    return _WrittenTurn(fields, notation.moves(fields, "watch"), _words(fields, "goal", tuple(GOALS)), question, texts)


def _translations(fields: Fields, key: str, longest: int, names: set[str], notation: Notation) -> Translations:
    def read(table: Fields, written: str, code: str) -> str | None:
        text = table.wording(written, longest)
        grammars = list(grammars_for(code, notation.languages).values())
        for match in PLACEHOLDER.finditer(text or ""):
            if match["name"] not in names and _is_meant_as_placeholder(match, grammars):
                choices = " ".join(f"{{{known}}}" for known in sorted(names))
                table.fault(written, "fault.placeholder", {"value": quoted(match[0]), "choices": choices})
            # A text in a language that this edition lacks waits for that language's file.
            elif match["name"] in names and grammars:
                check_grammar(table, written, match[0], grammars, notation.cast)
        return text

    return by_language(fields, key, read)


def _is_meant_as_placeholder(match: re.Match[str], grammars: Sequence[Grammar]) -> bool:
    """Other words in braces, such as {Tip: count!}, are text."""
    if match["words"] is not None:
        return "|" in match["words"]
    return not match["form"] or any(match["form"] in grammar.forms for grammar in grammars)


def _played(game: Game, tasks: list[_WrittenTurn]) -> tuple[ScriptedTurn, ...]:
    """Each turn starts where the right answer to the one before leaves the game."""
    turns = []
    for task in tasks:
        scenario = _attainable(Scenario(game, task.watch, task.goals, task.question))
        if not _holds(scenario, task.fields, is_last=task is tasks[-1]):
            break
        turns.append(ScriptedTurn(scenario, task.texts))
        game = scenario.verdicts[scenario.right_answers[0]].after
    return tuple(turns)


def _attainable(scenario: Scenario) -> Scenario:
    """Where a rival may claim whichever card is refused, ask for no more than a refusal can promise."""
    with suppress(IllegalMove):  # told by `_holds`
        if scenario.game.rules.may_refuse and not scenario.right_answers:
            goals = ("no-helpful-gift" if goal in _SPOILT_BY_A_CLAIM else goal for goal in scenario.goals)
            return replace(scenario, goals=tuple(dict.fromkeys(goals)))
    return scenario


def _holds(scenario: Scenario, fields: Fields, is_last: bool) -> bool:
    key = "watch"
    try:
        game = scenario.game
        key = "move"
        right = scenario.right_answers
    except IllegalMove as error:
        fields.fault(key, "scenario.illegal", {"value": quoted(error.move), "rule": error.rule})
        return False
    if game.winner is not None:
        fault = "scenario.over"
    elif scenario.goals and game.to_move != LEARNER:
        fault = "scenario.not_your_turn"
    elif not right:
        fault = "scenario.unsolvable"
    elif len(right) == len(scenario.verdicts):
        fault = "scenario.unfailable"
    elif scenario.goals and len(right) > 1 and not is_last:
        fault = "scenario.forks"
    else:
        return True
    fields.fault("goal" if scenario.goals else "ask", fault)
    return False
