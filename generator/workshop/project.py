"""What the workshop works on: a draft, its uploads, and the files that it is saved in. It knows no widget."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path

from ...templates.drawings.shelf import Shelf
from ...templates.edition.draft import Draft, Values, put
from ...templates.edition.spec import Spec
from ...templates.files.faults import Fault, InputError
from ...templates.files.writing import write_all
from ...templates.wording.languages import Language, built_in_codes
from ...templates.wording.letters import letters_of
from ...templates.wording.messages import Notice, Statement
from ..drawings.folder import BLANK_PAGE, MOST_DRAWINGS, name_faults, take_in
from ..file_names import edition_name
from .scratch import Scratch

_NUMBERED = re.compile(r"(.+)-[1-9]\d?")


class Project:
    def __init__(self, folder: Path, lang: str, name: str, languages: Sequence[Language], shelf: Shelf) -> None:
        """`languages` are for an edition that lacks the workshop's own."""
        self.folder, self.lang, self._languages = folder, lang, languages
        self._shelf, self._scratch = shelf, Scratch(folder)
        self.name, self.draft, self._saved = name, Draft(self._shelf), Draft(self._shelf)
        self.specs = self._specs_of(self.draft, name)

    @property
    def is_saved(self) -> bool:
        return self.draft.games == self._saved.games

    @contextmanager
    def changing(self) -> Iterator[Draft]:
        """A change that leaves the edition with a fault is not made."""
        draft = self.draft.copy()
        yield draft
        self._become(draft, self.name, self._saved)

    def _become(self, draft: Draft, name: str, saved: Draft) -> None:
        self.specs = self._specs_of(draft, name)
        self.draft, self.name, self._saved = draft, name, saved
        self._scratch.remember({"name": name, "games": draft.games, "saved": saved.games})

    def _specs_of(self, draft: Draft, name: str) -> list[Spec]:
        specs = draft.specs(self.folder, name)
        if self.lang in built_in_codes() or any(language.code == self.lang for language in specs[0].languages):
            return specs
        return [replace(spec, languages=(*spec.languages, *self._languages)) for spec in specs]

    def catch_up(self) -> bool:
        """Takes up the work that another window has left in this folder. Says whether that changed anything."""
        work, before = self._scratch.news(), self.draft.games
        with suppress(LookupError, TypeError, AttributeError):  # there is none, or the file is not ours
            self._become(Draft(self._shelf, work["games"]), work["name"], Draft(self._shelf, work["saved"]))
        return self.draft.games != before

    def change_robber(self, game: int, robber: str, changes: Values) -> None:
        with self.changing() as draft:
            for key, value in changes.items():
                put(draft.games[game]["robbers"].setdefault(robber, {}), key, value)

    def upload(self, files: Iterable[tuple[str, bytes]], on_step: Callable[[int, int], None]) -> Sequence[Statement]:
        """The good pictures get in. Returns what is wrong with the others."""
        tables = self.draft.picture_tables()
        known = {Path(table["picture"]).parent.name for table in tables}
        names = {self._scratch.keep_upload(self._settable(name), data): name for name, data in files}
        new = [path for path in names if path.parent.name not in known]
        again = [Notice("workshop.again", file=name) for path, name in names.items() if path not in new]
        intake = take_in(new, self._shelf, self.lang, on_step)
        if len(tables) + len(intake.newcomers) > MOST_DRAWINGS:
            raise InputError([Fault("drawings.too_many", {"most": MOST_DRAWINGS})])
        with self.changing() as draft:
            draft.add(intake.newcomers)
        left_out = [*intake.faults, *(each for each in intake.notices if each.message == BLANK_PAGE)]
        return [*(replace(each, file=names[Path(each.file)], key="") for each in left_out), *again]

    def _settable(self, name: str) -> str:
        """A name can be typed afterwards, so a file's is no reason to refuse its picture."""
        letters = letters_of(name)
        return "".join(letter for letter in letters if letter.isspace() or not name_faults(letter, self.lang))

    def saved_editions(self) -> list[tuple[str, Path]]:
        """Each one's name and first game."""
        editions = map(_games_with, sorted(self.folder.glob("*.toml")))
        return list(dict.fromkeys((name, files[0]) for name, files in editions))

    def open(self, file: Path) -> None:
        """With the other games of its class."""
        name, files = _games_with(file.absolute())
        draft = Draft.opened(files, self._shelf)
        self._begin(draft, name)

    def start_anew(self, name: str) -> None:
        self._begin(Draft(self._shelf), name)

    def _begin(self, draft: Draft, name: str) -> None:
        self._become(draft, name, draft.copy())
        self._scratch.drop_uploads(but={Path(table["picture"]) for table in draft.picture_tables()})

    def rename(self, name: str) -> None:
        self._become(self.draft, edition_name(name), self._saved)

    def in_the_way(self) -> list[Path]:
        """The files that saving would change or take away."""
        specs, _ = self._to_save()
        there = [path for path in (*_numbered(self.folder, self.name), *specs) if path.exists()]
        return [path for path in dict.fromkeys(there) if not path.is_file() or path.read_bytes() != specs.get(path)]

    def save(self) -> list[Path]:
        specs, pictures = self._to_save()
        surplus = [path for path in _numbered(self.folder, self.name) if path not in specs]
        for folder in {path.parent for path in (*specs, *pictures)}:
            folder.mkdir(parents=True, exist_ok=True)
        write_all({**{path: upload.read_bytes() for path, upload in pictures.items()}, **specs})
        for path in surplus:
            path.unlink()
        self._become(self.draft, self.name, self.draft.copy())
        return list(specs)

    def _to_save(self) -> tuple[dict[Path, bytes], dict[Path, Path]]:
        """Each spec's content, and the upload for each new picture file."""
        draft, pictures = self.draft.copy(), {}
        for table in draft.picture_tables():
            if (upload := Path(table["picture"])).is_relative_to(self._scratch.folder):
                path = self.folder / f"{self.name}-pictures" / upload.relative_to(self._scratch.folder)
                table["picture"], pictures[path] = str(path), upload
        texts = (text.encode() for text in draft.texts(self.folder))
        return dict(zip(draft.files(self.folder, self.name), texts, strict=True)), pictures


def _numbered(folder: Path, name: str) -> list[Path]:
    """The games of one class, which unlike `class-1` and `class-2` of two teachers say their number."""
    files = ((folder / f"{name}-{number}.toml", number) for number in count(1))
    return [file for file, _ in takewhile(lambda each: _states_number(*each), files)]


def _states_number(file: Path, number: int) -> bool:
    return file.is_file() and bool(re.search(rb"(?m)^number *= *%d\b" % number, file.read_bytes()))


def _games_with(file: Path) -> tuple[str, list[Path]]:
    match = _NUMBERED.fullmatch(file.stem)
    games = _numbered(file.parent, match[1]) if match else []
    return (match[1], games) if match and file in games else (file.stem, [file])
