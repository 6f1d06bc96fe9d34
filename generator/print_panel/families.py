"""The languages in which the letter goes home, and a teacher's file for one that we lack."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...pages.desk.desk import Desk, Upload
from ...pages.desk.fields import fold, tick, upload_button
from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, tag
from ...templates.edition.spec import Spec
from ...templates.edition.translations.home_file import file_to_fill_in, foreign_name, home_languages, read_home_file
from ...templates.files.faults import MOST_FAULTS_TOLD, InputError
from ...templates.wording.languages import Language

_LARGEST_FILE = 100_000  # bytes; ours have about 4,000


class Families:
    def __init__(self, desk: Desk, prefix: str) -> None:
        self._desk, self._prefix = desk, prefix
        desk.largest_upload = desk.largest_upload or _LARGEST_FILE
        self._ticked: set[str] = set()
        self._loaded: list[Language] = []
        self._remarks = Remarks(desk.messages)

    def act(self, verb: str, value: str) -> None:
        if verb.startswith("family-"):
            code = verb.removeprefix("family-")
            self._ticked = self._ticked | {code} if value else self._ticked - {code}
        elif verb == "letter-file" and self._desk.upload:
            with self._remarks.telling():
                self._load(self._desk.upload)

    def _load(self, upload: Upload) -> None:
        messages = self._desk.messages
        if upload.data is None:
            self._remarks.say(messages.text("printing.families.no_letter", name=upload.name), is_trouble=True)
            return
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "letter.toml")).write_bytes(upload.data)
            try:
                language = read_home_file(file)
            except InputError as error:
                # She has this file before her, so its keys help.
                faults = (replace(fault, file=upload.name) for fault in error.faults[:MOST_FAULTS_TOLD])
                self._remarks.say(*(fault.describe(messages) for fault in faults), is_trouble=True)
                return
        self._loaded.append(replace(language, file=Path(upload.name)))
        self._ticked.add(language.code)

    def with_loaded(self, spec: Spec) -> Spec:
        return replace(spec, home_languages=(*spec.home_languages, *self._loaded)) if self._loaded else spec

    def chosen(self, spec: Spec) -> tuple[str, ...]:
        return tuple(code for code in self._offered(spec) if code in self._ticked)

    def _offered(self, spec: Spec) -> dict[str, Language]:
        return home_languages(self.with_loaded(spec).home_languages)

    def html(self, spec: Spec) -> Iterator[Html]:
        messages = self._desk.messages
        names = {code: foreign_name(language, messages.code) for code, language in self._offered(spec).items()}
        ticks = (
            tick(f"{self._prefix}family-{code}", code in self._ticked, names[code])
            for code in sorted(names, key=names.__getitem__)
        )
        yield tag("fieldset", tag("legend", self._text("which")), tag("div.parts", *ticks))
        blank = self._desk.offer(
            "button.small", "letter.txt", file_to_fill_in(messages.code).encode(), self._text("get")
        )
        load = upload_button(
            "button.small", f"{self._prefix}letter-file", self._text("load"), accept=".txt,.toml", several=False
        )
        how = tag("p", self._text("how")), tag("div.row", blank, load), self._remarks.html()
        yield fold("print-families", self._text("another"), *how)

    def _text(self, key: str) -> str:
        return self._desk.messages.text(f"printing.families.{key}")
