"""An edition of the game: ours from `game.toml`, or a user's file laid over it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import cycle
from os import PathLike
from pathlib import Path
from typing import TypeVar

from ...engine import Rules
from ...engine.cards import ROBBER_ID
from ..files.faults import FileError, quoted
from ..files.fields import Fields, as_whole_number
from ..files.reading import beside, nearest_file, typed_path
from ..graphics.pictures import Drawing
from ..wording.languages import CASES, Language, built_in_codes, form_keys, language_code
from ..wording.messages import Messages, Notice, Noun, best_match
from .forms import read_forms
from .language_file import read_language

T = TypeVar("T")

FORMAT = 1
BUILT_IN = Path(__file__).parent.with_name("game.toml")
SHAPES = (
    *("triangle", "moon", "circle", "square", "heart", "star"),
    *("diamond", "cross", "drop", "flower", "bolt", "hexagon"),
)
# For further robbers that are given no colour. Seven of them, so that colour and shape pair up anew in a large cast.
SPARE_COLORS = ("#8e6bbf", "#d5793a", "#8fbf3f", "#9aa5b1", "#e8a5a0", "#2f8f9d", "#b08d57")

NUMBERS = {
    "forest_tiles": range(1, 41),
    "plain_copies": range(101),
    "crest_copies": range(101),
    "gang_size": range(2, 13),
    "winning_gold": range(1, 1000),
    "winning_treasures": range(1, 100),
    "min_players": range(2, 6),
    "max_players": range(2, 6),  # there are five dogs
    "face_up_cards": range(2, 3),  # the ring has room for two
}
BAGS_ON_A_CARD = range(1, 10)
FEWEST_FOREST_TILES = 4  # with fewer, a tile of a ring that holds the cards is wider than the paper
MOST_ROBBERS = 40
MOST_CARDS = 2000
MOST_FILES = 100
LONGEST_NAME = 80
_SHORTAGE_KEYS = {
    "cast-too-small": "game.gang_size",
    "ring-too-short": "game.forest_tiles",
    "robbers-run-out": "game.plain_copies",
    "treasures-run-out": "treasures",
}
_TOP_KEYS = ("format", "languages", "scenarios")
_GAME_KEYS = ("cast", *NUMBERS)
_ROBBER_KEYS = ("color", "shape", "name", "forms", "picture")
# A line added at the end of a file lands in whichever table comes last.
_HOMES = {
    **dict.fromkeys(_TOP_KEYS, ""),
    **dict.fromkeys(_GAME_KEYS, "game"),
    **dict.fromkeys(_ROBBER_KEYS, "robbers.…"),
}
_OTHER_PIECE = re.compile(r"aid|castle|(forest|dog|treasure)-\d+|(robber|treasure|aid)-back")
ANY_LANGUAGE = ""
_BARE_NAME = form_keys("bare_name")


@dataclass(frozen=True)
class Robber:
    """How one robber looks. Without a name or a drawing of the user's, the language file and our art supply them."""

    id: str
    color: str
    shape: str
    names: Mapping[str, str] = field(default_factory=dict)  # by language code
    drawing: Drawing | None = None
    forms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by language code, one for each case

    def noun(self, messages: Messages) -> Noun:
        """With the spec's forms, else the language's for its own name, else as "the card “Name”"."""
        name, keys = self.name(messages), form_keys(self.id)
        if own := self.forms.get(best_match(messages.code, self.forms) or ANY_LANGUAGE):
            return Noun.declined(name, own)
        is_usual = keys[0] in messages.texts and name == messages.texts.get(f"robber.{self.id}")
        return Noun.declined(name, (messages.text(key, robber=name) for key in (keys if is_usual else _BARE_NAME)))

    def name(self, messages: Messages) -> str:
        own = self.names.get(best_match(messages.code, self.names) or ANY_LANGUAGE)
        if own is None and f"robber.{self.id}" in messages.texts:
            return messages.text(f"robber.{self.id}")
        return own or next(iter(self.names.values()), self.id.capitalize())


@dataclass(frozen=True)
class Spec:
    """An edition. `rules` is what the engine plays by."""

    rules: Rules
    robbers: Mapping[str, Robber]
    languages: tuple[Language, ...] = ()
    scenario_files: tuple[Path, ...] = ()
    notices: tuple[Notice, ...] = ()
    file: Path | None = None  # None for our own edition


def load_spec(path: str | PathLike[str] | None = None) -> Spec:
    """Our edition, or the one in a file that holds only the keys it changes. Raises `FileError` with all faults."""
    return _built_in() if path is None else _read(typed_path(path), _built_in())


@cache
def _built_in() -> Spec:
    return replace(_read(BUILT_IN, None), file=None)


def _read(file: Path, base: Spec | None) -> Spec:
    top = Fields.read(file, FORMAT)
    top.allow_only((*_TOP_KEYS, "game", "treasures", "robbers"), _HOMES)
    rules = _rules(top, base.rules if base else None)
    notices: list[Notice] = []
    robbers = _robbers(top, rules.cast, base.robbers if base else {}, notices)
    languages = [_from_file(top, "languages", path, read_language) for path in _paths(top, "languages")]
    scenarios = [_from_file(top, "scenarios", path, lambda found: found) for path in _paths(top, "scenarios")]
    top.raise_faults()
    notices += _unused_names(file, robbers, [language.code for language in languages if language])
    return Spec(rules, robbers, tuple(filter(None, languages)), tuple(filter(None, scenarios)), tuple(notices), file)


def _unused_names(file: Path, robbers: Mapping[str, Robber], own_codes: list[str]) -> list[Notice]:
    """A name under `ge` or `cn` is a misspelt key, but one under `fr` may wait for its language file."""
    known = dict.fromkeys(code.partition("-")[0] for code in (*built_in_codes(), *own_codes))
    return [
        Notice("notice.name_language", {"choices": ", ".join(known)}, str(file), f"robbers.{robber.id}.{key}.{code}")
        for robber in robbers.values()
        for key, codes in (("name", robber.names), ("forms", robber.forms))
        for code in codes
        if code != ANY_LANGUAGE and code.partition("-")[0] not in known
    ]


def _paths(fields: Fields, key: str) -> list[Path]:
    return list(dict.fromkeys(beside(fields.file, written) for written in fields.texts(key, MOST_FILES) or ()))


def _from_file(fields: Fields, key: str, path: Path, read: Callable[[Path], T]) -> T | None:
    """Read a file that the spec points to, adding its faults to the spec's."""
    if fields.is_hopeless:
        return None
    try:
        if path.exists():
            return read(path)
    except FileError as error:
        fields.faults.extend(error.faults)
        return None
    except OSError:
        pass
    meant = nearest_file(path)
    fields.fault(key, "fault.path_near" if meant else "fault.path", {"path": str(path), "nearest": meant})
    return None


def _rules(top: Fields, base: Rules | None) -> Rules:
    game = top.table("game")
    game.allow_only(_GAME_KEYS, _HOMES)
    faults_before = len(top.faults)
    given = {key: game.number(key, allowed) for key, allowed in NUMBERS.items()}
    values = {**given, "cast": _cast(game), "treasures": _treasures(top)}
    rules = Rules(**{key: getattr(base, key) if value is None else value for key, value in values.items()})  # type: ignore[arg-type]
    # Once a value has been refused, the rest would be judged against a number that the user never wrote.
    if len(top.faults) == faults_before:
        _check_playable(top, rules)
    return rules


def _cast(game: Fields) -> tuple[str, ...] | None:
    written = game.texts("cast", MOST_ROBBERS)
    if written is None:
        return None
    cast = [robber.lower() for robber in written]
    for robber in dict.fromkeys(cast):
        if not ROBBER_ID.fullmatch(robber) or len(robber) > LONGEST_NAME:
            game.fault("cast", "fault.robber_id", {"value": quoted(robber)})
        elif _OTHER_PIECE.fullmatch(robber):
            game.fault("cast", "fault.reserved_id", {"value": robber})
        elif cast.count(robber) > 1:
            game.fault("cast", "fault.listed_twice", {"value": robber})
    return tuple(dict.fromkeys(cast))


def _treasures(top: Fields) -> tuple[tuple[int, int], ...] | None:
    if "treasures" not in top.values:
        return None
    table = top.table("treasures")
    counts: dict[int, int] = {}
    for key in table.values:
        bags = as_whole_number(key)
        if key in _HOMES:
            table.misplaced(key, _HOMES[key])
        elif bags is None or bags not in BAGS_ON_A_CARD:
            table.fault(key, "fault.bags", {"most": BAGS_ON_A_CARD[-1]})
        elif bags in counts:
            table.fault(key, "fault.twice")
        else:
            counts[bags] = table.number(key, range(MOST_CARDS + 1)) or 0
    return tuple(sorted((bags, count) for bags, count in counts.items() if count))


def _check_playable(top: Fields, rules: Rules) -> None:
    shortages = rules.shortages(rules.max_players)
    for shortage in shortages:
        values = {"has": shortage.has, "needs": shortage.needs, "players": rules.max_players, "gang": rules.gang_size}
        top.fault(_SHORTAGE_KEYS[shortage.name], f"fault.{shortage.name.replace('-', '_')}", values)
    if rules.forest_tiles < FEWEST_FOREST_TILES and all(shortage.name != "ring-too-short" for shortage in shortages):
        top.fault("game.forest_tiles", "fault.ring_too_tight", {"least": FEWEST_FOREST_TILES})
    if rules.min_players > rules.max_players:
        top.fault("game.min_players", "fault.players", {"most": rules.max_players})
    if (cards := len(rules.robber_deck()) + len(rules.treasure_deck())) > MOST_CARDS:
        top.fault("game", "fault.too_many_cards", {"has": cards, "most": MOST_CARDS})


def _robbers(
    top: Fields, cast: tuple[str, ...], ours: Mapping[str, Robber], notices: list[Notice]
) -> dict[str, Robber]:
    tables = top.table("robbers")
    for key in tables.values:
        if key not in cast and key not in ours:
            tables.unknown(key, key, cast, "fault.not_in_cast")
    taken = {ours[robber].shape for robber in cast if robber in ours}
    spares = zip(cycle(SPARE_COLORS), cycle(sorted(SHAPES, key=lambda shape: shape in taken)), strict=False)
    robbers = {}
    for robber in cast:
        if robber not in ours and robber not in tables.values and ROBBER_ID.fullmatch(robber):
            top.unknown("game.cast", robber, list(ours or cast), "fault.new_robber")
        base = ours.get(robber) or Robber(robber, *next(spares))
        robbers[robber] = _robber(tables.table(robber), base, notices)
    for benched in ours.keys() & tables.values.keys() - set(cast):
        _robber(tables.table(benched), ours[benched], [])  # a misspelt key is never ignored
    return robbers


def _robber(table: Fields, base: Robber, notices: list[Notice]) -> Robber:
    table.allow_only(_ROBBER_KEYS, _HOMES)
    drawing = None
    if written := table.text("picture"):
        from ..drawings.reader import read_drawing  # only a user's picture pays for importing Pillow

        drawing = _from_file(table, "picture", beside(table.file, written), lambda path: read_drawing(path, notices))
    color = _color(table) or base.color
    shape = table.choice("shape", SHAPES) or base.shape
    names = _by_language(table, "name", lambda fields, key, _: fields.wording(key, LONGEST_NAME))
    forms = _by_language(table, "forms", _forms)
    if ANY_LANGUAGE in forms and len(set(names.values())) > 1:
        table.fault("forms", "fault.forms_by_language")
    elif ANY_LANGUAGE in forms and names:
        forms = dict.fromkeys(names, forms[ANY_LANGUAGE])  # they are the forms of that name, in its languages
    return Robber(base.id, color, shape, names, drawing, forms)


def _forms(fields: Fields, key: str, code: str) -> tuple[str, ...] | None:
    return read_forms(fields, key, may_be_german=code.partition("-")[0] in (ANY_LANGUAGE, "de"))


def _color(table: Fields) -> str | None:
    written = table.word("color")
    if written is None:
        return None
    if match := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", written):
        return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))
    from PIL import ImageColor

    if written in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(written)).hex()
    table.wrong("color", "fault.color")
    return None


def _by_language(table: Fields, key: str, read: Callable[[Fields, str, str], T | None]) -> dict[str, T]:
    """One value for every language, or a table of them. `read` is given the table, the key and the language."""
    if not isinstance(table.values.get(key), dict):
        value = read(table, key, ANY_LANGUAGE) if key in table.values else None
        return {ANY_LANGUAGE: value} if value else {}
    by_language = table.table(key)
    if key == "forms" and by_language.values.keys() & set(CASES):
        table.fault(key, "fault.forms")
        return {}
    values = {}
    for written in by_language.values:
        code = language_code(written)
        if code is None:
            by_language.fault(written, "fault.language_code", {"value": quoted(written)})
        elif value := read(by_language, written, code):
            values[code] = value
    return values
