"""What the workshop works on: a draft that all windows share, and the files that it is saved in."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import Timeout

from ....templates.edition.draft import Draft, Place, Values, put, spec_files
from ....templates.edition.ready_files import ready_files
from ....templates.edition.robbers import PICTURE_KEYS
from ....templates.edition.spec import PATH_KEYS, Spec, read_spec
from ....templates.edition.workshop_files import PICTURES_ENDING, is_stored_copy, picture_folders_of
from ....templates.files.faults import Fault, FileError, InputError
from ....templates.files.toml_files import strict_text
from ....templates.files.writing import remove_abandoned, write_all
from ....templates.wording.languages import Language, built_in_codes
from ....templates.wording.messages import Statement
from ...class_games.sifting import Sieve
from ...file_names import edition_name
from ..saved_editions import SavedEdition, edition_with, numbered_games, with_their_pictures
from .cast import wanted_by
from .earlier_copies import clean_earlier_copies
from .ready_drawings import ReadyDrawings
from .unsaved_work import UnsavedWork, unreadable_work

_PATIENCE = 120  # seconds; another window may be reading a thick scan


class Project:
    """One window's view of the work. Every change is made within `held`, and so to the newest state."""

    def __init__(self, folder: Path, lang: str, usual_name: str, on_step: Callable[[int, int], None]) -> None:
        self.folder, self.lang, self.usual_name, self.on_step = folder, lang, usual_name, on_step
        self.unsaved = UnsavedWork(folder)
        self.pictures = ReadyDrawings(self.unsaved.folder)
        self.sieve = Sieve()
        self.languages: Sequence[Language] = ()  # for an edition that lacks the workshop's own
        self.trouble: InputError | None = None  # why the unsaved work cannot be opened
        self.unkept: OSError | None = None  # why the last change is in this window alone
        self._start_empty()

    def _start_empty(self) -> None:
        self._show(Draft(self.pictures), self.usual_name, Draft(self.pictures))

    @property
    def is_saved(self) -> bool:
        return not self.trouble and self.draft.games == self._saved.games

    @contextmanager
    def held(self, patience: float = _PATIENCE) -> Iterator[bool]:
        """No other window changes the work meanwhile. Gives whether one has since this one last looked."""
        try:
            self.unsaved.lock.acquire(patience)
        except Timeout:
            raise InputError([Fault("workshop.busy")]) from None
        try:
            if has_news := self.unsaved.has_news:
                self.recall()
            yield has_news
        finally:
            self.unsaved.lock.release()

    def recall(self, without_lost_pictures: bool = False) -> None:
        """Work that cannot be opened stays on the disk, and nothing can be changed until it is given up."""
        if self.trouble:
            self.pictures.keep_only(())  # a stick may be back
        self.trouble = self.unkept = None
        try:
            if (work := self.unsaved.recall()) is None:
                return self._start_empty()
            sources = work.get("sources") or self._sources_on_disk(work["name"], len(work["games"]))
            draft, saved = Draft(self.pictures, work["games"], sources), Draft(self.pictures, work["saved"])
            if without_lost_pictures:
                self._drop_lost_pictures(draft)
            (self._become if without_lost_pictures else self._show)(draft, work["name"], saved)
        except InputError as error:  # such as a picture on a stick that is no longer there
            self.trouble = error
        except (LookupError, TypeError, AttributeError):
            self.trouble = unreadable_work()
        except BaseException:  # it was stopped half way, and must not pass for what the disk holds
            self.trouble = unreadable_work()
            raise

    def _sources_on_disk(self, name: str, games: int) -> list[str]:
        """For work of format 1, which did not hold its specs' comments."""
        sources = [""] * games
        for game, file in enumerate(spec_files(self.folder, name, games)):
            with suppress(FileError):
                sources[game] = strict_text(file, PATH_KEYS)
        return sources

    def _drop_lost_pictures(self, draft: Draft) -> None:
        for table in draft.all_picture_tables():
            path, treatment = wanted_by(table)
            try:
                self.pictures(path, [], treatment)
            except FileError:
                for key in PICTURE_KEYS:
                    put(table, key, None)

    @contextmanager
    def changing(self) -> Iterator[Draft]:
        """A change that leaves the edition with a fault is not made."""
        self.check_open()
        draft = self.draft.copy()
        yield draft
        self._become(draft, self.name, self._saved)

    def check_open(self) -> None:
        if self.trouble:
            raise self.trouble

    def _show(self, draft: Draft, name: str, saved: Draft) -> None:
        wanted = [wanted_by(table) for table in draft.all_picture_tables()]
        self.pictures.read_ahead(wanted, self.on_step)
        specs = draft.specs(self.folder, name)
        if self.lang not in (*built_in_codes(), *(language.code for language in specs[0].languages)):
            specs = [replace(spec, languages=(*spec.languages, *self.languages)) for spec in specs]
        self.pictures.keep_only(wanted)
        self.specs: list[Spec] = specs
        self.draft: Draft = draft
        self.name: str = name
        self._saved: Draft = saved

    def _become(self, draft: Draft, name: str, saved: Draft) -> None:
        self._show(draft, name, saved)
        self.trouble = self.unkept = None
        try:
            self.unsaved.remember({"name": name, "games": draft.games, "sources": draft.sources, "saved": saved.games})
        except OSError as error:
            self.unkept = error
        self.drop_unused()

    def drop_unused(self) -> None:
        """The uploads and cleaned pictures that are on no piece."""
        if not (self.unkept or self.trouble):  # or the work on the disk may still need them
            pictures = (Path(table["picture"]) for table in self.draft.all_picture_tables())
            self.unsaved.drop_folders(but=map(self.pictures.holder_of, pictures))
            self.pictures.delete_outdated()

    def tidy_folder(self) -> list[Statement]:
        """After a run that was killed, and after earlier releases. Returns what is to be told."""
        remove_abandoned(self.folder)
        return clean_earlier_copies(self.folder, self.unsaved)

    def change_robber(self, place: Place, changes: Values) -> None:
        with self.changing() as draft:
            for key, value in changes.items():
                put(draft.games[place.game]["robbers"].setdefault(place.robber, {}), key, value)

    def rename(self, name: str) -> None:
        self.check_open()
        self._become(self.draft, edition_name(name), self._saved)

    def borrow_languages(self, spec: Path) -> None:
        """For a workshop that speaks a language of this spec's own."""
        if self.lang not in built_in_codes():
            self.languages = read_spec(spec, self.pictures).languages
            self._start_empty()

    def open(self, file: Path, without_lost_pictures: bool = False) -> None:
        """With the other games of its class."""
        name, files = edition_with(file.absolute())
        self.pictures.keep_only(())  # a file may have been mended since it was last read
        if without_lost_pictures:
            saved = Draft.unchecked(files, self.pictures)
            self._drop_lost_pictures(draft := saved.copy())
        else:
            saved = Draft.opened(files, self.pictures, self._read_ahead)
            draft = saved.copy()
        if not (self.is_saved and (name, draft.games) == (self.name, self.draft.games)):
            self.unsaved.withdraw_permits()
        self._become(draft, name, saved)

    def _read_ahead(self, tables: list[Values]) -> None:
        self.pictures.read_ahead(map(wanted_by, tables), self.on_step)

    def start_anew(self) -> None:
        self.unsaved.withdraw_permits()
        self._become(Draft(self.pictures), self.usual_name, Draft(self.pictures))

    def is_open(self, edition: SavedEdition) -> bool:
        """New work may have the name of an edition that it has nothing to do with."""
        return not self.trouble and edition.name == self.name and self._saved.is_stored_in(edition.files)

    def delete(self, edition: SavedEdition) -> None:
        """With its pictures. If it is the one that is open, the workshop starts anew."""
        is_open = self.is_open(edition)
        if not (is_open or self.trouble):
            self._part_from(edition)
        with with_their_pictures(edition.files):
            write_all({}, delete=edition.files)
        if is_open:
            self.start_anew()

    def _part_from(self, edition: SavedEdition) -> None:
        """Work that began as this edition and has another name by now must outlive it."""
        holders = {Path(table["picture"]).parent for table in self.draft.all_picture_tables()}
        if self._saved.is_stored_in(edition.files) or holders & picture_folders_of(edition.files):
            draft, pictures = self._with_copies_in(self.unsaved.folder)
            _write(_contents(pictures))
            self._become(draft, self.name, Draft(self.pictures))
            if self.unkept:
                raise self.unkept

    def in_the_way(self) -> list[Path]:
        """The files that saving would change or take away."""
        specs = self._spec_files(self._as_saved()[0])
        there = [path for path in dict.fromkeys([*self._earlier_files(), *specs]) if path.exists()]
        return [path for path in there if not path.is_file() or path.read_bytes() != specs.get(path)]

    def save(self) -> list[Path]:
        self.check_open()
        draft, copies = self._as_saved()
        specs = self._spec_files(draft)
        earlier = self._earlier_files()
        with with_their_pictures(earlier):
            _write({**_contents(copies), **specs}, delete=[path for path in earlier if path not in specs])
        self._become(draft, self.name, draft.copy())
        return list(specs)

    def _earlier_files(self) -> list[Path]:
        """Those of the edition of this name, whether that has one game or several."""
        several = numbered_games(self.folder, self.name)
        single = self.folder / f"{self.name}.toml"
        if not single.is_file():
            return several
        if not several:
            return [single]
        # Two editions share the name. The other one stays, unless this one has grown or shrunk into its place.
        sizes = (len(self.draft.games), len(self._saved.games))
        if max(sizes) == 1:
            return [single]
        return several if min(sizes) > 1 else [single, *several]

    def _as_saved(self) -> tuple[Draft, dict[Path, Path]]:
        return self._with_copies_in(self.folder / f"{self.name}{PICTURES_ENDING}")

    def _with_copies_in(self, folder: Path) -> tuple[Draft, dict[Path, Path]]:
        """With copies of its own of the workshop's pictures, and the original of each file that is new for that."""
        draft = self.draft.copy()
        copies: dict[Path, Path] = {}
        for table in draft.all_picture_tables():
            picture = Path(table["picture"])
            holder = folder / picture.parent.name
            if picture.parent != holder and (is_stored_copy(picture) or picture.is_relative_to(self.unsaved.folder)):
                table["picture"] = str(holder / picture.name)
                copies |= {holder / file.name: file for file in (picture, *ready_files(picture.parent))}
        return draft, copies

    def _spec_files(self, draft: Draft) -> dict[Path, bytes]:
        texts = (text.encode() for text in draft.texts(self.folder))
        return dict(zip(draft.files(self.folder, self.name), texts, strict=True))


def _contents(copies: dict[Path, Path]) -> dict[Path, bytes]:
    return {path: original.read_bytes() for path, original in copies.items()}


def _write(files: dict[Path, bytes], delete: Sequence[Path] = ()) -> None:
    for folder in {path.parent for path in files}:
        folder.mkdir(parents=True, exist_ok=True)
    write_all(files, delete=delete)
