"""An edition of the game: ours from `game.toml`, or a user's file laid over it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from ...engine import Rules
from ...engine.cards import ROBBER_ID
from ..files.faults import quoted
from ..files.fields import Fields, as_whole_number
from ..files.reading import beside, typed_path
from ..wording.languages import Language, built_in_codes
from ..wording.messages import Notice
from .by_language import ANY_LANGUAGE
from .linked_files import T, from_file
from .own_pictures import DOGS, MOST_FOREST_TILES, OwnPicture, read_own_pictures
from .robbers import (
    LONGEST_NAME,
    ROBBER_KEYS,
    PictureReader,
    Robber,
    RobberReader,
    names_by_language,
    read_picture,
)
from .translations.home_file import read_home_file
from .translations.language_file import read_language

# The second format adds [pictures]. The third adds home_languages, and a robber's gender and any number of forms.
FIRST_FORMAT, PICTURES_FORMAT, FORMAT = 1, 2, 3
BUILT_IN = Path(__file__).parent.with_name("game.toml")
FILE_LISTS = ("languages", "scenarios", "home_languages")
PATH_KEYS = ("picture", *FILE_LISTS)

NUMBERS = {
    # With fewer, a tile of a ring that holds the cards is wider than the paper.
    "forest_tiles": range(4, MOST_FOREST_TILES + 1),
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
MOST_ROBBERS = 40
MOST_CARDS = 2000
MOST_FILES = 100
LONGEST_DOG_NAME = 20
GAME_NUMBERS = range(1, 100)
_SHORTAGE_KEYS = {
    "cast-too-small": "game.gang_size",
    "ring-too-short": "game.forest_tiles",
    "robbers-run-out": "game.plain_copies",
    "treasures-run-out": "treasures",
}
_TOP_KEYS = ("format", *FILE_LISTS)
_GAME_KEYS = ("cast", *NUMBERS, "title", "dogs", "number")
# A line added at the end of a file lands in whichever table comes last.
_HOMES = {
    **dict.fromkeys(_TOP_KEYS, ""),
    **dict.fromkeys(_GAME_KEYS, "game"),
    **dict.fromkeys(ROBBER_KEYS, "robbers.…"),
}
OTHER_PIECE = re.compile(r"aid|castle|(forest|dog|treasure)-\d+|(robber|treasure|aid)-back")


@dataclass(frozen=True)
class Spec:
    """An edition. `rules` is what the engine plays by."""

    rules: Rules
    robbers: Mapping[str, Robber]
    languages: tuple[Language, ...] = ()
    scenario_files: tuple[Path, ...] = ()
    notices: tuple[Notice, ...] = ()
    file: Path | None = None  # None for our own edition
    titles: Mapping[str, str] = field(default_factory=dict)  # by language code
    dogs: tuple[str, ...] = ()
    number: int | None = None  # among the games of one class
    pictures: Mapping[str, OwnPicture] = field(default_factory=dict)  # by the id of a thing, such as `dog-1`
    home_languages: tuple[Language, ...] = ()  # the user's own texts of the letter for home

    @property
    def remarks(self) -> list[Notice]:
        """On all its pictures."""
        return _remarks(self.robbers, self.pictures)

    @property
    def own_words(self) -> list[str]:
        """Its names, and the texts of its language files."""
        words = [*self.titles.values(), *self.dogs]
        for robber in self.robbers.values():
            words += [robber.id, *robber.names.values(), *(form for forms in robber.forms.values() for form in forms)]
        for language in self.languages:
            words.append(language.name)
            for wording in language.texts.values():
                words += [wording] if isinstance(wording, str) else wording.values()
        return words


def load_spec(path: str | PathLike[str] | None = None) -> Spec:
    """Our edition, or the one in a file that holds only the keys it changes. Raises `FileError` with all faults."""
    return _built_in() if path is None else read_spec(typed_path(path), read_picture)


def read_spec(file: Path, pictures: PictureReader) -> Spec:
    return _read(Fields.read(file, FORMAT, PATH_KEYS), _built_in(), pictures)


def spec_of(values: Mapping[str, Any], file: Path, pictures: PictureReader) -> Spec:
    """The edition that this file would be if it held these values."""
    return _read(Fields(values, file), _built_in(), pictures)


@cache
def _built_in() -> Spec:
    return replace(_read(Fields.read(BUILT_IN, FORMAT), None), file=None)


def _read(top: Fields, base: Spec | None, pictures: PictureReader = read_picture) -> Spec:
    top.allow_only((*_TOP_KEYS, "game", "treasures", "robbers", "pictures"), _HOMES)
    game = top.table("game")
    rules = _rules(top, game, base.rules if base else None)
    titles = names_by_language(game, "title")
    dogs = _dogs(game)
    number = game.number("number", GAME_NUMBERS)
    unknown_keys: list[Notice] = []
    languages = _linked(top, "languages", lambda path: read_language(path, unknown_keys))
    reader = RobberReader(base.robbers if base else {}, _HOMES, pictures, languages)
    robbers = reader.cast(top, rules.cast)
    own_pictures = read_own_pictures(top.table("pictures"), rules, _HOMES, pictures)
    scenarios = _linked(top, "scenarios", Path)
    home_languages = _linked(top, "home_languages", read_home_file)
    top.raise_faults()
    unused_names = _unused_names(top.file, robbers, [language.code for language in languages])
    notices = (*_remarks(robbers, own_pictures), *unknown_keys, *unused_names, *reader.notices)
    return Spec(
        rules, robbers, languages, scenarios, notices, top.file, titles, dogs, number, own_pictures, home_languages
    )


def _remarks(robbers: Mapping[str, Robber], pictures: Mapping[str, OwnPicture]) -> list[Notice]:
    remarks = [remark for robber in robbers.values() for remark in robber.remarks]
    remarks += [remark for picture in pictures.values() for remark in picture.remarks]
    return [remark for index, remark in enumerate(remarks) if remark not in remarks[:index]]


def _unused_names(file: Path, robbers: Mapping[str, Robber], own_codes: list[str]) -> list[Notice]:
    """A name under `ge` or `cn` is a misspelt key, but one under `fr` may wait for its language file."""
    known = dict.fromkeys(code.partition("-")[0] for code in (*built_in_codes(), *own_codes))
    return [
        Notice("notice.name_language", {"choices": ", ".join(known)}, str(file), f"robbers.{robber.id}.{key}.{code}")
        for robber in robbers.values()
        for key, codes in (("name", robber.names), ("forms", robber.forms), ("gender", robber.genders))
        for code in codes
        if code != ANY_LANGUAGE and code.partition("-")[0] not in known
    ]


def _linked(fields: Fields, key: str, read: Callable[[Path], T]) -> tuple[T, ...]:
    paths = dict.fromkeys(beside(fields.file, written) for written in fields.texts(key, MOST_FILES) or ())
    return tuple(found for path in paths if (found := from_file(fields, key, path, read)))


def _rules(top: Fields, game: Fields, base: Rules | None) -> Rules:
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
        elif OTHER_PIECE.fullmatch(robber):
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
    for shortage in rules.shortages(rules.max_players):
        values = {"has": shortage.has, "needs": shortage.needs, "players": rules.max_players, "gang": rules.gang_size}
        top.fault(_SHORTAGE_KEYS[shortage.name], f"fault.{shortage.name.replace('-', '_')}", values)
    if rules.min_players > rules.max_players:
        top.fault("game.min_players", "fault.players", {"most": rules.max_players})
    if (cards := len(rules.robber_deck()) + len(rules.treasure_deck())) > MOST_CARDS:
        top.fault("game", "fault.too_many_cards", {"has": cards, "most": MOST_CARDS})


def _dogs(game: Fields) -> tuple[str, ...]:
    entries = game.entries("dogs", DOGS)
    dogs = [entries.wording(number, LONGEST_DOG_NAME) or "" for number in entries.values]
    for dog in dict.fromkeys(filter(None, dogs)):
        if dogs.count(dog) > 1:
            game.fault("dogs", "fault.listed_twice", {"value": quoted(dog)})
    return tuple(dogs)
