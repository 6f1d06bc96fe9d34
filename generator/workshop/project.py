"""What the workshop works on: a draft, its uploads, and the files that it is saved in. It knows no widget."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ...templates.drawings.picture_cache import PictureCache
from ...templates.drawings.refusals import DrawingError
from ...templates.edition.draft import Draft, Values, put, spec_files
from ...templates.edition.spec import PATH_KEYS, Spec
from ...templates.edition.workshop_files import PICTURES_ENDING
from ...templates.files.faults import Fault, FileError, InputError
from ...templates.files.toml_files import strict_text
from ...templates.files.writing import remove_abandoned, write_all
from ...templates.wording.languages import Language, built_in_codes
from ...templates.wording.letters import letters_of
from ...templates.wording.messages import Notice, Statement
from ..class_games.folder import BLANK_PAGE, MOST_DRAWINGS, check_pictures, name_faults
from ..file_names import edition_name
from .earlier_copies import clean_earlier_copies
from .saved_editions import edition_with, numbered_games
from .unsaved_work import UnsavedWork, digest_of


class Project:
    def __init__(self, folder: Path, lang: str, name: str, languages: Sequence[Language], cache: PictureCache) -> None:
        """`languages` are for an edition that lacks the workshop's own."""
        self.folder, self.lang, self._languages = folder, lang, languages
        self._cache, self._unsaved = cache, UnsavedWork(folder)
        self._usual_name = name
        self._start_empty()

    def _start_empty(self) -> None:
        self.name = self._usual_name
        self.draft = Draft(self._cache)
        self._saved = Draft(self._cache)
        self.specs = self._specs_of(self.draft, self.name)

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
        self._unsaved.remember({"name": name, "games": draft.games, "sources": draft.sources, "saved": saved.games})

    def _specs_of(self, draft: Draft, name: str) -> list[Spec]:
        specs = draft.specs(self.folder, name)
        if self.lang in built_in_codes() or any(language.code == self.lang for language in specs[0].languages):
            return specs
        return [replace(spec, languages=(*spec.languages, *self._languages)) for spec in specs]

    def tidy_folder(self) -> list[Statement]:
        """After a run that was killed, and after earlier releases. Returns what is to be told."""
        remove_abandoned(self.folder)
        return clean_earlier_copies(self.folder, self._unsaved)

    def catch_up(self) -> bool:
        """Takes up the work that another window has left in this folder. Says whether that changed anything."""
        before = self.draft.games
        if self._unsaved.was_deleted:
            self._unsaved.forget()
            self._start_empty()
        work = self._unsaved.news()
        with suppress(LookupError, TypeError, AttributeError):  # there is none, or the file is not ours
            name, games = work["name"], work["games"]
            sources = work.get("sources") or self._sources_on_disk(name, len(games))
            self._become(Draft(self._cache, games, sources), name, Draft(self._cache, work["saved"]))
        return self.draft.games != before

    def _sources_on_disk(self, name: str, games: int) -> list[str]:
        """For work of format 1, which did not hold its specs' comments."""
        sources = [""] * games
        for game, file in enumerate(spec_files(self.folder, name, games)):
            with suppress(FileError):
                sources[game] = strict_text(file, PATH_KEYS)
        return sources

    def change_robber(self, game: int, robber: str, changes: Values) -> None:
        with self.changing() as draft:
            for key, value in changes.items():
                put(draft.games[game]["robbers"].setdefault(robber, {}), key, value)

    def upload(self, files: Sequence[tuple[str, bytes]], on_step: Callable[[int, int], None]) -> Sequence[Statement]:
        """The good pictures get in. Returns what is wrong with the others."""
        tables = self.draft.picture_tables()
        known = {Path(table["picture"]).parent.name for table in tables}
        names: dict[Path, str] = {}
        refused: list[Statement] = []
        for done, (name, data) in enumerate(files):
            on_step(done, len(files))
            try:
                if digest_of(data) in known:
                    refused.append(Notice("workshop.again", file=name))
                else:
                    names[self._unsaved.keep_upload(self._settable(name), data)] = name
            except DrawingError as error:
                refused.append(Fault(error.message, error.values, name))
        checked = check_pictures(list(names), self._cache, self.lang, on_step)
        if len(tables) + len(checked.new_robbers) > MOST_DRAWINGS:
            raise InputError([Fault("drawings.too_many", {"most": MOST_DRAWINGS})])
        with self.changing() as draft:
            draft.add(checked.new_robbers)
        left_out = [*checked.faults, *(each for each in checked.notices if each.message == BLANK_PAGE)]
        return [*(replace(each, file=names[Path(each.file)], key="") for each in left_out), *refused]

    def _settable(self, name: str) -> str:
        """A name can be typed afterwards, so a file's is no reason to refuse its picture."""
        letters = letters_of(name)
        return "".join(letter for letter in letters if letter.isspace() or not name_faults(letter, self.lang))

    def open(self, file: Path) -> None:
        """With the other games of its class."""
        name, files = edition_with(file.absolute())
        self._begin(Draft.opened(files, self._cache), name)

    def start_anew(self) -> None:
        self._begin(Draft(self._cache), self._usual_name)

    def _begin(self, draft: Draft, name: str) -> None:
        self._become(draft, name, draft.copy())
        self._unsaved.drop_uploads(but={Path(table["picture"]) for table in draft.picture_tables()})

    def rename(self, name: str) -> None:
        self._become(self.draft, edition_name(name), self._saved)

    def in_the_way(self) -> list[Path]:
        """The files that saving would change or take away."""
        specs, _ = self._to_save()
        there = [path for path in dict.fromkeys([*self._earlier_files(), *specs]) if path.exists()]
        return [path for path in there if not path.is_file() or path.read_bytes() != specs.get(path)]

    def save(self) -> list[Path]:
        specs, uploads = self._to_save()
        pictures = {path: upload.read_bytes() for path, upload in uploads.items()}
        surplus = [path for path in self._earlier_files() if path not in specs]
        for folder in {path.parent for path in (*specs, *pictures)}:
            folder.mkdir(parents=True, exist_ok=True)
        write_all({**pictures, **specs}, delete=surplus)
        self._become(self.draft, self.name, self.draft.copy())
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

    def _to_save(self) -> tuple[dict[Path, bytes], dict[Path, Path]]:
        """Each spec's content, and the upload for each new picture file."""
        draft, pictures = self.draft.copy(), {}
        for table in draft.picture_tables():
            if (upload := Path(table["picture"])).is_relative_to(self._unsaved.folder):
                path = self.folder / f"{self.name}{PICTURES_ENDING}" / upload.relative_to(self._unsaved.folder)
                table["picture"], pictures[path] = str(path), upload
        texts = (text.encode() for text in draft.texts(self.folder))
        return dict(zip(draft.files(self.folder, self.name), texts, strict=True)), pictures
