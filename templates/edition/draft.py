"""An edition in the making: the values of one spec, or of as many as it takes for every child to be in a game."""

import copy
import os
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ...engine.cards import ROBBER_ID
from ..drawings.treatment import Treatment
from ..files.faults import FileError
from ..files.fields import as_whole_number
from ..files.reading import beside
from ..files.toml_files import read_toml, strict_text
from ..graphics.pictures import Drawing
from ..wording.languages import built_in_codes
from ..wording.messages import Notice, built_in_messages
from .robbers import PictureReader, Robber
from .spec import (
    FILE_LISTS,
    FIRST_FORMAT,
    FORMAT,
    OTHER_PIECE,
    PATH_KEYS,
    PICTURES_FORMAT,
    Spec,
    load_spec,
    read_spec,
    spec_of,
)
from .spec_text import in_lower_case, spec_text

Values = dict[str, Any]
_LONGEST_ID = 30


class NewRobber(NamedTuple):
    name: str
    picture: Path
    page: int | None = None


class Place(NamedTuple):
    game: int  # from 0
    robber: str


@dataclass
class Draft:
    """Keys are in lower case and paths are absolute. Whatever it does not know of a spec stays as it was."""

    pictures: PictureReader
    games: list[Values] = field(default_factory=lambda: [_normalised({}, Path())])
    sources: list[str] = field(default_factory=lambda: [""])  # each game's file as it was opened, for its comments

    @classmethod
    def opened(
        cls, files: Sequence[Path], pictures: PictureReader, read_ahead: Callable[[list[Values]], None] | None = None
    ) -> "Draft":
        """Raises `FileError`. `read_ahead` is given the tables of all pictures before any is asked for."""
        if read_ahead:
            for file in files:
                read_spec(file, _stand_in)
            read_ahead(cls.unchecked(files, pictures).all_picture_tables())
        for file in files:
            read_spec(file, pictures)
        return cls.unchecked(files, pictures)

    @classmethod
    def unchecked(cls, files: Sequence[Path], pictures: PictureReader) -> "Draft":
        """For specs that are known to have no faults but in their pictures."""
        games = [_normalised(read_toml(file, PATH_KEYS), file) for file in files]
        return cls(pictures, games, [strict_text(file, PATH_KEYS) for file in files])

    def is_stored_in(self, files: Sequence[Path]) -> bool:
        """These specs have its values, whatever their layout."""
        if len(files) != len(self.games):
            return False
        try:
            return all(
                _placed_in(file.parent, _normalised(read_toml(file, PATH_KEYS), file)) == _placed_in(file.parent, game)
                for file, game in zip(files, self.games, strict=True)
            )
        except (FileError, LookupError, TypeError, AttributeError):  # a spec with a fault
            return False

    def copy(self) -> "Draft":
        return Draft(self.pictures, copy.deepcopy(self.games), list(self.sources))

    def files(self, folder: Path, name: str) -> list[Path]:
        return spec_files(folder, name, len(self.games))

    def specs(self, folder: Path, name: str) -> list[Spec]:
        """Raises `FileError`."""
        files = self.files(folder, name)
        return [spec_of(game, file, self.pictures) for game, file in zip(self.games, files, strict=True)]

    def texts(self, folder: Path) -> list[str]:
        """Each game as a spec that lies in this folder."""
        return [
            spec_text(_placed_in(folder, game), source) for game, source in zip(self.games, self.sources, strict=True)
        ]

    def picture_tables(self) -> list[Values]:
        """The table of each robber that has a picture, in all games."""
        return [table for game in self.games for _, table in pictured(game)]

    def all_picture_tables(self) -> list[Values]:
        """Those of the dogs, the tiles and the other things too."""
        return [*self.picture_tables(), *(table for game in self.games for table in _things_with_pictures(game))]

    def set_own_picture(self, thing: str, table: Values | None) -> None:
        """In all games. None brings ours back."""
        for game in self.games:
            tables = game.get("pictures", {})
            put(tables, thing, copy.deepcopy(table))
            put(game, "pictures", tables or None)
            if as_whole_number(game["format"]) != FORMAT:  # an earlier release can open what needs no more
                game["format"] = PICTURES_FORMAT if tables else FIRST_FORMAT

    def set_for_all(self, key: str, value: object) -> None:
        """A key under `[game]`. None takes it away."""
        for game in self.games:
            put(game["game"], key, value)

    def add(self, new_robbers: Sequence[NewRobber], to_come: int = 0) -> None:
        """Each takes the place, colour and shape of a robber without a picture.

        There are as many games as it takes for every child to have a seat. They fill evenly, and leave room for
        so many more pictures that are on their way.
        """
        expected = len(new_robbers) + to_come
        # Below zero for a game that was given more pictures than it has seats.
        room = [_children_in(game) - len(list(pictured(game))) for game in self.games]
        while sum(room) < expected:
            room.append(_children_in(self.games[0]))
        takers = []
        for _ in range(expected):
            roomiest = room.index(max(room))
            takers.append(roomiest)
            room[roomiest] -= 1
        for new_robber, taker in zip(new_robbers, sorted(takers), strict=False):
            table = {"name": new_robber.name, "picture": str(new_robber.picture)}
            put(table, "page", new_robber.page)
            self._seat(self._free_place_in(taker), new_robber.name, table)
        self._renumber()

    def close_up(self, games_before: int) -> None:
        """Gives up a game that was begun for pictures that did not come."""
        while len(self.games) > games_before:
            *others, last = self.games
            room = [max(0, _children_in(game) - len(list(pictured(game)))) for game in others]
            movers = [robber for robber, _ in pictured(last)]
            if not 0 < len(movers) <= sum(room):
                return
            for robber in movers:
                roomiest = room.index(max(room))
                room[roomiest] -= 1
                self.move(Place(len(others), robber), self._free_place_in(roomiest))

    def remove(self, game: int, robber: str) -> None:
        """One of ours comes back. A game in which no picture is left goes, unless it is the last."""
        self._take_out(self.games[game], robber)
        self._drop_if_empty(game)

    def move(self, mover: Place, to: Place | None) -> None:
        """A picture goes to a place in another game, or to a new game. One that was in that place swaps with it."""
        to = to or self._free_place_in(len(self.games))
        table = self._luggage(mover)
        if to.robber in dict(pictured(self.games[to.game])):
            self._seat(mover, to.robber, self._luggage(to))
        else:
            self._take_out(self.games[mover.game], mover.robber)
        self._seat(to, mover.robber, table)
        self._drop_if_empty(mover.game)

    def _luggage(self, place: Place) -> Values:
        """A robber's table, with the name that it may have had from its id alone."""
        game = self.games[place.game]
        robber = self._looks(game)[place.robber]
        names = {code: robber.name(built_in_messages(code)) for code in built_in_codes()}
        return {"name": names, **game["robbers"][place.robber]}

    def _free_place_in(self, game: int) -> Place:
        """The number after the last game's begins a new one."""
        if game == len(self.games):
            self.games.append(self._without_pictures(self.games[0]))
            self.sources.append(self.sources[0])
        return Place(game, _free_places(self.games[game])[0])

    def _drop_if_empty(self, game: int) -> None:
        if len(self.games) > 1 and not any(pictured(self.games[game])):
            del self.games[game], self.sources[game]
            self.games[0]["game"].pop("number", None)
        self._renumber()

    def _renumber(self) -> None:
        if len(self.games) > 1:
            for number, game in enumerate(self.games, 1):
                game["game"]["number"] = number

    def _looks(self, game: Values) -> dict[str, Robber]:
        return dict(spec_of(game, Path("draft.toml"), self.pictures).robbers)

    def _seat(self, place: Place, name: str, table: Values) -> None:
        game = self.games[place.game]
        cast, leaver = game["game"]["cast"], self._looks(game)[place.robber]
        game["robbers"].pop(leaver.id, None)
        robber = _new_id(name, [each for each in cast if each != leaver.id])
        cast[cast.index(leaver.id)] = robber
        game["robbers"][robber] = {**table, "color": leaver.color, "shape": leaver.shape}

    def _take_out(self, game: Values, robber: str) -> None:
        cast, ours = game["game"]["cast"], load_spec().robbers
        leaver = self._looks(game)[robber]
        benched = [each for each in ours.values() if each.id not in cast or each.id == robber]
        game["robbers"][robber] = {"color": leaver.color, "shape": leaver.shape}
        if benched:
            returner = min(benched, key=lambda each: (each.id != robber, each.shape != leaver.shape))
            cast[cast.index(robber)] = returner.id
            game["robbers"][returner.id] = game["robbers"].pop(robber)

    def _without_pictures(self, game: Values) -> Values:
        game = copy.deepcopy(game)
        for robber, _ in list(pictured(game)):
            self._take_out(game, robber)
        return game


def _stand_in(path: Path, notices: list[Notice], treatment: Treatment) -> Drawing:
    """For checking a spec without reading its pictures."""
    return Drawing("", f"{path}{treatment}".encode(errors="replace"), 1, 1)


def spec_files(folder: Path, name: str, games: int) -> list[Path]:
    if games == 1:
        return [folder / f"{name}.toml"]
    return [folder / f"{name}-{number}.toml" for number in range(1, games + 1)]


def put(table: Values, key: str, value: object) -> None:
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value


def pictured(game: Values) -> Iterator[tuple[str, Values]]:
    """The robbers in the cast that have a picture, each with its table."""
    tables = ((robber, game["robbers"].get(robber, {})) for robber in game["game"]["cast"])
    return ((robber, table) for robber, table in tables if "picture" in table)


def _things_with_pictures(game: Values) -> list[Values]:
    return [table for table in game.get("pictures", {}).values() if "picture" in table]


def _children_in(game: Values) -> int:
    """How many can both have their picture in this game and play it."""
    seats = as_whole_number(game["game"].get("max_players")) or load_spec().rules.max_players
    return min(seats, len(game["game"]["cast"]))


def _free_places(game: Values) -> list[str]:
    taken = dict(pictured(game))
    return [robber for robber in game["game"]["cast"] if robber not in taken]


def _new_id(name: str, cast: Sequence[str]) -> str:
    words = ROBBER_ID.findall(unicodedata.normalize("NFC", name.lower()).replace("-", " "))
    word = "-".join(words)[:_LONGEST_ID] or "robber"
    ids = (word if number == 1 else f"{word}_{number}" for number in count(1))
    taken = {*cast, *load_spec().robbers}
    return next(each for each in ids if each not in taken and not OTHER_PIECE.fullmatch(each))


def _normalised(written: Values, file: Path) -> Values:
    """The values of a spec that has no faults, in the one form that a draft expects."""
    game = {"format": FIRST_FORMAT, "game": {}, "robbers": {}, **in_lower_case(written)}
    cast = game["game"].get("cast", load_spec().rules.cast)
    game["game"]["cast"] = [str(robber).strip().lower() for robber in cast]
    for key in game.keys() & FILE_LISTS:
        game[key] = [game[key]] if isinstance(game[key], str) else game[key]
    for holder, key in _paths_in(game):
        holder[key] = str(beside(file, str(holder[key]).strip()).absolute())
    return game


def _paths_in(game: Values) -> Iterator[tuple[Any, Any]]:
    """Each as its list or table, and its place there."""
    yield from ((game[key], index) for key in FILE_LISTS for index in range(len(game.get(key, ()))))
    yield from ((table, "picture") for table in game["robbers"].values() if "picture" in table)
    yield from ((table, "picture") for table in _things_with_pictures(game))


def _placed_in(folder: Path, game: Values) -> Values:
    game = copy.deepcopy(game)
    for holder, key in _paths_in(game):
        holder[key] = _seen_from(folder, Path(holder[key]))
    return game


def _seen_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()
    except ValueError:  # on another of Windows's drives
        return path.as_posix()
