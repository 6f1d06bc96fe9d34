"""Users' words with a letter that none of our fonts has. A name gets a line to write it on, and stops nothing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..templates.edition.by_language import ANY_LANGUAGE
from ..templates.edition.robbers import Robber
from ..templates.faces.pieces import Faces
from ..templates.files.faults import Fault, InputError, quoted
from ..templates.wording.languages import variants
from ..templates.wording.messages import Notice
from .layout.text import unsettable

LINE = "_" * 12  # as wide as a card's ribbon
_LINES_IN_A_ROW = re.compile(rf"{LINE}(\s+{LINE})+")


def printable(faces: Faces) -> Faces:
    """With a line for each such word of a name or the title, and with their notices among the spec's."""
    spec, messages = faces.spec, faces.messages
    notices = tuple(handwriting_notices(faces))
    if not notices:
        return faces
    robbers = {robber.id: _robber_with_lines(robber, messages.code) for robber in spec.robbers.values()}
    names = _each_with_lines(messages.names, messages.code)
    return Faces(replace(spec, robbers=robbers, notices=(*spec.notices, *notices)), replace(messages, names=names))


def handwriting_notices(faces: Faces) -> Iterator[Notice]:
    """One for each name that an adult has to write on the print."""
    messages = faces.messages
    names = list(messages.names.values())
    for robber in faces.spec.robbers.values():
        if robber.names or robber.forms or f"robber.{robber.id}" not in messages.texts:
            noun = robber.noun(messages)
            names.append(next((each for each in (noun, *noun.forms.values()) if _lacks(each, messages.code)), ""))
    for name in dict.fromkeys(names):
        if _lacks(name, messages.code):
            yield Notice("notice.write_by_hand", {"name": quoted(name)})


def check_language_files(faces: Faces) -> None:
    """Raises `InputError` for every such letter, while we still know its file and key."""
    lang = faces.messages.code
    faults: list[Fault] = []
    for language in (each for each in faces.spec.languages if each.code == lang):
        for key, wording in language.texts.items():
            for form in variants(wording):
                faults += [replace(fault, file=str(language.file), key=key) for fault in unsettable(form, lang)]
    if faults:
        raise InputError(faults)


def _robber_with_lines(robber: Robber, lang: str) -> Robber:
    # One that has no name is called by its id.
    names = robber.names or ({ANY_LANGUAGE: robber.id.capitalize()} if _lacks(robber.id, lang) else {})
    forms = {code: tuple(_with_lines(form, lang) for form in own) for code, own in robber.forms.items()}
    return replace(robber, names=_each_with_lines(names, lang), forms=forms)


def _each_with_lines(names: Mapping[str, str], lang: str) -> dict[str, str]:
    return {key: _with_lines(name, lang) for key, name in names.items()}


def _with_lines(name: str, lang: str) -> str:
    lined = re.sub(r"\S+", lambda word: LINE if _lacks(word[0], lang) else word[0], name)
    return _LINES_IN_A_ROW.sub(LINE, lined)


def _lacks(text: str, lang: str) -> bool:
    return any(unsettable(text, lang))
